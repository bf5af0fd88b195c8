"""Measure the speed ratios, and write them to build/bench.json.

    python -m bench.speed [--parts PART...] [--data FOLDER]

FOLDER has a folder with a pages.jsonl.gz for each typed set. Without it, the part `real` is left
out, and the embeddings are compared on generated pages.
"""

import argparse
import json
import tempfile
from functools import cache
from pathlib import Path

from bench.encyclopedia import pages, write_pages
from bench.homes import snapshot_of
from bench.speed.against_script import generated_ratios, real_ratios
from bench.speed.embedding import embedding_ratios
from bench.speed.loading import loading_ratio
from bench.speed.path_cnn import path_cnn_ratio
from kg.core.workers import collect_garbage_seldom

OUTPUT = Path("build/bench.json")
PARTS = ("build", "real", "embed", "path-cnn", "load")
_PROBED_SET = "occupations-wd"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--data", type=Path)
    arguments = parser.parse_args()
    collect_garbage_seldom()  # as the command line does
    sets = (
        sorted(p.parent for p in arguments.data.glob("*/pages.jsonl.gz")) if arguments.data else []
    )
    with tempfile.TemporaryDirectory() as folder:

        @cache
        def large() -> Path:
            return write_pages(Path(folder, "large.jsonl"), pages(200_000))

        @cache
        def typed() -> Path:
            return write_pages(Path(folder, "typed.jsonl"), pages(30_000, types=1000, given=0.75))

        graph_of = cache(snapshot_of)
        probed = next((own / "pages.jsonl.gz" for own in sets if own.name == _PROBED_SET), None)
        measures = {
            "build": lambda: generated_ratios(large()),
            "real": lambda: real_ratios(sets) if sets else {},
            "embed": lambda: embedding_ratios(graph_of(probed or typed())),
            "path-cnn": lambda: path_cnn_ratio(graph_of(typed())),
            "load": lambda: loading_ratio(large()),
        }
        # A run of some parts keeps the figures of the others.
        figures = json.loads(OUTPUT.read_text()) if OUTPUT.is_file() else {}
        for part in arguments.parts:
            found = {name: float(f"{value:.4g}") for name, value in measures[part]().items()}
            print(*(f"{name}\t{value:g}" for name, value in found.items()), sep="\n", flush=True)
            figures |= found
            OUTPUT.parent.mkdir(exist_ok=True)
            OUTPUT.write_text(json.dumps(figures, indent=1) + "\n")


if __name__ == "__main__":
    main()

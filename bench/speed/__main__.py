"""Measure the speed ratios, and write them to build/bench.json.

    python -m bench.speed [--parts PART...] [--probe FOLDER]

FOLDER has the pages.jsonl.gz of a typed set, on which the embeddings' quality is compared.
Without it, the generated pages serve.
"""

import argparse
import json
import tempfile
from functools import cache
from pathlib import Path

from bench.encyclopedia import pages, write_pages
from bench.homes import snapshot_of
from bench.speed.embedding import embedding_ratios
from bench.speed.growth import growth_ratio
from bench.speed.loading import loading_ratio
from bench.speed.path_cnn import path_cnn_ratio
from bench.speed.training import training_ratio
from kg.core.workers import collect_garbage_seldom

OUTPUT = Path("build/bench.json")
PARTS = ("embed", "path-cnn", "train", "load", "growth")
_TRAINING_PAGES, _TRAINING_TYPES = 30_000, 1000


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--probe", type=Path)
    arguments = parser.parse_args()
    collect_garbage_seldom()  # as the command line does
    with tempfile.TemporaryDirectory() as folder:

        @cache
        def generated(count: int, types: int = 4000) -> Path:
            return write_pages(Path(folder, f"{count}-{types}.jsonl"), pages(count, types=types))

        def small() -> Path:
            return generated(_TRAINING_PAGES, _TRAINING_TYPES)

        graph_of = cache(snapshot_of)
        probed = arguments.probe and arguments.probe / "pages.jsonl.gz"
        measures = {
            "embed": lambda: embedding_ratios(graph_of(probed or small())),
            "path-cnn": lambda: path_cnn_ratio(graph_of(small())),
            "train": lambda: training_ratio(small(), graph_of(small())),
            "load": lambda: loading_ratio(generated(200_000)),
            "growth": lambda: growth_ratio(generated(20_000), generated(200_000)),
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

"""Every model's scores on held-out types, through the `kg` command.

    python -m bench.typing_scores DATA [--sets NAME...] [--parts PART...]

DATA has a folder for each set, with pages.jsonl.gz and gold.tsv: the entity and type of pairs that
were taken out of the pages. The rankings are kept in build/typing, for any other scorer.
"""

import argparse
import gzip
import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.homes import new_home, run_kg
from bench.linear import Record, linear_scores
from bench.scoring import read_pairs, scores
from kg.model.settings import ModelName, Signal
from kg.workspace.workspace import Workspace

OUTPUT = Path("build/typing")
PARTS = ("default", "models", "ablation", "new-pages")
_COLUMNS = (
    "average_precision", "p_at_1", "recall_at_precision_90", "calibration_error",
    "rows", "precision", "recall", "seconds",
)  # fmt: skip

Row = tuple[str, dict[str, float]]


@dataclass(frozen=True)
class Trial:
    folder: Path
    workspace: Workspace

    @property
    def pages(self) -> Path:
        return self.folder / "pages.jsonl.gz"

    @property
    def gold(self) -> Path:
        return self.folder / "gold.tsv"

    def records(self) -> list[Record]:
        with gzip.open(self.pages) as lines:
            return [json.loads(line) for line in lines]

    def kg(self, *arguments: object) -> str:
        return run_kg(self.workspace, *arguments)

    def file(self, name: str) -> Path:
        return OUTPUT / self.folder.name / name.replace(" ", "-")

    def ranking(self, name: str, *command: object) -> Row:
        started = time.monotonic()
        self.kg(*command)
        seconds = round(time.monotonic() - started)
        self.kg("predict", "--top", 100, "--output", self.file(f"{name}.tsv"))
        found = scores(self.gold, read_pairs(self.file(f"{name}.tsv")))
        return name, {column: found.get(column, 0) for column in _COLUMNS[:4]} | {
            "seconds": seconds
        }

    def default(self) -> Iterator[Row]:
        yield self.ranking("stacked", "build", self.pages)
        self.kg("export", "types", "--source", "predicted", "--output", self.file("written.tsv"))
        found = scores(self.gold, read_pairs(self.file("written.tsv")))
        yield (
            "written at 0.9",
            {column: found[column] for column in _COLUMNS[4:] if column in found},
        )
        report = self.kg("evaluate", "--gold", self.gold, "--format", "json")
        self.file("evaluation.json").write_text(report, encoding="utf-8")

    def models(self) -> Iterator[Row]:
        found = scores(self.gold, linear_scores(self.records()))
        yield "linear", {column: found[column] for column in _COLUMNS[:3]}
        self.kg("ingest", self.pages)
        for model in list(ModelName)[1:]:
            yield self.ranking(model, "train", "--model", model)

    def ablation(self) -> Iterator[Row]:
        self.kg("ingest", self.pages)
        for signal in Signal:
            yield self.ranking(f"without {signal}", "train", "--without", signal)

    def new_pages(self) -> Iterator[Row]:
        """Train before the gold pages are loaded. `stacked` is the score after retraining."""
        later = {entity for entity, _ in read_pairs(self.gold)}
        first = self.workspace.home.path / "first.jsonl"
        self.kg("ingest", self.pages)
        self.kg("remove", self.pages)
        first.write_text(
            "".join(json.dumps(r) + "\n" for r in self.records() if r["title"] not in later)
        )
        self.kg("ingest", first)
        self.kg("train")
        yield self.ranking("new pages", "ingest", self.pages)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS[:2])
    arguments = parser.parse_args()
    print("set", "model", *_COLUMNS, sep="\t", flush=True)
    for name in arguments.sets or sorted(p.parent.name for p in arguments.data.glob("*/gold.tsv")):
        with new_home() as workspace:
            trial = Trial(arguments.data / name, workspace)
            for part in sorted(arguments.parts, key=PARTS.index):
                for model, found in getattr(trial, part.replace("-", "_"))():
                    figures = (round(found[c], 3) if c in found else "" for c in _COLUMNS)
                    print(name, model, *figures, sep="\t", flush=True)


if __name__ == "__main__":
    main()

"""Relations learned from a graph, scored against facts that were taken out of its infoboxes.

A fifth of the pages lose their infobox and abstract. `kg extract` then reads those abstracts.
"""

import gzip
import json
from collections import Counter
from pathlib import Path
from zlib import crc32

from bench.encyclopedia import write_pages
from bench.homes import new_home, run_kg
from bench.text import show
from kg.extract.distant.knowledge import as_name
from kg.extract.text import sentences_of
from kg.ingest.normalise.text import lookup_key, normalised, split_title
from kg.ingest.page import Page
from kg.ingest.record import from_record

_MOST_HELD_OUT = 500


def held_out_facts(data: Path, only: list[str] | None) -> None:
    for name in only or ("films-zh", "films-en"):
        with gzip.open(data / "typing" / name / "pages.jsonl.gz") as lines:
            records = list(map(json.loads, lines))
        held = [r for r in records if crc32(r["title"].encode()) % 5 == 0 and r.get("abstract")][
            :_MOST_HELD_OUT
        ]
        titles = {record["title"] for record in held}
        kept = (
            {"title": r["title"], "types": r.get("types", [])} if r["title"] in titles else r
            for r in records
        )
        pages = [page for r in held if isinstance(page := normalised(from_record(r), name), Page)]
        with new_home() as workspace:
            folder = workspace.home.path.parent
            run_kg(workspace, "ingest", write_pages(folder / "pages.jsonl", kept))
            files = {str(folder / f"{number}.txt"): page for number, page in enumerate(pages)}
            for file, page in files.items():
                Path(file).write_text(page.abstract, encoding="utf-8")
            model = workspace.home.path / "relations"
            run_kg(workspace, "relations", "train", "--from-graph", "--output", model)
            relations = json.loads((model / "model.json").read_bytes())["ends"]
            for label, options in {
                "default": [],
                "--precision 0.7": ["--precision", "0.7"],
                "--relations": ["--relations", model],
            }.items():
                rows = json.loads(
                    run_kg(workspace, "extract", *files, "--dry-run", "--format", "json", *options)
                )
                show(f"{name} {label}", _scores(rows, files, set(relations)))


def _scores(rows: list[dict], files: dict[str, Page], relations: set[str]) -> dict[str, float]:
    """A fact counts as stated if one sentence has the page's name and the value."""
    counts: Counter[str] = Counter()
    said: dict[str, set[tuple[str, str]]] = {file: set() for file in files}
    for row in (row for row in rows if row["new"] is None):
        if row["relation"] not in relations:
            counts["dates_and_other_literals"] += 1
        elif _key(row["entity"]) == _key(files[row["document"]].title):
            said[row["document"]].add((row["relation"], _key(row["value"])))
        else:
            counts["about_other_entities"] += 1
    for file, page in files.items():
        true = {
            (a, _key(as_name(v) or v))
            for a, values in page.infobox.items()
            if a in relations
            for v in values
        }
        sentences = [
            lookup_key(page.abstract[start:end]) for start, end in sentences_of(page.abstract)
        ]
        stated = {
            fact for fact in true if any(_key(page.title) in s and fact[1] in s for s in sentences)
        }
        counts.update(
            found=len(said[file]), right=len(said[file] & true), facts=len(true), stated=len(stated)
        )
        counts["stated_and_found"] += len(said[file] & stated)
    return {
        "found": counts["found"],
        "precision": counts["right"] / max(counts["found"], 1),
        "recall_of_stated": counts["stated_and_found"] / max(counts["stated"], 1),
        "stated": counts["stated"],
        "facts": counts["facts"],
        "dates_and_other_literals": counts["dates_and_other_literals"],
        "about_other_entities": counts["about_other_entities"],
    }


def _key(title: str) -> str:
    return lookup_key(split_title(title)[0])

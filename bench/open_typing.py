"""`kg build` on encyclopedias with no given types, scored against labelled pages.

    python -m bench.open_typing DATA [--lines odd|even|all]

DATA has a folder for each set, with pages.jsonl.gz and labels.jsonl. A label has a page's `title`,
its right `roots`, its `fine` types as lists of synonyms with the main one first, and other true
types under `also`. The even lines served for development.
"""

import argparse
import gzip
import json
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

from bench.homes import new_home, run_kg
from kg.ingest.labels.taxonomy import ROOTS

_EDGES = """MATCH (e:Entity)-[edge:IS_A]->(t:Type)
RETURN e.title AS title, edge.confidence AS confidence, t.spellings AS names,
  COLLECT { MATCH (t)-[:SUBTYPE_OF*]->(up) UNWIND up.spellings AS name RETURN name } AS above"""
_LINES = {"odd": slice(0, None, 2), "even": slice(1, None, 2), "all": slice(None)}


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("-", " ").split())


def _is_among(names: set[str], true: set[str], page: str) -> bool:
    """A narrower name counts too, if the page has that very phrase."""
    narrower = (name for name in names if name in page)
    endings = tuple(" " * type_.isascii() + type_ for type_ in true)
    return bool(names & true) or any(name.endswith(endings) for name in narrower)


def figures(folder: Path, edges: list[dict[str, Any]], lines: slice) -> dict[str, float]:
    with gzip.open(folder / "pages.jsonl.gz", "rt", encoding="utf-8") as stream:
        pages = {page["title"]: page for page in map(json.loads, stream)}
    by_title, marks = defaultdict(list), defaultdict(list)
    for edge in edges:
        by_title[_plain(edge["title"])].append(edge)
    for label in map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines()[lines]):
        own = by_title[_plain(label["title"])]
        page = _plain(json.dumps(pages[label["title"]], ensure_ascii=False))
        reached = {_plain(name) for edge in own for name in edge["names"] + edge["above"]}
        groups = [set(map(_plain, group)) for group in label["fine"]]
        found = [_is_among(reached, group, page) for group in groups]
        roots, true = reached.intersection(ROOTS), set(map(_plain, label["also"])).union(*groups)
        marks["typed"].append(bool(own))
        marks["root"].append(bool(roots) and roots <= set(label["roots"]))
        marks["main"] += found[:1]
        marks["fine"] += found
        for edge in (edge for edge in own if edge["above"]):
            marks["precision"].append(_is_among(set(map(_plain, edge["names"])), true, page))
            marks["confidence"].append(edge["confidence"])
    return {name: round(fmean(values), 3) for name, values in marks.items()}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--lines", choices=_LINES, default="odd")
    arguments = parser.parse_args()
    for folder in sorted(labels.parent for labels in arguments.data.glob("*/labels.jsonl")):
        with new_home() as workspace:
            run_kg(workspace, "build", folder / "pages.jsonl.gz")
            edges = run_kg(workspace, "query", _EDGES, "--format", "json")
        saved = Path("build/open") / f"{folder.name}.json"
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_text(edges, encoding="utf-8")
        print(folder.name, figures(folder, json.loads(edges), _LINES[arguments.lines]), flush=True)


if __name__ == "__main__":
    main()

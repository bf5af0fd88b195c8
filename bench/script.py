"""What a user would write instead of kg: batched MERGE, and napkinXC on TF-IDF.

    python -m bench.script PAGES HOME

It loads the pages into the Neo4j of the new folder HOME, learns from those that have a type, and
writes the likely types of the others back.
"""

import json
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import neo4j
import numpy as np
from napkinxc.models import PLT
from sklearn.feature_extraction.text import TfidfVectorizer
from xopen import xopen

from kg.core.batching import batches
from kg.workspace.home import Home
from kg.workspace.server.local import USER, LocalServer

Record = dict[str, Any]

_KEYS = {"Entity": "title", "Value": "key", "Attribute": "name", "Type": "name"}
_PAGES = """
UNWIND $rows AS row
MERGE (e:Entity {title: row.title})
SET e.abstract = row.abstract, e.url = row.url, e.tags = row.tags
FOREACH (name IN row.types | MERGE (t:Type {name: name}) MERGE (e)-[:IS_A]->(t))
WITH e, row UNWIND row.facts AS fact
MERGE (a:Attribute {name: fact[0]})
MERGE (v:Value {key: fact[0] + '=' + left(fact[1], 1000)}) ON CREATE SET v.name = fact[1]
MERGE (v)-[:OF_ATTRIBUTE]->(a)
MERGE (e)-[:HAS_VALUE]->(v)
"""
_EDGES = """
UNWIND $rows AS row
MATCH (e:Entity {title: row[0]}), (t:Type {name: row[1]})
MERGE (e)-[edge:IS_A]->(t) SET edge.confidence = row[2]
"""
_LABEL = re.compile(r"[(（]([^()（）]+)[)）]$")
_WORD = re.compile(r"[a-z0-9]+|[\u3040-\u9fff]")
_TYPE_ATTRIBUTE = "类型"
_LIKELY = 0.5


def read_pages(path: Path) -> list[Record]:
    """If no page has `types`, the titles' labels and the type attribute stand in."""
    with xopen(path, encoding="utf-8") as lines:
        pages = list(map(json.loads, lines))
    if not any(page.get("types") for page in pages):
        for page in pages:
            stated = page.get("infobox", {}).get(_TYPE_ATTRIBUTE, [])
            page["types"] = list({*_LABEL.findall(page["title"]), *stated})
    counts = Counter(name for page in pages for name in page.get("types", ()))
    return [page | {"types": [t for t in page.get("types", ()) if counts[t] > 2]} for page in pages]


def _facts(page: Record) -> list[tuple[str, str]]:
    return [(name, value) for name, values in page.get("infobox", {}).items() for value in values]


def _features(page: Record) -> list[str]:
    facts = [fact for fact in _facts(page) if fact[0] != _TYPE_ATTRIBUTE]
    words = _WORD.findall(page.get("abstract", "").lower())
    found = [*(name for name, _ in facts), *map("=".join, facts), *page.get("tags", ())]
    return [*found, *words, *map(" ".join, pairwise(words))]


@dataclass(frozen=True)
class LabelTree:
    vectoriser: TfidfVectorizer
    model: PLT
    types: list[str]

    def __call__(self, pages: list[Record]) -> Iterator[tuple[str, str, float]]:
        # A threshold prunes the tree. Asking for the best few searches most of it.
        found = self.model.predict_proba(self.vectoriser.transform(pages), threshold=_LIKELY)
        for page, row in zip(pages, found, strict=True):
            yield from ((page["title"], self.types[type_], score) for type_, score in row)


@contextmanager
def label_tree(pages: list[Record]) -> Iterator[LabelTree]:
    """With napkinXC's default settings, which use all cores."""
    typed = [page for page in pages if page["types"]]
    types = sorted({name for page in typed for name in page["types"]})
    numbers = {name: number for number, name in enumerate(types)}
    vectoriser = TfidfVectorizer(analyzer=_features, min_df=2, sublinear_tf=True, dtype=np.float32)
    with tempfile.TemporaryDirectory() as folder:
        model = PLT(folder, seed=0)
        labels = [[numbers[name] for name in page["types"]] for page in typed]
        model.fit(vectoriser.fit_transform(typed), labels)
        yield LabelTree(vectoriser, model, types)


def main() -> None:
    pages, server = read_pages(Path(sys.argv[1])), LocalServer(Home(Path(sys.argv[2])))
    running, _ = server.start()
    with neo4j.GraphDatabase.driver(running.uri, auth=(USER, server.password())) as driver:
        for label, key in _KEYS.items():
            driver.execute_query(f"CREATE CONSTRAINT FOR (n:{label}) REQUIRE n.{key} IS UNIQUE")
        fields = ("title", "abstract", "url", "tags", "types")
        rows = ({key: p.get(key) for key in fields} | {"facts": _facts(p)} for p in pages)
        for batch in batches(rows, 1000):
            driver.execute_query(_PAGES, rows=batch)
        with label_tree(pages) as tree:
            scored = tree([page for page in pages if not page["types"]])
            for batch in batches(scored, 10_000):
                driver.execute_query(_EDGES, rows=batch)


if __name__ == "__main__":
    main()

"""Write pages to the graph. Each batch is one transaction, so a page is never half loaded."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from kg.core.batching import batches
from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.cypher.graph import Graph, Transaction
from kg.cypher.schema import require_state
from kg.ingest.load.rows import PageRow, RedirectRow, Row
from kg.ingest.load.stored import StoredPage, stored_pages

PAGES_A_BATCH = 1000
# Beyond this, reading the whole graph again is cheaper than remembering what changed.
_MOST_CHANGES = 20_000


@dataclass
class LoadCounts:
    new: int = 0
    changed: int = 0
    unchanged: int = 0


@dataclass
class Changes:
    """What a load did to the graph of `revision`."""

    revision: str
    # Each written page as it was before, or None for a new one.
    pages: dict[str, StoredPage | None] = field(default_factory=dict)
    redirects: set[str] = field(default_factory=set)
    dropped_values: set[str] = field(default_factory=set)


class Loader:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        revision = require_state(graph).revision
        self.changes = Changes(revision) if revision else None
        self.counts = LoadCounts()

    def load(self, rows: Iterable[Row]) -> None:
        for source, of_source in groupby(rows, key=lambda row: row.source):
            for batch in batches(of_source, PAGES_A_BATCH):
                self._load_pages(source, [row for row in batch if isinstance(row, PageRow)])
                self._load_redirects(source, [r for r in batch if isinstance(r, RedirectRow)])
                changes = self.changes
                if changes and len(changes.pages) + len(changes.redirects) > _MOST_CHANGES:
                    self.changes = None

    def _load_pages(self, source: str, batch: list[PageRow]) -> None:
        rows = {row.id: row for row in batch}
        stored = {row["id"]: row for row in self._graph.read("load/digests", ids=list(rows))}
        same = {e for e, row in stored.items() if row["digest"] == rows[e].properties["digest"]}
        self.counts.new += len(rows) - len(stored)
        self.counts.changed += len(stored) - len(same)
        self.counts.unchanged += len(same)
        unlisted = [entity for entity in same if source not in stored[entity]["sources"]]
        self._graph.write_rows("load/add_source", unlisted, source=source)
        if fresh := [row for entity, row in rows.items() if entity not in same]:
            replaced = [entity for entity in stored if entity not in same]
            self._remember(fresh, replaced)
            self._write_pages(fresh)

    def _remember(self, rows: list[PageRow], replaced: list[str]) -> None:
        if not self.changes:
            return
        for page in stored_pages(self._graph, replaced):
            self.changes.pages.setdefault(page.id, page)
            self.changes.dropped_values.update(page.values)
        for row in rows:
            self.changes.pages.setdefault(row.id, None)

    def _write_pages(self, rows: list[PageRow]) -> None:
        pages = [
            {
                "id": row.id,
                "properties": row.properties,
                "aliases": row.aliases,
                "facts": [[v, n, link, seed] for n, (v, _, _, link, seed) in enumerate(row.facts)],
            }
            for row in rows
        ]

        def write(transaction: Transaction) -> None:
            transaction.run("schema/unsettle")
            transaction.run("load/clear_pages", rows=[row.id for row in rows])
            transaction.run("load/values", rows=_attribute_rows(rows))
            transaction.run("load/pages", rows=pages)

        self._graph.transact(write)

    def _load_redirects(self, source: str, batch: list[RedirectRow]) -> None:
        rows = list({row.properties["id"]: row.properties for row in batch}.values())

        def write(transaction: Transaction) -> None:
            if changed := transaction.run("load/redirects", rows=rows, source=source):
                transaction.run("schema/unsettle")
                if self.changes:
                    self.changes.redirects.update(row["id"] for row in changed)

        if rows:
            self._graph.transact(write)


def remove_source(graph: Graph, source: str) -> None:
    nodes = [row["id"] for row in graph.read("load/source_nodes", source=source)]
    graph.write("schema/unsettle")
    for batch in batches(nodes, PAGES_A_BATCH):
        graph.write("load/remove_source", rows=batch, source=source)


def _attribute_rows(rows: Iterable[PageRow]) -> list[dict[str, Any]]:
    values: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for row in rows:
        for value, attribute, text, _, _ in row.facts:
            values[value[:ATTRIBUTE_ID_LENGTH], attribute][value] = text
    return [
        {"id": id, "name": name, "values": list(map(list, texts.items()))}
        for (id, name), texts in values.items()
    ]

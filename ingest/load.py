"""Write pages to the graph. Each batch is one transaction, so a page is never half loaded."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from cypher import ids
from cypher.graph import Graph, Transaction, batches
from ingest.labels import seed_types
from ingest.normalise import lookup_key, split_title
from ingest.page import Page, Redirect
from ingest.references import url_key

_PAGES_A_BATCH = 1000

Row = dict[str, Any]

_attribute_id = lru_cache(maxsize=100_000)(ids.attribute_id)


@dataclass
class LoadCounts:
    new: int = 0
    changed: int = 0
    unchanged: int = 0
    # Pages with no URL whose title an earlier, different page of the source has.
    namesakes: int = 0


class Loader:
    """Loads one source. A page is known by its title and URL."""

    def __init__(self, graph: Graph, source: str) -> None:
        self._graph = graph
        self._source = source
        self._namesakes: dict[str, dict[str, int]] = defaultdict(dict)
        self.counts = LoadCounts()

    def load(self, items: Iterable[Page | Redirect]) -> None:
        for batch in batches(items, _PAGES_A_BATCH):
            self._load_pages([item for item in batch if isinstance(item, Page)])
            self._load_redirects([item for item in batch if isinstance(item, Redirect)])

    def _identify(self, page: Page, content: str) -> str:
        first = ids.digest("entity", page.title, url_key(page.url))
        if page.url:
            return first
        # With no URL, two rows for 张伟 may be two people. Merging them would lose one.
        seen = self._namesakes[first]
        if content not in seen:
            self.counts.namesakes += bool(seen)
            seen[content] = len(seen)
        return ids.digest(first, seen[content]) if seen[content] else first

    def _load_pages(self, pages: list[Page]) -> None:
        rows, latest = {}, {}
        for page in pages:
            content = ids.digest(vars(page))
            entity = self._identify(page, content)
            rows[entity] = _page_row(entity, page, content, self._source)
            latest[entity] = page
        stored = {row["id"]: row for row in self._graph.read("load/digests", ids=list(rows))}
        same = {e for e, row in stored.items() if row["digest"] == rows[e]["properties"]["digest"]}
        self.counts.new += len(rows) - len(stored)
        self.counts.changed += len(stored) - len(same)
        self.counts.unchanged += len(same)
        unlisted = [entity for entity in same if self._source not in stored[entity]["sources"]]
        self._graph.write_rows("load/add_source", unlisted, source=self._source)
        if fresh := [entity for entity in rows if entity not in same]:
            self._write_pages([rows[e] for e in fresh], _attribute_rows(latest[e] for e in fresh))

    def _write_pages(self, rows: list[Row], attributes: list[Row]) -> None:
        def write(transaction: Transaction) -> None:
            transaction.run("schema/unsettle")
            transaction.run("load/clear_pages", rows=[row["id"] for row in rows])
            transaction.run("load/values", rows=attributes)
            transaction.run("load/pages", rows=rows)

        self._graph.transact(write)

    def _load_redirects(self, redirects: list[Redirect]) -> None:
        targets = {redirect.title: redirect.target for redirect in redirects}
        rows = [_alias("redirect", title) | {"target": target} for title, target in targets.items()]

        def write(transaction: Transaction) -> None:
            if transaction.run("load/redirects", rows=rows, source=self._source)[0]["changed"]:
                transaction.run("schema/unsettle")

        if rows:
            self._graph.transact(write)


def remove_source(graph: Graph, source: str) -> None:
    nodes = [row["id"] for row in graph.read("load/source_nodes", source=source)]
    graph.write("schema/unsettle")
    for batch in batches(nodes, _PAGES_A_BATCH):
        graph.write("load/remove_source", rows=batch, source=source)


def _alias(owner: str, name: str) -> dict[str, str]:
    return {"id": ids.digest("alias", owner, name), "name": name, "key": lookup_key(name)}


def _attribute_rows(pages: Iterable[Page]) -> list[Row]:
    values: dict[str, set[str]] = defaultdict(set)
    for page in pages:
        for name, texts in page.infobox.items():
            values[name].update(texts)
    return [
        {
            "id": _attribute_id(name),
            "name": name,
            "values": [[ids.value_id(_attribute_id(name), text), text] for text in texts],
        }
        for name, texts in values.items()
        if texts
    ]


def _page_row(entity: str, page: Page, content: str, source: str) -> Row:
    name, _ = split_title(page.title)
    seeds = seed_types(page)
    seed_attributes = {seed.attribute for seed in seeds}
    facts = [(attribute, text) for attribute, texts in page.infobox.items() for text in texts]
    return {
        "id": entity,
        "properties": {
            "name": name,
            "title": page.title,
            "key": lookup_key(name),
            "abstract": page.abstract or None,
            "url": page.url or None,
            "tags": page.tags or None,
            "source": source,
            "sources": [source],
            # Whether a seed passes the filters depends on other pages, so all are kept here.
            "seed_types": [seed.type for seed in seeds],
            "seed_sources": [seed.source for seed in seeds],
            "digest": ids.digest(content, [asdict(seed) for seed in seeds]),
        },
        "aliases": [_alias(entity, alias) for alias in page.aliases],
        "facts": [
            [
                ids.value_id(_attribute_id(attribute), text),
                position,
                page.links.get(attribute, {}).get(text),
                attribute in seed_attributes or None,
            ]
            for position, (attribute, text) in enumerate(facts)
        ],
    }

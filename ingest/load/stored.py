"""What the ledger reads of each page in the graph."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.cypher.graph import Graph


class StoredPage(NamedTuple):
    id: str
    title: str
    keys: list[str]  # of its bare name and its aliases
    url: str
    source: str
    digest: str
    tags: list[str]
    seed_types: list[str]
    seed_sources: list[str]
    values: list[str]
    links: list[tuple[str, str, str]]  # value, text, link


def stored_pages(graph: Graph, ids: list[str]) -> list[StoredPage]:
    return [StoredPage(*record["row"]) for record in graph.read("derive/pages_of", ids=ids)]


def all_stored_pages(graph: Graph) -> Iterator[list[StoredPage]]:
    return ([StoredPage(*row) for row in rows] for rows in graph.read_batches("derive/pages"))

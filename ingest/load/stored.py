"""The entities in the graph, as the ledger reads them and as pages."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kg.core.batching import batches
from kg.cypher.graph import Graph
from kg.ingest.page import Page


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
    other_titles: list[str]
    other_urls: list[str]


def stored_pages(graph: Graph, ids: list[str]) -> list[StoredPage]:
    return [StoredPage(*record["row"]) for record in graph.read("derive/pages_of", ids=ids)]


def all_stored_pages(graph: Graph) -> Iterator[list[StoredPage]]:
    return ([StoredPage(*row) for row in rows] for rows in graph.read_batches("derive/pages"))


def described_pages(graph: Graph, entities: Iterable[str]) -> Iterator[tuple[str, Page]]:
    """What each entity says of itself, without its links."""
    for ids in batches(entities):
        for id, fields, facts in graph.read("derive/descriptions", ids=ids):
            page = Page(**fields)
            for attribute, text in facts:
                page.infobox.setdefault(attribute, []).append(text)
            yield id, page


def entity_pages(graph: Graph) -> Iterator[tuple[str, list[str], Page]]:
    """Each entity's id and sources, and the page that would give the same entity."""
    for rows in graph.read_batches("export/pages"):
        for id, sources, fields, facts in rows:
            page = Page(**fields)
            for attribute, text, link in facts:
                page.infobox.setdefault(attribute, []).append(text)
                if link:
                    page.links.setdefault(attribute, {})[text] = link
            yield id, sources, page

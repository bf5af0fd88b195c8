"""The graph's pages as page records, which load into an equal graph."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from kg.cypher.graph import Graph
from kg.ingest.load.rows import namesake_id, page_id
from kg.ingest.page import Page, Redirect
from kg.ingest.record import to_record


def page_records(graph: Graph, source: str | None) -> Iterator[dict[str, Any]]:
    """Pages with one title and no URL are known by their order, so all but the first come last."""
    later: dict[str, dict[str, Page]] = defaultdict(dict)
    for id, sources, *fields in (
        row for rows in graph.read_batches("export/pages") for row in rows
    ):
        if source is None or source in sources:
            page = _page(*fields)
            if id == (first := page_id(page)):
                yield to_record(page)
            else:
                later[first][id] = page
    for first, pages in later.items():
        order = {namesake_id(first, number): number for number in range(1, len(pages) + 1)}
        yield from (to_record(pages[id]) for id in sorted(pages, key=lambda id: order.get(id, 0)))
    for title, target in graph.read("export/redirects", source=source):
        yield to_record(Redirect(title=title, target=target))


def _page(
    title: str,
    url: str,
    abstract: str,
    tags: list[str],
    types: list[str],
    aliases: list[str],
    facts: list[list[str]],
) -> Page:
    page = Page(title=title, url=url, abstract=abstract, tags=tags, types=types, aliases=aliases)
    for attribute, text, link in facts:
        page.infobox.setdefault(attribute, []).append(text)
        if link:
            page.links.setdefault(attribute, {})[text] = link
    return page

"""The graph's pages as page records, which `kg ingest` reads."""

import json
from collections.abc import Iterator
from typing import Any

from kg.cypher.graph import Graph
from kg.ingest.load.records import source_prefix
from kg.ingest.load.stored import entity_pages
from kg.ingest.page import Redirect
from kg.ingest.record import to_record


def page_records(graph: Graph, source: str | None) -> Iterator[dict[str, Any]]:
    """One page for each entity or, with a `source`, the records as that source gave them."""
    if source:
        for rows in graph.read_batches("export/records", prefix=source_prefix(source)):
            yield from (json.loads(content) for _, content in rows)
        return
    yield from (to_record(page) for _, _, page in entity_pages(graph))
    for _, title, target, _ in graph.stream("export/redirects"):
        yield to_record(Redirect(title=title, target=target))

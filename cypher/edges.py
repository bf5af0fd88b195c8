"""Bring one kind of derived edge in line with what it should be, writing only the difference."""

from collections.abc import Mapping
from typing import Literal

from cypher.graph import Graph

EdgeKind = Literal["is_a", "subtype_of", "describes", "refers_to", "redirects_to"]


def sync_edges(graph: Graph, kind: EdgeKind, wanted: Mapping[tuple[str, str], object]) -> None:
    """`wanted` maps the ids of each edge's two ends to its one property."""
    present = {(start, end): value for start, end, value in graph.read(f"edges/{kind}")}
    graph.write_rows(f"edges/{kind}_remove", (list(ends) for ends in present if ends not in wanted))
    graph.write_rows(
        f"edges/{kind}_add",
        ([*ends, value] for ends, value in wanted.items() if present.get(ends) != value),
    )

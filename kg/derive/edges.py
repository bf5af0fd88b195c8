"""Bring one kind of derived edge in line with what it should be, writing only the difference."""

from collections.abc import Iterable
from typing import Literal

from kg.core.batching import batches
from kg.cypher.graph import Graph

EdgeKind = Literal["is_a", "subtype_of", "describes", "refers_to", "redirects_to"]


def sync_edges(
    graph: Graph,
    kind: EdgeKind,
    wanted: Iterable[tuple[tuple[str, str], object]],
    within: Iterable[str] | Iterable[tuple[str, str]] | None = None,
) -> None:
    """`wanted` has the ids of each edge's two ends, and its one property.

    `within` limits this to the edges that `edges/<kind>_of` finds for those rows.
    """
    if within is None:
        found = graph.stream(f"edges/{kind}")
    else:
        found = (e for rows in batches(within) for e in graph.read(f"edges/{kind}_of", rows=rows))
    present = {(start, end): value for start, end, value in found}
    changed = ([*ends, value] for ends, value in wanted if present.pop(ends, None) != value)
    graph.write_rows(f"edges/{kind}_add", changed)
    graph.write_rows(f"edges/{kind}_remove", map(list, present))

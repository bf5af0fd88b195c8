"""Bring one kind of derived edge in line with what it should be, writing only the difference."""

from collections.abc import Iterable, Mapping
from typing import Literal

from kg.core.batching import batches
from kg.cypher.graph import Graph

EdgeKind = Literal["is_a", "subtype_of", "describes", "refers_to", "redirects_to"]


def sync_edges(
    graph: Graph,
    kind: EdgeKind,
    wanted: Mapping[tuple[str, str], object],
    within: Iterable[str] | Iterable[tuple[str, str]] | None = None,
) -> None:
    """`wanted` maps the ids of each edge's two ends to its one property.

    `within` limits this to the edges that `edges/<kind>_of` finds for those rows.
    """
    if within is None:
        found = graph.read(f"edges/{kind}")
    else:
        found = (e for rows in batches(within) for e in graph.read(f"edges/{kind}_of", rows=rows))
    present = {(start, end): value for start, end, value in found}
    graph.write_rows(f"edges/{kind}_remove", (list(ends) for ends in present if ends not in wanted))
    graph.write_rows(
        f"edges/{kind}_add",
        ([*ends, value] for ends, value in wanted.items() if present.get(ends) != value),
    )

"""Walks and paths, straight from Cypher."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from kg.core.batching import batches
from kg.cypher.graph import Graph

_PAIRS_A_QUERY = 200


@dataclass(frozen=True)
class NodePath:
    """A walk or a path. `number` is the position of the start or pair that it belongs to."""

    number: int
    ids: list[str]
    names: list[str]


def random_starts(graph: Graph, count: int) -> list[str]:
    rows = graph.read("walks/starts", point=random.randbytes(4).hex(), count=count)
    return list(islice(cycle(row["id"] for row in list(rows)), count))


def metapath_walks(
    graph: Graph, metapath: str, starts: Sequence[str], steps: int
) -> list[NodePath]:
    """A walk from each start that repeats `metapath` for `steps` edges, or up to a dead end."""
    walks = [NodePath(number, [start], [""]) for number, start in enumerate(starts)]
    alive = walks
    while alive and len(alive[0].ids) <= steps:
        rows = graph.read(f"walks/{metapath.lower()}", starts=[walk.ids[-1] for walk in alive])
        extended = []
        for position, ids, names in rows:
            walk = alive[position]
            walk.ids[-1:], walk.names[-1:] = ids, names
            extended.append(walk)
        alive = extended
    return [NodePath(w.number, w.ids[: steps + 1], w.names[: steps + 1]) for w in walks]


def scheme_paths(
    graph: Graph, scheme: int, pairs: Sequence[tuple[str, str]], *, limit: int, fanout: int
) -> Iterator[NodePath]:
    """At most `limit` paths of one scheme for each (entity id, type id)."""
    for number, batch in enumerate(batches(map(list, pairs), _PAIRS_A_QUERY)):
        rows = graph.read(f"paths/scheme_{scheme}", pairs=batch, limit=limit, fanout=fanout)
        for pair, ids, names in rows:
            yield NodePath(number * _PAIRS_A_QUERY + pair, ids, names)

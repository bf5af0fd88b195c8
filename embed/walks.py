"""Metapath walks on a snapshot. Nodes go by their position in `Snapshot.nodes`."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.core.snapshot import Ints, Snapshot, binary, entries

# Fills a walk after a dead end, and stands for a hidden node.
NOWHERE = -1

# (metapath, start entities, steps) -> one row of steps + 1 nodes for each start
WalkSampler = Callable[[str, Ints, int], Ints]


def edges_by_kind(snapshot: Snapshot) -> dict[str, csr_array]:
    """The published network in both directions. "EV" has a row for each entity."""
    forward = {"EV": snapshot.facts, "VA": snapshot.of_attribute}
    edges = forward | {"AT": binary(snapshot.describes)}
    return edges | {kinds[::-1]: csr_array(matrix.T) for kinds, matrix in edges.items()}


class SnapshotWalker:
    def __init__(self, snapshot: Snapshot, seed: int) -> None:
        self._offsets = snapshot.offsets
        self._random = np.random.default_rng(seed)
        self._edges = edges_by_kind(snapshot)
        described = snapshot.describes.sum(axis=1)[snapshot.value_attribute] > 0
        self._towards_types = binary(snapshot.facts @ diags_array(described.astype(np.float32)))

    def __call__(self, metapath: str, starts: Ints, steps: int) -> Ints:
        walks = np.full((len(starts), steps + 1), NOWHERE, dtype=np.int64)
        walks[:, 0] = starts + self._offsets["E"]
        alive, here = np.arange(len(starts)), starts
        for step in range(steps):
            position = step % (len(metapath) - 1)
            kinds = metapath[position : position + 2]
            # Most attributes describe no type, and a walk that took one would end at once.
            edges = self._towards_types if kinds == "EV" and "T" in metapath else self._edges[kinds]
            first, degree = edges.indptr[here], edges.indptr[here + 1] - edges.indptr[here]
            alive, first, degree = alive[degree > 0], first[degree > 0], degree[degree > 0]
            here = edges.indices[first + self._random.integers(degree)]
            walks[alive, step + 1] = here + self._offsets[kinds[1]]
        return walks


def without_seed_facts(walks: Ints, metapath: str, snapshot: Snapshot) -> Ints:
    """Hide each round that crosses the fact behind a seed type: it gives the label away."""
    if not snapshot.seed_facts.nnz:
        return walks
    hidden, period, last = walks.copy(), len(metapath) - 1, walks.shape[1] - 1
    for start in range(0, last, period):
        end = start + period
        for entity, value in [(start, start + 1)] + [(end, end - 1)] * (end <= last):
            rows = np.flatnonzero((walks[:, entity] != NOWHERE) & (walks[:, value] != NOWHERE))
            is_seed = entries(
                snapshot.seed_facts,
                walks[rows, entity] - snapshot.offsets["E"],
                walks[rows, value] - snapshot.offsets["V"],
            )
            hidden[rows[is_seed > 0], start + 1 : end] = NOWHERE
    return hidden

"""Scheme-1 and scheme-2 paths on a snapshot. Nodes go by their position in `Snapshot.nodes`."""

import numpy as np
from scipy.sparse import csr_array

from cypher.snapshot import MIN_SUPPORT, Bools, Ints, Snapshot, binary, entries
from model.task import Task

SCHEME_KINDS = {1: "EVAT", 2: "EVAVEVAT"}


def expand(first: Ints, size: Ints, most: int | None, random: np.random.Generator) -> tuple[Ints, Ints]:
    """Up to `most` positions of each range, from a random point on and round to its beginning.

    Returns the range that each position belongs to, and the position.
    """
    taken = size if most is None else np.minimum(size, most)
    owner = np.repeat(np.arange(len(size)), taken)
    step = np.arange(len(owner)) - np.repeat(np.cumsum(taken) - taken, taken)
    if most is not None:
        step = (step + random.integers(np.maximum(size, 1))[owner]) % size[owner]
    return owner, first[owner] + step


def place_in_group(groups: Ints) -> Ints:
    """0, 1, 2... within each run of equal numbers in the sorted `groups`."""
    places: Ints = np.arange(len(groups)) - np.searchsorted(groups, groups)
    return places


class SnapshotPaths:
    """Draws as `cypher/queries/paths` does: at most `fanout` neighbours of a hub, then `limit`."""

    def __init__(self, snapshot: Snapshot, *, fanout: int, seed: int) -> None:
        self._snapshot = snapshot
        self._fanout = fanout
        self._random = np.random.default_rng(seed)
        self._facts = binary(snapshot.facts)
        self._holders = binary(snapshot.facts.T)
        self._values = binary(snapshot.of_attribute.T)
        self._describes = binary(snapshot.describes)

    def __call__(self, scheme: int, entities: Ints, types: Ints, limit: int) -> tuple[Ints, Ints]:
        attribute_of = self._snapshot.value_attribute
        # The first column is the pair's number.
        trails = np.column_stack([np.arange(len(entities)), entities])
        trails = self._step(trails, self._facts)
        trails = np.column_stack([trails, attribute_of[trails[:, -1]]])
        if scheme == 2:
            trails = self._step(trails, self._values, self._fanout)
            trails = self._step(trails, self._holders, self._fanout)
            trails = self._step(trails[trails[:, -1] != trails[:, 1]], self._facts)
            trails = np.column_stack([trails, attribute_of[trails[:, -1]]])
            trails = trails[trails[:, -1] != trails[:, 3]]
        trails = trails[entries(self._describes, trails[:, -1], types[trails[:, 0]]) > 0]
        trails = trails[np.argsort(trails[:, 0] + self._random.random(len(trails)))]
        trails = trails[place_in_group(trails[:, 0]) < limit]
        offsets = [self._snapshot.offsets[kind] for kind in SCHEME_KINDS[scheme]]
        return trails[:, 0], np.column_stack([trails[:, 1:], types[trails[:, 0]]]) + offsets

    def _step(self, trails: Ints, edges: csr_array, most: int | None = None) -> Ints:
        first = edges.indptr[trails[:, -1]]
        size = edges.indptr[trails[:, -1] + 1] - first
        owner, positions = expand(first, size, most, self._random)
        return np.column_stack([trails[owner], edges.indices[positions]])


def free_of_leaks(task: Task, nodes: Ints) -> Bools:
    """Which paths would be there if their first entity had no types.

    The others start with a fact that its label was read from, or end with a DESCRIBES edge that
    has enough support only thanks to that label.
    """
    snapshot, offsets = task.snapshot, task.snapshot.offsets
    entity, value = nodes[:, 0] - offsets["E"], nodes[:, 1] - offsets["V"]
    attribute, type_ = nodes[:, -2] - offsets["A"], nodes[:, -1] - offsets["T"]
    own = (entries(snapshot.labels, entity, type_) > 0) & (
        entries(task.pages.all_attributes, entity, attribute) > 0
    )
    supported = entries(snapshot.describes, attribute, type_) - own >= MIN_SUPPORT
    clean: Bools = supported & (entries(snapshot.seed_facts, entity, value) == 0)
    return clean

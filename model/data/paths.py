"""Scheme-1 and scheme-2 paths on a snapshot. Nodes go by their position in `Snapshot.nodes`."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import MIN_SUPPORT, Bools, Ints, Snapshot, binary, entries
from kg.model.data.sparse import expand, place_in_group, values_at
from kg.model.data.task import Task

SCHEME_KINDS = {1: "EVAT", 2: "EVAVEVAT"}
# How many of a page's paths are tried against a type, for each path that is wanted.
_TRIES_A_PATH = 8


class SnapshotPaths:
    """Draws as `cypher/queries/paths` does: at most `fanout` neighbours of a hub, then `limit`.

    A draw is a hash of the path so far, so a page's paths do not depend on what else is asked.
    Hidden facts must be kept out of `first_steps`: their hashes would show in what else is drawn.
    """

    def __init__(
        self, snapshot: Snapshot, *, fanout: int, seed: int, first_steps: csr_array | None = None
    ) -> None:
        self._snapshot = snapshot
        self._fanout = fanout
        self._seed = seed
        self._facts = snapshot.facts
        self._first_steps = self._facts if first_steps is None else first_steps
        self._describes = binary(snapshot.describes)

    @cached_property
    def _holders(self) -> csr_array:
        return binary(self._snapshot.facts.T)

    @cached_property
    def _values(self) -> csr_array:
        return binary(self._snapshot.of_attribute.T)

    def __call__(self, scheme: int, entities: Ints, types: Ints, limit: int) -> tuple[Ints, Ints]:
        pages, page_of_pair = np.unique(entities, return_inverse=True)
        paths = self._paths(scheme, pages)
        page = np.searchsorted(pages, paths[:, 0])
        order = np.argsort(page * 2**31 + self._draws(paths), kind="stable")
        order = order[place_in_group(page[order]) < limit * _TRIES_A_PATH]
        paths, sizes = paths[order], np.bincount(page[order], minlength=len(pages))
        pair, path = expand((np.cumsum(sizes) - sizes)[page_of_pair], sizes[page_of_pair])
        found = np.flatnonzero(values_at(self._describes, paths[path, -1], types[pair]))
        found = found[place_in_group(pair[found]) < limit]
        offsets = [self._snapshot.offsets[kind] for kind in SCHEME_KINDS[scheme]]
        return pair[found], np.column_stack([paths[path[found]], types[pair[found]]]) + offsets

    def _paths(self, scheme: int, entities: Ints) -> Ints:
        """Paths without their last node, the type."""
        attribute_of = self._snapshot.value_attribute
        paths = self._step(entities[:, None], self._first_steps)
        paths = np.column_stack([paths, attribute_of[paths[:, -1]]])
        if scheme == 1:
            return paths
        paths = self._step(paths, self._values, self._fanout)
        paths = self._step(paths, self._holders, self._fanout)
        paths = self._step(paths[paths[:, -1] != paths[:, 0]], self._facts)
        paths = np.column_stack([paths, attribute_of[paths[:, -1]]])
        return np.compress(paths[:, -1] != paths[:, 2], paths, axis=0)

    def _step(self, paths: Ints, edges: csr_array, most: int | None = None) -> Ints:
        first = edges.indptr[paths[:, -1]]
        size = edges.indptr[paths[:, -1] + 1] - first
        start = self._draws(paths) if most else np.zeros_like(size)
        owner, steps = expand(start, np.minimum(size, most) if most else size)
        return np.column_stack([paths[owner], edges.indices[first[owner] + steps % size[owner]]])

    def _draws(self, paths: Ints) -> Ints:
        """A number under 2^31 for each path. Its first node is left out, so copies draw alike."""
        state = np.full(len(paths), self._seed % 2**63 + 1, dtype=np.uint64)
        for nodes in paths.T[1:]:
            state = (state * np.uint64(31) + nodes.astype(np.uint64)) * np.uint64(
                0x9E3779B97F4A7C15
            )
            state ^= state >> np.uint64(29)
        return (state >> np.uint64(33)).astype(np.int64)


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

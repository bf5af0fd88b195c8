"""Trained vectors, kept by node id so that they still fit a graph that has grown."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Protocol

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Floats, Ints, Nodes, Snapshot
from kg.core.texts import Texts

_NONE = -1


@dataclass(frozen=True, kw_only=True)
class Embeddings:
    ids: Texts
    vectors: Floats


class Vectors(Protocol):
    """A row for each of a snapshot's nodes. An array is one."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __getitem__(self, nodes: Ints, /) -> Floats: ...


class NodeVectors:
    """A value that has no vector takes its attribute's, and such an entity the mean of its values'.

    Rows are made when they are asked for, as most nodes of a large graph are of those two kinds.
    """

    def __init__(self, embeddings: Embeddings, snapshot: Snapshot) -> None:
        self._snapshot, self._vectors = snapshot, embeddings.vectors

        def find(nodes: Nodes) -> Ints:
            return embeddings.ids.find(nodes.ids).astype(np.int32)

        def count() -> dict[str, Ints]:
            attributes, values = find(snapshot.attributes), find(snapshot.values)
            values = np.where(values == _NONE, attributes[snapshot.value_attribute], values)
            return {"A": attributes, "E": find(snapshot.entities), "V": values}

        # Predictions add types to a snapshot, so theirs are not kept.
        rows = snapshot.counts(f"vectors-{sha256(embeddings.ids.data.data).hexdigest()}", count)
        self._rows = np.concatenate([rows["A"], rows["E"], find(snapshot.types), rows["V"]])
        self.shape = (len(self._rows), embeddings.vectors.shape[1])

    def __getitem__(self, nodes: Ints) -> Floats:
        rows, snapshot = self._rows[nodes], self._snapshot
        found = np.zeros((len(rows), self.shape[1]), np.float32)
        found[rows != _NONE] = self._vectors[rows[rows != _NONE]]
        entities = np.asarray(nodes) - snapshot.offsets["E"]
        if (unmet := (rows == _NONE) & (entities >= 0) & (entities < len(snapshot.entities))).any():
            facts = snapshot.facts[entities[unmet]] - snapshot.seed_facts[entities[unmet]]
            found[unmet] = mean_vectors(facts, self, snapshot)
        return found

    def of_kind(self, kind: str) -> Floats:
        """`kind` is one of A, E, T and V."""
        ends = [*self._snapshot.offsets.values(), self.shape[0]]
        first, end = ends["AETV".index(kind) :][:2]
        blocks = np.array_split(np.arange(first, end), 1 + (end - first) // 50_000)
        return np.concatenate([self[nodes] for nodes in blocks])


def mean_vectors(facts: csr_array, vectors: Vectors, snapshot: Snapshot) -> Floats:
    """For each row of `facts`, the mean of its values' vectors."""
    values, columns = np.unique(facts.indices, return_inverse=True)
    own = csr_array((facts.data, columns, facts.indptr), (facts.shape[0], len(values)))
    sums = own @ vectors[values + snapshot.offsets["V"]]
    return np.asarray(sums / np.maximum(facts.sum(axis=1), 1)[:, None], dtype=np.float32)

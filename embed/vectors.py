"""Trained vectors, kept by node id so that they still fit a graph that has grown."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Floats, Snapshot
from kg.core.texts import Texts


@dataclass(frozen=True, kw_only=True)
class Embeddings:
    ids: Texts
    vectors: Floats

    def table(self, snapshot: Snapshot) -> Floats:
        """A row for each of `snapshot.nodes`.

        A value that no walk met takes its attribute's vector, and such an entity the mean of its
        values' vectors.
        """
        rows = snapshot.nodes.find(self.ids)
        table = np.zeros((len(snapshot.nodes), self.vectors.shape[1]), dtype=np.float32)
        table[rows[rows >= 0]] = self.vectors if (rows >= 0).all() else self.vectors[rows >= 0]
        values = table[snapshot.offsets["V"] :]
        unmet = ~values.any(axis=1)
        values[unmet] = table[snapshot.offsets["A"] + snapshot.value_attribute[unmet]]
        entities = table[snapshot.offsets["E"] : snapshot.offsets["T"]]
        unmet = ~entities.any(axis=1)
        entities[unmet] = mean_vectors((snapshot.facts - snapshot.seed_facts)[unmet], values)
        return table


def mean_vectors(members: csr_array, vectors: Floats) -> Floats:
    """For each row of `members`, the mean of the vectors that it names."""
    means: Floats = (members @ vectors) / np.maximum(members.sum(axis=1), 1)[:, None]
    return means

"""Hashed features as the columns of a sparse matrix."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numba import njit
from scipy.sparse import csr_array, vstack

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.model.data.hashing import Bags, Hashes, index_of

# Each part has a list for each of the same pages.
Features = Sequence[Bags]
# The distinct features of some pages, and a row for each page with 1 at those that it has.
Presence = tuple[Hashes, csr_array]


@dataclass(frozen=True)
class Vocabulary:
    """The features of one view that several pages have, weighted by how few do."""

    hashes: Hashes
    weights: Floats

    @classmethod
    def learn(cls, blocks: Iterable[Presence], most: int) -> tuple["Vocabulary", csr_array]:
        """The `most` commonest features, and the rows that `encode` gives for the same pages."""
        of_blocks, matrices = zip(*blocks, strict=True)
        places, hashes = pd.factorize(np.concatenate(of_blocks))
        counts = np.bincount(places, np.concatenate([m.sum(axis=0) for m in matrices]))
        repeated = np.flatnonzero(counts >= 2)
        kept = repeated[np.argsort(-counts[repeated], kind="stable")[:most]]
        weights = 1 + np.log((1 + sum(m.shape[0] for m in matrices)) / (1 + counts[kept]))
        vocabulary, columns = (
            cls(hashes[kept], weights.astype(np.float32)),
            np.full(len(hashes), -1),
        )
        columns[kept] = np.arange(len(kept))
        moved = np.split(columns[places], np.cumsum(list(map(len, of_blocks)))[:-1])
        rows = [
            vocabulary._weighted(_rows([m.indptr], new[m.indices], len(kept)))
            for m, new in zip(matrices, moved, strict=True)
        ]
        return vocabulary, csr_array(vstack(rows, format="csr"))

    def encode(self, features: Features) -> csr_array:
        found = self._index.get_indexer(np.concatenate([part.hashes for part in features]))
        return self._weighted(_rows([part.offsets for part in features], found, len(self.hashes)))

    def state(self) -> State:
        return {"hashes": self.hashes, "weights": self.weights}

    @cached_property
    def _index(self) -> Any:
        return index_of(self.hashes)

    def _weighted(self, present: csr_array) -> csr_array:
        present.data = self.weights[present.indices]
        return unit_rows(present)


def presence(features: Features) -> Presence:
    found, hashes = pd.factorize(np.concatenate([part.hashes for part in features]))
    return hashes, _rows([part.offsets for part in features], found, len(hashes))


def _rows(offsets: list[Ints], columns: Ints, width: int) -> csr_array:
    """`columns` has one part after another, and -1 for a feature to leave out."""
    table = np.array(offsets, dtype=np.int64)
    table += (np.cumsum(table[:, -1]) - table[:, -1])[:, None]
    indices, indptr = _distinct(table, columns.astype(np.int64, copy=False), width)
    return csr_array((np.ones(len(indices), np.float32), indices, indptr), (len(indptr) - 1, width))


@njit(cache=True, nogil=True)
def _distinct(offsets: Ints, columns: Ints, width: int) -> tuple[Ints, Ints]:
    indices, indptr = np.empty(len(columns), np.int32), np.zeros(offsets.shape[1], np.int32)
    last_row, count = np.full(width, -1, np.int32), 0
    for row in range(offsets.shape[1] - 1):
        for part in range(len(offsets)):
            for column in columns[offsets[part, row] : offsets[part, row + 1]]:
                if column >= 0 and last_row[column] != row:
                    last_row[column], indices[count] = row, column
                    count += 1
        indptr[row + 1] = count
    return indices[:count].copy(), indptr


def unit_rows(matrix: csr_array) -> csr_array:
    """It shares its indices with `matrix`."""
    pattern = (matrix.indices, matrix.indptr)
    lengths = np.sqrt(csr_array((matrix.data**2, *pattern), matrix.shape).sum(axis=1))
    scales = np.repeat(np.maximum(lengths, 1e-9), np.diff(matrix.indptr))
    return csr_array((matrix.data / scales, *pattern), matrix.shape)

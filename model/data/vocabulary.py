"""Named features as the columns of a sparse matrix."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from kg.core.batching import batches
from kg.core.snapshot import Floats, Ints, binary, edge_matrix
from kg.core.texts import Texts

_PAGES_AT_ONCE = 500


@dataclass(frozen=True)
class Vocabulary:
    """The features of one view that several pages have, weighted by how few do."""

    names: Texts
    weights: Floats

    @classmethod
    def learn(cls, pages: Iterable[list[str]], most: int) -> tuple["Vocabulary", csr_array]:
        """The `most` commonest features, and the rows that `encode` gives for the same pages."""
        names, present = presence(pages)
        counts = present.sum(axis=0)
        kept = np.sort(np.argsort(-counts, kind="stable")[: min(most, (counts >= 2).sum())])
        weights = 1 + np.log((1 + present.shape[0]) / (1 + counts[kept]))
        vocabulary = cls(names.take(kept), weights.astype(np.float32))
        return vocabulary, vocabulary._weighted(present[:, kept])

    def encode(self, pages: Iterable[list[str]]) -> csr_array:
        features, sizes = _end_to_end(pages)
        return self._weighted(_rows(self.names.find(features), sizes, len(self.names)))

    def _weighted(self, present: csr_array) -> csr_array:
        present.data *= self.weights[present.indices]
        return unit_rows(present)


def presence(pages: Iterable[list[str]]) -> tuple[Texts, csr_array]:
    """The distinct features, and a row for each page with 1 at those that it has."""
    features, sizes = _end_to_end(pages)
    names, found = features.distinct()
    return names, _rows(found, sizes, len(names))


def _end_to_end(pages: Iterable[list[str]]) -> tuple[Texts, Ints]:
    parts: list[Texts] = []
    sizes: list[int] = []
    for batch in batches(pages, _PAGES_AT_ONCE):
        parts.append(Texts.of(list(chain.from_iterable(batch))))
        sizes += map(len, batch)
    return Texts.join(parts), np.array(sizes, dtype=np.int64)


def _rows(found: Ints, sizes: Ints, width: int) -> csr_array:
    rows = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    return binary(edge_matrix(rows[found >= 0], found[found >= 0], (len(sizes), width)))


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    scaled = matrix.copy()
    scaled.data /= np.repeat(np.maximum(lengths, 1e-9), np.diff(scaled.indptr))
    return scaled

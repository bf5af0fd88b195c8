"""The typed pages most like a page, found through an inverted index."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Floats, Ints
from kg.model.data.sparse import (
    largest_of_product,
    largest_of_rows,
    row_products,
    rows_at,
)

_NEIGHBOURS = 30
# A common feature lists only the pages in which it weighs most, so a search costs the same in a
# graph of any size. The best of what it finds are then compared in full.
_PAGES_A_FEATURE = 200
_COMPARED = 60
# A page is looked up by its weightiest features only.
_FEATURES_A_PAGE = 48


@dataclass(frozen=True)
class NearestPages:
    rows: csr_array
    by_feature: csr_array

    @classmethod
    def among(cls, rows: csr_array) -> "NearestPages":
        return cls(rows, largest_of_rows(rows.T, _PAGES_A_FEATURE))

    def __call__(self, rows: csr_array) -> csr_array:
        """For each of `rows`, its similarity to each of its neighbours."""
        found = largest_of_product(
            largest_of_rows(rows, _FEATURES_A_PAGE), self.by_feature, _COMPARED
        )
        found.data = row_products(rows, self.rows, found)
        return largest_of_rows(found, _NEIGHBOURS)


def vote_weights(similarity: csr_array, power: int) -> tuple[csr_array, Floats]:
    """Each neighbour's share of a page's vote, and the share that is left to the prior."""
    weights, counts = similarity.copy(), np.diff(similarity.indptr)
    weights.data = (weights.data / np.repeat(_best(similarity), counts)) ** power
    total = weights.sum(axis=1) + 0.1
    weights.data /= np.repeat(total, counts)
    return weights, 0.1 / total


def nearest_types(
    similarity: csr_array, members: csr_array, prior: Floats, types: Ints
) -> dict[str, Floats]:
    """The neighbours' votes for each page's row of `types`. `members` holds their own types."""
    signals = {"nearest_similarity": _best(similarity)[:, None]}
    for name, power in (("neighbour_vote", 2), ("nearest_vote", 10)):
        weights, left = vote_weights(similarity, power)
        signals[name] = rows_at(weights @ members, types) + left[:, None] * prior[types]
    return signals


def _best(similarity: csr_array) -> Floats:
    return np.asarray(similarity.max(axis=1).toarray()).ravel()

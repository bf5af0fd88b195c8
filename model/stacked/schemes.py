"""The published paths, counted instead of sampled."""

from copy import copy
from typing import Self

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.model.baselines import SdType, both_ways, describes
from kg.model.data.sparse import largest_of_product, largest_of_rows, ordered, product_at
from kg.model.data.task import Task
from kg.model.new_pages.neighbourhood import Neighbourhood

# An attribute such as 国籍 goes with nearly every other, and through them with every type.
_MOST_FOLLOWED = 256
# Enough to show which attributes go together. Ids are hashes, so the first are a fair sample.
_MOST_PAGES = 100_000


class SchemePaths:
    def __init__(self, task: Task) -> None:
        self._counts = task.count("schemes", lambda: _counts(task))
        self._attributes, self._cited_as = task.pages.attributes, task.pages.cited_as
        self._sizes: Floats | Ints = np.diff(self._attributes.indptr)

    def on(self, new: Neighbourhood) -> Self:
        """The same counts, for pages that are not in the graph."""
        other = copy(self)
        other._attributes, other._cited_as = new.attributes, new.cited_as
        other._sizes = new.attribute_counts
        return other

    def signals(self, entities: Ints, types: Ints) -> dict[str, Floats]:
        """The share of the walks along each scheme that can end at the type."""
        pages, rows = np.unique(entities, return_inverse=True)
        attributes, counts = self._attributes[pages], self._counts
        weighted = both_ways(attributes, self._cited_as[pages])
        weighted.data = counts["weights"][weighted.indices].astype(np.float32)
        voters = dict.fromkeys(("scheme_1", "scheme_2"), (attributes, self._sizes[pages]))
        voters["sdtype"] = (weighted, weighted.sum(axis=1))
        return {
            name: np.minimum(
                product_at(own, counts[name], rows, types) / np.maximum(total[rows], 1e-12), 1
            )
            for name, (own, total) in voters.items()
        }


def _counts(task: Task) -> State:
    edges = ordered(describes(task))
    onward = task.snapshot.counts("onward", lambda: _onward(task.pages.attributes[:_MOST_PAGES]))
    _, weights, votes = SdType.ballot(task)
    return {
        "scheme_1": edges,
        "scheme_2": largest_of_product(onward, edges, _MOST_FOLLOWED),
        "sdtype": ordered(votes),
        "weights": weights,
    }


def _onward(attributes: csr_array) -> csr_array:
    """From each attribute to those that go with it."""
    together = csr_array(attributes.T @ attributes)
    together = csr_array(together - diags_array(together.diagonal()))
    shares = diags_array(1 / np.maximum(together.sum(axis=1), 1)) @ together
    return largest_of_rows(shares, _MOST_FOLLOWED)

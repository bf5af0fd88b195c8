"""The types that are worth scoring for a page, found without going through all types."""

from copy import copy
from typing import Self

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack, vstack

from kg.core.snapshot import Floats, Ints
from kg.model.data.rates import SMOOTHING
from kg.model.data.sparse import largest_of_product, largest_of_rows
from kg.model.data.task import Task
from kg.model.new_pages.neighbourhood import Neighbourhood

_PRIOR_WEIGHT = 0.01
_NAMED_WEIGHT = 0.2


class Shortlists:
    """A page's neighbours, values and attributes each vote for the types that they go with, and so
    do the names in its text. The commonest types fill what places are left."""

    def __init__(self, task: Task, size: int) -> None:
        self._types, self._voters = len(task.types), (task.pages.facts, task.pages.attributes)
        self._sizes: Floats | Ints = np.diff(task.pages.facts.indptr + task.pages.attributes.indptr)
        self._size = min(size, self._types)
        if self._size < self._types:
            self._rates = task.count(f"shortlists-of-{size}", lambda: _rates(task, size))
            common = csr_array(_PRIOR_WEIGHT * task.labels.prior[None, :])
            self._common = largest_of_rows(common, size)

    def on(self, new: Neighbourhood) -> Self:
        """The same counts, for pages that are not in the graph."""
        other = copy(self)
        other._voters = (new.facts, new.attributes)
        other._sizes = new.fact_counts + new.attribute_counts
        return other

    def __call__(self, entities: Ints, votes: csr_array, named: csr_array) -> Ints:
        """A sorted row of types for each entity."""
        if self._size == self._types:
            return np.tile(np.arange(self._types, dtype=np.int32), (len(entities), 1))
        voters = csr_array(hstack([matrix[entities] for matrix in self._voters], format="csr"))
        counted = largest_of_product(voters, self._rates, self._size)
        counted = diags_array(1 / np.maximum(self._sizes[entities], 1)) @ counted
        common = self._common[np.zeros(len(entities), dtype=np.int32)]
        best = largest_of_rows(counted + votes + _NAMED_WEIGHT * named + common, self._size)
        return np.asarray(best.indices).reshape(len(entities), self._size)


def _rates(task: Task, size: int) -> csr_array:
    """For each value and then each attribute, the types that its typed pages most often have."""
    rates = []
    for holders in (task.pages.holders, csr_array(task.pages.attributes.T)):
        typed = holders @ task.labels.typed.astype(np.float32)
        members = largest_of_rows(holders @ task.labels.positive, size)
        rates.append(diags_array(1 / (typed + SMOOTHING)) @ members)
    return csr_array(vstack(rates, format="csr"))

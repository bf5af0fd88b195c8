"""The published paths, counted instead of sampled."""

from copy import copy
from typing import Self

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from kg.core.snapshot import Floats, Ints
from kg.model.baselines import SdType, describes
from kg.model.data.sparse import largest_of_product, largest_of_rows, ordered, product_at
from kg.model.data.task import Task
from kg.model.new_pages.neighbourhood import Neighbourhood

# An attribute such as 国籍 goes with nearly every other, and through them with every type.
_MOST_FOLLOWED = 256
# Enough to show which attributes go together. Ids are hashes, so the first are a fair sample.
_MOST_PAGES = 100_000


class SchemePaths:
    def __init__(self, task: Task) -> None:
        attributes, edges = task.pages.attributes, ordered(describes(task))
        some = attributes[:_MOST_PAGES]
        together = csr_array(some.T @ some)
        together = csr_array(together - diags_array(together.diagonal()))
        onward = diags_array(1 / np.maximum(together.sum(axis=1), 1)) @ together
        onward = largest_of_product(largest_of_rows(onward, _MOST_FOLLOWED), edges, _MOST_FOLLOWED)
        voters, weights, votes = SdType.ballot(task)
        self._votes = {"scheme_1": edges, "scheme_2": onward, "sdtype": ordered(votes)}
        self._weights = diags_array(weights)
        self._set_voters(attributes, attributes.sum(axis=1), voters)

    def on(self, new: Neighbourhood) -> Self:
        """The same counts, for pages that are not in the graph."""
        other, voters = copy(self), csr_array(hstack([new.attributes, new.cited_as], format="csr"))
        other._set_voters(new.attributes, new.attribute_counts, voters)
        return other

    def _set_voters(self, attributes: csr_array, sizes: Floats, of_sdtype: csr_array) -> None:
        weighted = ordered(of_sdtype @ self._weights)
        self._voters = dict.fromkeys(("scheme_1", "scheme_2"), (attributes, sizes))
        self._voters["sdtype"] = (weighted, weighted.sum(axis=1))

    def signals(self, entities: Ints, types: Ints) -> dict[str, Floats]:
        """The share of the walks along each scheme that can end at the type."""
        return {
            name: np.minimum(
                product_at(voters, self._votes[name], entities, types)
                / np.maximum(total[entities], 1e-12),
                1,
            )
            for name, (voters, total) in self._voters.items()
        }

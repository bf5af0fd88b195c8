"""The published paths, counted instead of sampled."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.core.snapshot import Floats, Ints
from kg.model.baselines import SdType, describes
from kg.model.data.sparse import largest_of_product, largest_of_rows, ordered, product_at
from kg.model.data.task import Task

# An attribute such as 国籍 goes with nearly every other, and through them with every type.
_MOST_FOLLOWED = 256


class SchemePaths:
    def __init__(self, task: Task) -> None:
        attributes, edges = task.pages.attributes, ordered(describes(task))
        together = csr_array(attributes.T @ attributes)
        together = csr_array(together - diags_array(together.diagonal()))
        onward = diags_array(1 / np.maximum(together.sum(axis=1), 1)) @ together
        onward = largest_of_product(largest_of_rows(onward, _MOST_FOLLOWED), edges, _MOST_FOLLOWED)
        voters, weights, votes = SdType.ballot(task)
        ballots = {
            "scheme_1": (attributes, edges),
            "scheme_2": (attributes, onward),
            "sdtype": (ordered(voters @ diags_array(weights)), ordered(votes)),
        }
        self._ballots = {
            name: (voters, votes, np.maximum(voters.sum(axis=1), 1e-12))
            for name, (voters, votes) in ballots.items()
        }

    def signals(self, entities: Ints, types: Ints) -> dict[str, Floats]:
        """The share of the walks along each scheme that can end at the type."""
        return {
            name: np.minimum(product_at(voters, votes, entities, types) / total[entities], 1)
            for name, (voters, votes, total) in self._ballots.items()
        }

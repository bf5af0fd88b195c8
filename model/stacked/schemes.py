"""The published paths, counted instead of sampled."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from cypher.snapshot import Floats, Ints
from model.baselines import SdType, describes, weighted_vote
from model.task import Task


class SchemePaths:
    def __init__(self, task: Task) -> None:
        self._attributes = task.pages.attributes
        self._describes = describes(task)
        together = csr_array(self._attributes.T @ self._attributes)
        together = csr_array(together - diags_array(together.diagonal()))
        onward = diags_array(1 / np.maximum(together.sum(axis=1), 1)) @ together
        self._through_others = csr_array(onward @ self._describes)
        self._ballot = SdType.ballot(task)

    def signals(self, entities: Ints) -> dict[str, Floats]:
        """The share of the walks along each scheme that can end at the type."""
        attributes, evenly = self._attributes[entities], np.ones(self._attributes.shape[1])
        voters, weights, votes = self._ballot
        return {
            "scheme_1": weighted_vote(attributes, evenly, self._describes),
            "scheme_2": weighted_vote(attributes, evenly, self._through_others),
            "sdtype": weighted_vote(voters[entities], weights, votes),
        }

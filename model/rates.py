"""Of the typed pages in a group, such as those with one value, how many have each type."""

import numpy as np
from scipy.sparse import csr_array

from cypher.snapshot import Floats, Ints, entries
from model.labels import Labels

# A group of this many typed pages speaks as loudly as the prior.
SMOOTHING = 3


class TypeRates:
    """Both look-ups give the smoothed rate, the members, and the pages with an answer."""

    def __init__(self, groups: csr_array, labels: Labels) -> None:
        self.prior = labels.prior
        self.holders = groups.T @ labels.typed.astype(np.float32)
        self._members = csr_array(groups.T @ labels.positive)
        self._silent = csr_array(groups.T @ labels.unknown)
        self._members.sort_indices()

    def of_pairs(self, groups: Ints, types: Ints) -> tuple[Floats, Floats, Floats]:
        members = entries(self._members, groups, types)
        answers = self.holders[groups] - entries(self._silent, groups, types)
        return _smoothed(members, answers, self.prior[types]), members, answers

    def of_all_types(self, groups: Ints) -> tuple[Floats, Floats, Floats]:
        members = self._members[groups].toarray()
        answers = self.holders[groups, None] - self._silent[groups].toarray()
        return _smoothed(members, answers, self.prior), members, answers


def _smoothed(members: Floats, answers: Floats, prior: Floats) -> Floats:
    return (members + SMOOTHING * prior) / (answers + SMOOTHING)

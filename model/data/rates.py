"""Of the typed pages in a group, such as those with one value, how many have each type."""

from typing import Any

import numpy as np

from kg.core.snapshot import Floats, Ints
from kg.model.data.labels import Labels
from kg.model.data.sparse import ordered, values_at

# A group of this many typed pages speaks as loudly as the prior.
SMOOTHING = 3


class TypeRates:
    def __init__(self, groups: Any, labels: Labels) -> None:
        """`groups` has a row for each group, and a column for each entity."""
        self.prior = labels.prior
        self.holders = groups @ labels.typed.astype(np.float32)
        self._members = ordered(groups @ labels.positive)
        self._silent = ordered(groups @ labels.unknown)

    def of_pairs(self, groups: Ints, types: Ints) -> tuple[Floats, Floats, Floats]:
        """The smoothed rate, the members, and the pages with an answer."""
        members = values_at(self._members, groups, types)
        answers = self.holders[groups] - values_at(self._silent, groups, types)
        return (members + SMOOTHING * self.prior[types]) / (answers + SMOOTHING), members, answers

"""Of the typed pages in a group, such as those with one value, how many have each type."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.model.data.sparse import ordered, values_at
from kg.model.data.task import Task

# A group of this many typed pages speaks as loudly as the prior.
SMOOTHING = 3


class TypeRates:
    def __init__(self, task: Task, name: str, groups: Callable[[], Any]) -> None:
        """`groups` makes a row for each group, with a column for each entity."""

        def count() -> State:
            matrix, labels = groups(), task.labels
            return {
                "holders": matrix @ labels.typed.astype(np.float32),
                "members": ordered(matrix @ labels.positive),
                "silent": ordered(matrix @ labels.unknown),
            }

        counts, self.prior = task.count(f"rates-by-{name}", count), task.labels.prior
        self.holders, self._members = counts["holders"], counts["members"]
        self._silent = counts["silent"]

    def of_pairs(self, groups: Ints, types: Ints) -> tuple[Floats, Floats, Floats]:
        """The smoothed rate, the members, and the pages with an answer."""
        members = values_at(self._members, groups, types)
        answers = self.holders[groups] - values_at(self._silent, groups, types)
        return (members + SMOOTHING * self.prior[types]) / (answers + SMOOTHING), members, answers

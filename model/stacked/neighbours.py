"""Signals from paths that reach a type through other, typed entities. Each is for given pairs."""

from copy import copy
from typing import Self

import numpy as np

from kg.core.arrays import State
from kg.core.snapshot import Bools, Floats, Ints
from kg.model.data.rates import SMOOTHING, TypeRates
from kg.model.data.sparse import expand, ordered, values_at
from kg.model.data.task import Task
from kg.model.new_pages.neighbourhood import Neighbourhood


class SharedValues:
    """e-v-e2-t: of the pages with one of this page's values, how many have the type?"""

    def __init__(self, task: Task) -> None:
        self._facts = task.pages.facts
        self._rates = TypeRates(task, "value", lambda: task.pages.holders)

    def on(self, new: Neighbourhood) -> Self:
        """The same counts, for pages that are not in the graph."""
        other = copy(self)
        other._facts = new.facts
        return other

    def signals(self, entities: Ints, types: Ints) -> dict[str, Floats]:
        facts, rates = self._facts, self._rates
        first = facts.indptr[entities]
        pair, position = expand(first, facts.indptr[entities + 1] - first)
        shared = rates.holders[facts.indices[position]] > 0
        pair, value = pair[shared], facts.indices[position[shared]]
        rate, members, answers = rates.of_pairs(value, types[pair])
        lift, rarity = np.log(rate / rates.prior[types[pair]]), 1 / np.sqrt(answers + SMOOTHING)
        count = np.bincount(pair, minlength=len(types))

        def total(numbers: Floats | Bools) -> Floats:
            return np.asarray(np.bincount(pair, numbers, len(types)), dtype=np.float64)

        def most(numbers: Floats) -> Floats:
            found = np.zeros(len(types))
            found[count > 0] = np.maximum.reduceat(numbers, (np.cumsum(count) - count)[count > 0])
            return found

        return {
            "value_rate_max": most(rate),
            "value_rate_mean": total(rate) / np.maximum(count, 1),
            "value_rate_rare": total(rate * rarity) / np.maximum(total(rarity), 1e-9),
            "value_lift_sum": total(lift),
            "value_lift_min": -most(-lift),
            "value_paths": total(members > 0) / np.maximum(count, 1),
            "values_shared": count.astype(np.float32),
        }


class LinkedTypes:
    """e-v-REFERS_TO-e2-t, in both directions."""

    def __init__(self, task: Task) -> None:
        def count() -> State:
            links, members = task.pages.links, task.labels.positive
            typed = task.labels.typed.astype(np.float32)
            return {
                name: {"members": ordered(edges @ members), "typed": edges @ typed}
                for name, edges in (("links_to", links), ("linked_from", links.T))
            }

        self._degrees, self._counts = task.pages.degrees, task.count("links", count)

    def on(self, new: Neighbourhood) -> "LinkedTypes":
        return LinkedTypes(new.task)

    def signals(self, entities: Ints, types: Ints) -> dict[str, Floats]:
        signals = {"degree": np.log1p(self._degrees[entities])}
        for name, counts in self._counts.items():
            members, typed = counts["members"], counts["typed"]
            signals[name] = values_at(members, entities, types) / (typed[entities] + 1)
            signals[f"{name}_typed"] = typed[entities]
        return signals

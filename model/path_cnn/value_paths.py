"""e-v-e2-t: from each of a page's values to a type, through another entity that has both.

One path stands for all those through its value, and carries their count. A value that leads to no
member gives the broken path e-v-?-t, since that is evidence too.
"""

import numpy as np

from kg.core.snapshot import Floats, Ints, binary, entries
from kg.embed.walks import NOWHERE
from kg.model.data.rates import TypeRates
from kg.model.data.sparse import expand, place_in_group
from kg.model.data.task import Task


class ValuePaths:
    SLOTS = 20
    COUNTS = 13

    def __init__(self, task: Task) -> None:
        self._task = task
        facts, positive = task.pages.facts, task.labels.positive
        self._by_value = TypeRates(task, "value", lambda: task.pages.holders)
        self._by_attribute = TypeRates(task, "attribute", lambda: task.pages.attributes.T)
        self._refers_to_member = binary(task.snapshot.refers_to @ positive)
        members, types = positive.nonzero()
        member, position = expand(facts.indptr[members], np.diff(facts.indptr)[members])
        ends = facts.indices[position].astype(np.int64) * len(task.types) + types[member]
        self._ends, first = np.unique(ends, return_index=True)
        self._witnesses = np.append(members[member[first]], NOWHERE)

    def __call__(self, entities: Ints, types: Ints) -> tuple[Ints, Ints, Floats]:
        """Each path's pair, nodes and counts. A pair's most telling paths come first."""
        task, snapshot = self._task, self._task.snapshot
        facts, offsets = task.pages.facts, snapshot.offsets
        sizes = np.diff(facts.indptr)[entities]
        pair, position = expand(facts.indptr[entities], sizes)
        value, type_ = facts.indices[position], types[pair]
        prior = task.labels.prior[type_]
        rate, members, answers = self._by_value.of_pairs(value, type_)
        attribute_rate, _, _ = self._by_attribute.of_pairs(snapshot.value_attribute[value], type_)
        lift, attribute_lift = np.log(rate / prior), np.log(attribute_rate / prior)
        order = np.lexsort((-attribute_lift, -lift, pair))
        order = order[place_in_group(pair[order]) < self.SLOTS]
        counts = [
            lift,
            4 * rate - 1,
            np.log1p(members) / 2,
            np.log1p(answers) / 3,
            members == 0,
            answers == 0,
            attribute_lift,
            4 * attribute_rate - 1,
            entries(self._refers_to_member, value, type_),
            np.log(prior) / 2 + 2,
            np.log1p(sizes[pair]) - 2,
            2 * np.log1p(task.pages.degrees[entities])[pair] - 4,
            np.ones(len(pair)),
        ]
        other = self._witnesses[
            np.searchsorted(self._ends, value * np.int64(len(task.types)) + type_)
        ]
        nodes = [
            entities[pair] + offsets["E"],
            value + offsets["V"],
            np.where(members > 0, other + offsets["E"], NOWHERE),
            task.types[type_] + offsets["T"],
        ]
        return pair[order], np.column_stack(nodes)[order], np.column_stack(counts)[order]

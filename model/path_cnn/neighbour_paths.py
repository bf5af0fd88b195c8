"""e-v-e2-t, where e2 is one of the typed pages that share the most with e.

The paths of single values miss what two values say together, and these do not.
"""

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from kg.core.snapshot import Floats, Ints, entries
from kg.embed.walks import NOWHERE
from kg.model.data.sparse import place_in_group
from kg.model.data.task import Task
from kg.model.data.vocabulary import unit_rows

_NEIGHBOURS = 50


class NeighbourPaths:
    SLOTS = 3
    COUNTS = 7

    def __init__(self, task: Task) -> None:
        self._task = task
        present = csr_array(hstack([task.pages.facts, task.pages.attributes], format="csr"))
        holders = present[task.typed].sum(axis=0)
        rarity = np.log1p(len(task.typed) / np.maximum(holders, 1)) * (holders > 1)
        self._rows = unit_rows(csr_array(present @ diags_array(rarity.astype(np.float32))))
        self._typed_by_feature = csr_array(self._rows[task.typed].T)

    def __call__(self, entities: Ints, types: Ints) -> tuple[Ints, Ints, Floats]:
        """Each path's pair, nodes and counts. A pair's nearest members come first."""
        task, offsets = self._task, self._task.snapshot.offsets
        pages, page = np.unique(entities, return_inverse=True)
        others, values, closeness = self._nearest(pages)
        others, values, closeness = others[page], values[page], closeness[page]
        labelled = entries(task.labels.positive, others.ravel(), np.repeat(types, others.shape[1]))
        is_member = labelled.reshape(others.shape) * closeness > 0
        pair, rank = is_member.nonzero()
        kept = place_in_group(pair) < self.SLOTS
        pair, rank = pair[kept], rank[kept]

        def vote(power: int) -> Floats:
            weights = (closeness / np.maximum(closeness[:, :1], 1e-9)) ** power
            return np.asarray((weights * is_member).sum(axis=1) / (weights.sum(axis=1) + 0.1))[pair]

        prior = task.labels.prior[types[pair]]
        counts = [
            4 * closeness[pair, rank] - 2,
            np.log1p(rank) - 2,
            4 * vote(2) - 1,
            4 * vote(8) - 1,
            np.log(vote(2) / prior + 0.1),
            np.log(prior) / 2 + 2,
            np.ones(len(pair)),
        ]
        nodes = [
            entities[pair] + offsets["E"],
            values[pair, rank],
            others[pair, rank] + offsets["E"],
            task.types[types[pair]] + offsets["T"],
        ]
        return pair, np.column_stack(nodes), np.column_stack(counts)

    def _nearest(self, pages: Ints) -> tuple[Ints, Ints, Floats]:
        """Each page's neighbours, the rarest value that each shares with it, and how near it is."""
        snapshot = self._task.snapshot
        similarity = (self._rows[pages] @ self._typed_by_feature).toarray()
        nearest = np.argsort(-similarity, axis=1, kind="stable")[:, :_NEIGHBOURS]
        others = self._task.typed[nearest]
        shared = self._rows[np.repeat(pages, others.shape[1])].multiply(self._rows[others.ravel()])
        shared = csr_array(shared)[:, : len(snapshot.values)]
        values = np.full(others.size, NOWHERE)
        if shared.nnz:
            rarest = shared.argmax(axis=1).ravel() + snapshot.offsets["V"]
            values = np.where(shared.sum(axis=1) > 0, rarest, NOWHERE)
        return others, values.reshape(others.shape), np.take_along_axis(similarity, nearest, axis=1)

"""The first level: models that learn types from the rows of typed pages."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.special import expit

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.model.data.labels import Labels
from kg.model.data.nearest import nearest_types
from kg.model.data.sparse import ordered, values_at
from kg.model.stacked.perceptron import Regime, Targets, fit_perceptron, perceptron_logits
from kg.model.stacked.ridge import GROUP, fit_ridge
from kg.model.stacked.views import JOINED, Rows, with_joined

_PENALTY = 1.0
_PENALTY_OF_VIEW = 1.5
# A ridge costs as much for a rare type as for a common one, so only the commonest get one.
_RIDGE_TARGETS = 1_400_000
_MOST_RIDGES = 128
# Text repeats itself, so it bears more dropout than facts do, and is learned sooner.
_REGIMES = {
    "all": Regime(epochs=12, features_kept=0.6, most_pages_seen=110_000),
    "graph": Regime(epochs=20, features_kept=0.9, most_pages_seen=170_000),
}


def types_with_ridges(labels: Labels, pages: int) -> Ints:
    count = min(max(_RIDGE_TARGETS // pages // GROUP, 1) * GROUP, _MOST_RIDGES)
    return np.sort(np.argsort(-labels.prior, kind="stable")[:count])


class Learners:
    def __init__(self, rows: Rows, learned: State) -> None:
        self.rows = rows
        self.members: csr_array = learned["members"]
        self._learned = learned

    @classmethod
    def fit(
        cls, rows: Rows, entities: Ints, shortlists: Ints, labels: Labels, common: Ints, seed: int
    ) -> "Learners":
        """`common` are the types that get ridges."""
        targets, known = labels.of_types(common).targets(entities)
        ridges = {
            view: fit_ridge(matrix, targets, known, _PENALTY if view == "all" else _PENALTY_OF_VIEW)
            for view, matrix in rows.items()
        }
        pairs = np.repeat(entities, shortlists.shape[1]), shortlists.ravel()
        truth, known = (
            ask(*pairs).reshape(shortlists.shape).astype(np.float32)
            for ask in (labels.truth, labels.known)
        )
        listed = Targets(shortlists, truth, known)
        # The odds start where they are on shortlists, which for a rare type is far above its prior.
        times, hits = (np.bincount(pairs[1], w.ravel(), len(labels.prior)) for w in (known, truth))
        learned = {
            "common": common,
            "ridges": ridges,
            "perceptrons": {
                view: fit_perceptron(
                    rows[view], listed, (hits + labels.prior) / (times + 1), _REGIMES[view], seed
                )
                for view in JOINED
            },
            "members": labels.positive[entities],
            "prior": labels.prior,
        }
        return cls(rows, learned)

    @cached_property
    def _weights(self) -> dict[str, Floats]:
        ridges = self._learned["ridges"]
        return {view: self.rows[view].T @ ridge["dual"] for view, ridge in ridges.items()}

    @cached_property
    def _ridge_of_type(self) -> Ints:
        columns = np.full(len(self._learned["prior"]), -1)
        columns[self._learned["common"]] = np.arange(len(self._learned["common"]))
        return columns

    @cached_property
    def _companions(self) -> tuple[csr_array, Floats]:
        """Row t: how often the members of t have each other type, and the prior's weight."""
        together = csr_array(self.members.T @ self.members)
        share = 1 / (together.diagonal() + 1)
        return ordered(diags_array(share) @ (together - diags_array(together.diagonal()))), share

    def signals(self, rows: Rows, similarity: csr_array, types: Ints) -> dict[str, Floats]:
        """Each has a row for each page, and a column for each of its `types`."""
        learned, prior = self._learned, self._learned["prior"][types]
        columns, signals = self._ridge_of_type[types], {}
        for view, weights in self._weights.items():
            scores = rows[view] @ weights + learned["ridges"][view]["bias"]
            signals[f"ridge_{view}"] = np.take_along_axis(scores, columns, axis=1) * (columns >= 0)
        for view, weights in learned["perceptrons"].items():
            signals[f"perceptron_{view}"] = perceptron_logits(weights, rows[view], types)
        signals |= nearest_types(similarity, self.members, learned["prior"], types)
        belief = np.mean([expit(signals[f"perceptron_{view}"]) for view in JOINED], axis=0)
        companions = self._companions_of(belief, types)
        return signals | {
            "belief": belief,
            "belief_gap": belief - belief.max(axis=1, keepdims=True),
            "belief_rank": np.log1p((-belief).argsort(axis=1).argsort(axis=1)),
            "belief_max": belief.max(axis=1, keepdims=True),
            "belief_sum": belief.sum(axis=1, keepdims=True),
            "companions": companions,
            "companions_lift": np.log((companions + 1e-3) / (prior + 1e-3)),
            "has_ridge": (columns >= 0).astype(np.float32),
            "prior": np.log(prior),
        }

    def _companions_of(self, belief: Floats, types: Ints) -> Floats:
        (rates, share), prior = self._companions, self._learned["prior"]
        weights = belief**2 / np.maximum((belief**2).sum(axis=1, keepdims=True), 1e-9)
        starts = np.arange(len(types) + 1) * types.shape[1]
        believed = csr_array((weights.ravel(), types.ravel(), starts), (len(types), len(prior)))
        rows = np.repeat(np.arange(len(types)), types.shape[1])
        found = values_at(ordered(believed @ rates), rows, types.ravel()).reshape(types.shape)
        return np.asarray(found + (believed @ share)[:, None] * prior[types])

    def state(self) -> State:
        rows = {view: matrix for view, matrix in self.rows.items() if view not in JOINED}
        return {"rows": rows, "learned": self._learned}

    @classmethod
    def restore(cls, state: State) -> "Learners":
        return cls(with_joined(state["rows"]), state["learned"])

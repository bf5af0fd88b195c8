"""The first level: models that learn types from the rows of typed pages."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from cypher.snapshot import Floats, Ints
from model.interface import State
from model.labels import Labels
from model.stacked.neighbours import nearest_types
from model.stacked.perceptron import Regime, fit_perceptron, perceptron_logits
from model.stacked.ridge import fit_ridge
from model.stacked.views import JOINED, Rows, with_joined

_PENALTY = 1.0
_PENALTY_OF_VIEW = 1.5
# Text repeats itself, so it bears more dropout than facts do, and is learned sooner.
_REGIMES = {
    "all": Regime(epochs=12, features_kept=0.6),
    "graph": Regime(epochs=20, features_kept=0.9),
}


class Learners:
    def __init__(self, rows: Rows, learned: State) -> None:
        self._rows = rows
        self._learned = learned

    @classmethod
    def fit(cls, rows: Rows, entities: Ints, labels: Labels, seed: int) -> "Learners":
        targets, known = labels.targets(entities)
        ridges = {
            view: fit_ridge(matrix, targets, known, _PENALTY if view == "all" else _PENALTY_OF_VIEW)
            for view, matrix in rows.items()
        }
        learned = {
            "ridges": ridges,
            "perceptrons": {
                view: fit_perceptron(rows[view], targets, known, _REGIMES[view], seed)
                for view in JOINED
            },
            "members": labels.positive[entities],
            "prior": labels.prior,
        }
        return cls(rows, learned)

    @cached_property
    def _weights(self) -> dict[str, Floats]:
        ridges = self._learned["ridges"]
        return {view: self._rows[view].T @ ridge["dual"] for view, ridge in ridges.items()}

    @cached_property
    def _by_feature(self) -> csr_array:
        return csr_array(self._rows["all"].T)

    @cached_property
    def _companions(self) -> Floats:
        """Row t: how often the members of t have each other type."""
        members = self._learned["members"]
        together = (members.T @ members).toarray()
        sizes = together.diagonal().copy()
        np.fill_diagonal(together, 0)
        rates: Floats = (together + self._learned["prior"]) / (sizes[:, None] + 1)
        return rates

    def signals(self, rows: Rows) -> dict[str, Floats]:
        learned, prior = self._learned, self._learned["prior"]
        signals = {
            f"ridge_{view}": rows[view] @ weights + learned["ridges"][view]["bias"]
            for view, weights in self._weights.items()
        }
        for view, weights in learned["perceptrons"].items():
            signals[f"perceptron_{view}"] = perceptron_logits(weights, rows[view])
        similarity = (rows["all"] @ self._by_feature).toarray()
        signals |= nearest_types(similarity, learned["members"], prior)
        belief = np.mean([expit(signals[f"perceptron_{view}"]) for view in JOINED], axis=0)
        weights = belief**2 / np.maximum((belief**2).sum(axis=1, keepdims=True), 1e-9)
        companions = weights @ self._companions
        return signals | {
            "belief": belief,
            "belief_gap": belief - belief.max(axis=1, keepdims=True),
            "belief_rank": np.log1p((-belief).argsort(axis=1).argsort(axis=1)),
            "belief_max": belief.max(axis=1, keepdims=True),
            "belief_sum": belief.sum(axis=1, keepdims=True),
            "companions": companions,
            "companions_lift": np.log((companions + 1e-3) / (prior + 1e-3)),
            "prior": np.log(prior)[None, :],
        }

    def state(self) -> State:
        rows = {view: matrix for view, matrix in self._rows.items() if view not in JOINED}
        return {"rows": rows, "learned": self._learned}

    @classmethod
    def restore(cls, state: State) -> "Learners":
        return cls(with_joined(state["rows"]), state["learned"])

"""The second level: logistic regression on a pair's signals, corrected by boosted trees.

The regression carries a small graph, where trees have too little to learn from.
"""

from typing import Any

import lightgbm
import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from kg.core.arrays import State
from kg.core.progress import progress
from kg.core.snapshot import Bools, Floats, Ints
from kg.core.threads import in_threads

# Beyond this, two members do as well as five.
AMPLE_ROWS = 300_000
_MOST_ROWS_FOR_REGRESSION = 60_000
_FEWEST_ROWS_FOR_TREES = 2000
_ROWS_AT_ONCE = 4096
_MOST_ROUNDS = 400
# Of the wrong pairs that the regression rates below this, trees see a weighted sample.
_EASY = 0.05
_LEAST_KEPT = 0.1
# Below these log-odds, one member's opinion will do.
_HOPELESS = -5
_TREES = {
    "objective": "binary",
    "learning_rate": 0.06,
    "num_leaves": 63,
    "min_data_in_leaf": 60,
    "feature_fraction": 0.5,
    "bagging_fraction": 0.7,
    "bagging_freq": 1,
    "lambda_l2": 20,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    # Folds run side by side. LightGBM's own threads are ten times slower on a busy machine.
    "num_threads": 1,
    "verbosity": -1,
}


class Combiner:
    """One member for each fold. A page that none has seen gets their mean."""

    def __init__(self, members: dict[str, State]) -> None:
        self.members = members
        self._boosters = {
            fold: lightgbm.Booster(model_str=member["trees"])
            for fold, member in members.items()
            if member["trees"]
        }

    @classmethod
    def fit(cls, signals: Floats, truth: Bools, known: Bools, folds: Ints, seed: int) -> "Combiner":
        draws = np.random.default_rng(seed).random(len(truth))

        def fit_member(fold: int, rounds: int | None) -> tuple[State, int | None]:
            train, check = (np.flatnonzero(known & side) for side in (folds != fold, folds == fold))
            sample = train[:: 1 + len(train) // _MOST_ROWS_FOR_REGRESSION]
            member = _fit_regression(signals[sample], truth[sample]) | {"trees": ""}
            if len(train) < _FEWEST_ROWS_FOR_TREES or not len(check):
                return member, None
            logits = _linear(member, signals)
            kept = np.where(truth, 1, np.clip(expit(logits) / _EASY, _LEAST_KEPT, 1))
            sets = [
                lightgbm.Dataset(signals[r], truth[r], weight=1 / kept[r], init_score=logits[r])
                for r in (rows[draws[rows] < kept[rows]] for rows in (train, check))
            ]
            booster = _fit_trees(*sets, rounds=rounds, seed=seed)
            return member | {"trees": booster.model_to_string()}, booster.best_iteration

        names = np.unique(folds).tolist()
        # With ample rows, what stopping early gives away about a fold is too little to matter.
        leaders = names if len(truth) > AMPLE_ROWS else names[:1]
        fitted = list(in_threads(fit_member, [(fold, None) for fold in leaders]))
        others = [(fold, fitted[0][1]) for fold in names[len(leaders) :]]
        fitted += progress(in_threads(fit_member, others), "Combining signals", len(others))
        return cls({str(fold): member for fold, (member, _) in zip(names, fitted, strict=True)})

    def held_out(self, signals: Floats, folds: Ints) -> Floats:
        scores = np.zeros(len(signals), dtype=np.float32)

        def fill(fold: int) -> None:
            scores[folds == fold] = expit(self._logits(str(fold), signals[folds == fold]))

        list(in_threads(fill, zip(np.unique(folds))))
        return scores

    def __call__(self, signals: Floats) -> Floats:
        first, *others = self.members
        logits = self._logits(first, signals)
        open_ = logits > _HOPELESS
        logits[open_] += sum(in_threads(self._logits, [(f, signals[open_]) for f in others]))
        logits[open_] /= len(self.members)
        return np.asarray(expit(logits), dtype=np.float32)

    def _logits(self, fold: str, signals: Floats) -> Floats:
        logits = _linear(self.members[fold], signals)
        if fold in self._boosters and len(signals):
            trees = self._boosters[fold].predict(signals, raw_score=True, num_threads=1)
            logits += np.asarray(trees)
        return logits


def _expanded(signals: Floats) -> Floats:
    return np.hstack([signals, np.copysign(np.sqrt(np.abs(signals)), signals)])


def _standardised(member: State, signals: Floats) -> Floats:
    return np.asarray(np.clip((_expanded(signals) - member["mean"]) / member["scale"], -8, 8))


def _linear(member: State, signals: Floats) -> Floats:
    parts = np.split(signals, range(_ROWS_AT_ONCE, len(signals), _ROWS_AT_ONCE))
    # Not by BLAS, whose rounding depends on its number of threads.
    sums = (np.einsum("ij,j->i", _standardised(member, part), member["weights"]) for part in parts)
    return np.asarray(np.concatenate(list(sums)) + member["bias"])


def _fit_regression(signals: Floats, truth: Bools) -> State:
    width = 2 * signals.shape[1]
    if truth.all() or not truth.any():
        bias = logit((truth.sum() + 0.5) / (len(truth) + 1))
        return {"mean": 0.0, "scale": 1.0, "weights": np.zeros(width), "bias": float(bias)}
    expanded = _expanded(signals)
    member: State = {"mean": expanded.mean(axis=0), "scale": expanded.std(axis=0) + 1e-3}
    regression = LogisticRegression(C=0.05, solver="newton-cholesky")
    regression.fit(_standardised(member, signals).astype(np.float64), truth)
    weights = regression.coef_[0].astype(np.float32)
    return member | {"weights": weights, "bias": float(regression.intercept_[0])}


def _fit_trees(train: Any, check: Any, *, rounds: int | None, seed: int) -> lightgbm.Booster:
    """The first fold finds the number of rounds, so the others' scores owe their folds nothing."""
    settings = _TREES | {"seed": seed}
    if rounds:
        return lightgbm.train(settings, train, rounds)
    stop = lightgbm.early_stopping(25, verbose=False)
    return lightgbm.train(settings, train, _MOST_ROUNDS, valid_sets=[check], callbacks=[stop])

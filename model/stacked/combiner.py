"""The second level: logistic regression on a pair's signals, corrected by boosted trees.

The regression carries a small graph, where trees have too little to learn from.
"""

from typing import Any

import lightgbm
import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from cypher.progress import progress
from cypher.snapshot import Bools, Floats, Ints
from model.interface import State

_MOST_ROWS_FOR_REGRESSION = 100_000
_FEWEST_ROWS_FOR_TREES = 2000
_MOST_ROUNDS = 400
_TREES = {
    "objective": "binary",
    "learning_rate": 0.06,
    "num_leaves": 63,
    "min_data_in_leaf": 100,
    "feature_fraction": 0.5,
    "bagging_fraction": 0.7,
    "bagging_freq": 1,
    "lambda_l2": 20,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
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
        members: dict[str, State] = {}
        rounds = None
        for fold in progress(np.unique(folds), "Combining signals", total=len(set(folds))):
            train, check = known & (folds != fold), known & (folds == fold)
            member = _fit_regression(signals[train], truth[train]) | {"trees": ""}
            if train.sum() >= _FEWEST_ROWS_FOR_TREES and check.any():
                sets = [
                    lightgbm.Dataset(signals[r], truth[r], init_score=_linear(member, signals[r]))
                    for r in (train, check)
                ]
                booster = _fit_trees(*sets, rounds=rounds, seed=seed)
                rounds = rounds or booster.best_iteration
                member["trees"] = booster.model_to_string()
            members[str(fold)] = member
        return cls(members)

    def held_out(self, signals: Floats, folds: Ints) -> Floats:
        scores = np.zeros(len(signals), dtype=np.float32)
        for fold in np.unique(folds):
            scores[folds == fold] = expit(self._logits(str(fold), signals[folds == fold]))
        return scores

    def __call__(self, signals: Floats) -> Floats:
        logits = np.mean([self._logits(fold, signals) for fold in self.members], axis=0)
        return np.asarray(expit(logits), dtype=np.float32)

    def _logits(self, fold: str, signals: Floats) -> Floats:
        logits = _linear(self.members[fold], signals)
        if fold in self._boosters:
            logits += np.asarray(self._boosters[fold].predict(signals, raw_score=True))
        return logits


def _expanded(signals: Floats) -> Floats:
    return np.hstack([signals, np.sign(signals) * np.sqrt(np.abs(signals))])


def _standardised(member: State, signals: Floats) -> Floats:
    return np.asarray(np.clip((_expanded(signals) - member["mean"]) / member["scale"], -8, 8))


def _linear(member: State, signals: Floats) -> Floats:
    return np.asarray(_standardised(member, signals) @ member["weights"] + member["bias"])


def _fit_regression(signals: Floats, truth: Bools) -> State:
    step = 1 + len(truth) // _MOST_ROWS_FOR_REGRESSION
    signals, truth = signals[::step], truth[::step]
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

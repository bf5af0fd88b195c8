"""The second level: a small MLP on a pair's signals, with biases for its type.

A linear path beside the hidden layer carries a small graph, where there is little to learn from.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import njit
from scipy.sparse import csc_array
from scipy.special import expit, logit

from kg.core.arrays import State
from kg.core.snapshot import Bools, Floats, Ints
from kg.core.threads import in_threads

_UNITS = 64
_BATCH = 256
_EPOCHS, _STEPS = 20, (400, 3000)
_RATE = 0.005
# Divided by the number of pairs.
_PENALTIES = {"hidden": 30, "output": 30, "of_type": 3}
# Most pairs are plainly wrong. Those are drawn less often, and then weigh more.
_EASY, _LEAST_DRAWN = 0.1, 0.15
_ROWS_AT_ONCE = 4096
_MOST_ROWS_TO_SCALE = 20_000


@dataclass(frozen=True)
class PairTable:
    """Each has a row for each pair."""

    signals: Floats
    types: Ints
    rough: Floats  # a first guess at the chance that it is true
    truth: Bools
    known: Bools
    folds: Ints


class Combiner:
    """One member for each fold. A page that none has seen gets their mean."""

    def __init__(self, members: dict[str, State]) -> None:
        self.members = members

    @classmethod
    def fit(cls, examples: PairTable, types: int, seed: int) -> "Combiner":
        names = np.unique(examples.folds).tolist()
        jobs = [(examples, examples.known & (examples.folds != n), types, seed + n) for n in names]
        return cls(dict(zip(map(str, names), in_threads(_fit, jobs), strict=True)))

    def held_out(self, examples: PairTable) -> Floats:
        scores = np.zeros(len(examples.types), dtype=np.float32)

        def fill(fold: int) -> None:
            rows, member = np.flatnonzero(examples.folds == fold), self.members[str(fold)]
            for some in np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE)):
                inputs = _inputs(member, examples.signals[some])
                scores[some] = expit(_forward(member, inputs, examples.types[some])[1])

        list(in_threads(fill, zip(np.unique(examples.folds))))
        return scores

    def __call__(self, signals: Floats, types: Ints) -> Floats:
        # In double precision, as BLAS rounds a row by its place among the others.
        logits = [
            _forward(member, _inputs(member, signals).astype(np.float64), types)[1]
            for member in self.members.values()
        ]
        return np.asarray(expit(np.mean(logits, axis=0)), dtype=np.float32)


def _expanded(signals: Floats) -> Floats:
    signals = signals.astype(np.float32, copy=False)
    return np.hstack([signals, np.copysign(np.sqrt(np.abs(signals)), signals)])


def _inputs(member: State, signals: Floats) -> Floats:
    inputs = _expanded(signals)
    inputs -= member["mean"]
    inputs /= member["scale"]
    return np.asarray(inputs.clip(-8, 8, out=inputs))


def _forward(member: State, inputs: Floats, types: Ints) -> tuple[Floats, Floats]:
    """The first unit has no rectifier, and so is the linear path."""
    hidden = inputs @ member["hidden"] + member["bias"] + member["of_type"][types]
    np.maximum(hidden[:, 1:], 0, out=hidden[:, 1:])
    return hidden, hidden @ member["output"]


def _fit(examples: PairTable, usable: Bools, types: int, seed: int) -> State:
    random, rows = np.random.default_rng(seed), np.flatnonzero(usable)
    truth, width = examples.truth[rows], 2 * examples.signals.shape[1]
    weights = {
        "hidden": np.zeros((width, _UNITS), np.float32),
        "bias": np.zeros(_UNITS, np.float32),
        "output": np.eye(1, _UNITS, dtype=np.float32)[0],
        "of_type": np.zeros((types, _UNITS), np.float32),
    }
    weights["bias"][0] = logit((truth.sum() + 0.5) / (len(truth) + 1))
    if truth.all() or not truth.any():
        return weights | {"mean": 0.0, "scale": 1.0}
    weights["hidden"][:, 1:] = random.normal(0, 0.5 / width**0.5, (width, _UNITS - 1))
    weights["output"][1:] = random.normal(0, 0.05, _UNITS - 1)
    sample = _expanded(examples.signals[rows[:: 1 + len(rows) // _MOST_ROWS_TO_SCALE]])
    member = weights | {"mean": sample.mean(axis=0), "scale": sample.std(axis=0) + 1e-3}

    chances = np.where(truth, 1, np.clip(examples.rough[rows] / _EASY, _LEAST_DRAWN, 1))
    steps = int(np.clip(_EPOCHS * chances.sum() // _BATCH, *_STEPS))
    drawn = chances.cumsum(dtype=np.float64)
    drawn = drawn.searchsorted(np.linspace(0, drawn[-1], steps * _BATCH, endpoint=False), "right")
    shares = (chances.mean() / chances / _BATCH).astype(np.float32)
    adam = _Adam(weights, {name: penalty / len(rows) for name, penalty in _PENALTIES.items()})
    ones, places = np.ones(_BATCH, np.float32), np.arange(_BATCH + 1)
    for step, batch in enumerate(random.permutation(drawn).reshape(steps, _BATCH)):
        inputs, own = _inputs(member, examples.signals[rows[batch]]), examples.types[rows[batch]]
        hidden, logits = _forward(member, inputs, own)
        errors = (expit(logits) - truth[batch]) * shares[batch]
        back = errors[:, None] * weights["output"] * (hidden != 0)
        of_type = csc_array((ones, own, places), (types, _BATCH)) @ back
        gradients = (inputs.T @ back, back.sum(axis=0), errors @ hidden, of_type)
        adam.step(gradients, _RATE * (1 - step / steps))
    return member


class _Adam:
    def __init__(self, weights: dict[str, Floats], penalties: dict[str, float]) -> None:
        self._steps = 0
        flat = {name: own.reshape(-1) for name, own in weights.items()}
        self._parts = [
            (own, np.zeros((2, len(own)), np.float32), np.float32(penalties.get(name, 0)))
            for name, own in flat.items()
        ]

    def step(self, gradients: tuple[Floats, ...], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for gradient, part in zip(gradients, self._parts, strict=True):
            _update(*part, gradient.ravel(), np.float32(rate))


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _update(weights: Floats, moments: Floats, penalty: Any, gradient: Floats, rate: Any) -> None:
    mean, square = moments[0], moments[1]
    for place in range(len(weights)):
        slope = gradient[place] + penalty * weights[place]
        # The addend keeps what only decays from becoming subnormal, which is slow.
        mean[place] += np.float32(0.1) * (slope - mean[place]) + np.float32(1e-15)
        square[place] += np.float32(0.01) * (slope * slope - square[place]) + np.float32(1e-15)
        weights[place] -= rate * mean[place] / (np.sqrt(square[place]) + np.float32(1e-6))

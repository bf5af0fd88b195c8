"""The second level: a small MLP on a pair's signals, with biases for its type.

A linear path beside the hidden layer carries a small graph, where there is little to learn from.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from kg.core.arrays import State
from kg.core.snapshot import Bools, Floats, Ints
from kg.core.threads import in_threads

_UNITS = 64
_BATCH = 256
_EPOCHS, _STEPS = 12, (400, 1500)
_RATE = 0.005
# Divided by the number of pairs.
_PENALTY, _TYPE_PENALTY = 30, 3
# Most pairs are plainly wrong. Those are drawn less often, and then weigh more.
_EASY, _LEAST_DRAWN = 0.1, 0.15
_ROWS_AT_ONCE = 4096
_MOST_ROWS_TO_SCALE = 20_000


@dataclass(frozen=True)
class Examples:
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
    def fit(cls, examples: Examples, types: int, seed: int) -> "Combiner":
        names = np.unique(examples.folds).tolist()
        jobs = [(examples, examples.known & (examples.folds != n), types, seed + n) for n in names]
        return cls(dict(zip(map(str, names), in_threads(_fit, jobs), strict=True)))

    def held_out(self, examples: Examples) -> Floats:
        scores = np.zeros(len(examples.types), dtype=np.float32)

        def fill(fold: int) -> None:
            rows, member = np.flatnonzero(examples.folds == fold), self.members[str(fold)]
            scores[rows] = expit(_logits(member, examples.signals, examples.types, rows))

        list(in_threads(fill, zip(np.unique(examples.folds))))
        return scores

    def __call__(self, signals: Floats, types: Ints) -> Floats:
        rows = np.arange(len(types))
        logits = [_logits(member, signals, types, rows) for member in self.members.values()]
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


def _logits(member: State, signals: Floats, types: Ints, rows: Ints) -> Floats:
    parts = np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
    return np.concatenate(
        [_forward(member, _inputs(member, signals[r]), types[r])[1] for r in parts]
    )


def _fit(examples: Examples, usable: Bools, types: int, seed: int) -> State:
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
    drawn = np.repeat(
        np.arange(len(rows)),
        random.multinomial(steps * _BATCH, chances / chances.sum(dtype=np.float64) * (1 - 1e-6)),
    )
    shares = (chances.mean() / chances / _BATCH).astype(np.float32)
    adam = _Adam(
        weights,
        {
            "hidden": _PENALTY / len(rows),
            "output": _PENALTY / len(rows),
            "of_type": _TYPE_PENALTY / len(rows),
        },
    )
    for step, batch in enumerate(random.permutation(drawn).reshape(steps, _BATCH)):
        inputs, own = _inputs(member, examples.signals[rows[batch]]), examples.types[rows[batch]]
        hidden, logits = _forward(member, inputs, own)
        errors = (expit(logits) - truth[batch]) * shares[batch]
        back = errors[:, None] * weights["output"] * (hidden != 0)
        of_type = np.zeros_like(weights["of_type"])
        np.add.at(of_type, own, back)
        gradients = (inputs.T @ back, back.sum(axis=0), errors @ hidden, of_type)
        adam.step(gradients, _RATE * (1 - step / steps))
    return member


class _Adam:
    def __init__(self, weights: dict[str, Floats], penalties: dict[str, float]) -> None:
        self._steps = 0
        self._parts = [
            (own, penalties.get(name, 0), np.zeros_like(own), np.zeros_like(own))
            for name, own in weights.items()
        ]

    def step(self, gradients: tuple[Floats, ...], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for gradient, (own, penalty, mean, square) in zip(gradients, self._parts, strict=True):
            gradient += penalty * own
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            own -= rate * mean / (np.sqrt(square) + 1e-6)

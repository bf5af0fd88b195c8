"""An MLP with one hidden layer, through which related types share what they learn.

It is compiled with Numba because a step touches only a page's features and shortlisted types.
In torch or NumPy, gathering and merging those rows takes most of the time.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import njit
from scipy.sparse import csr_array
from scipy.special import logit

from kg.core.snapshot import Bools, Floats, Ints
from kg.model.data.sparse import Parts, parts

_BATCH = 128
_FEWEST_STEPS = 150
_EPOCHS = (3, 40)
_UNITS = (128, 256)
_WEIGHTS = 20_000_000
_FEATURE_RATE = 0.1
_OUTPUT_RATE = 0.04
# A wrong type that was last rated below this is visited one time in four, at four times the weight.
_EASY = 0.01
# A smaller error is not worth its update.
_NEGLIGIBLE = 1e-3
# Adagrad's sums start here.
_FEATURE_FLOOR, _OUTPUT_FLOOR = 1e-4, 1e-3

Weights = dict[str, Floats]


@dataclass(frozen=True, kw_only=True)
class Regime:
    epochs: int
    features_kept: float  # by dropout
    # Many pages need fewer epochs.
    most_pages_seen: int


@dataclass(frozen=True)
class Targets:
    """Each has a row for each page, and a column for each place on its shortlist."""

    types: Ints
    truth: Bools
    known: Bools


def fit_mlp(
    rows: csr_array, seen: Ints, targets: Targets, prior: Floats, regime: Regime, seed: int
) -> Weights:
    """On the rows `seen`, by Adagrad, with dropout of features and of half the units.
    Only known targets count."""
    random = np.random.default_rng(seed)
    count, features = len(seen), rows.shape[1]
    units = int(np.clip(_WEIGHTS // max(features, 1), *_UNITS)) // 16 * 16
    units //= 2 if features * units > 2 * _WEIGHTS else 1
    weights = {
        "features": np.zeros((features, units), np.float32),
        "hidden_bias": np.full(units, 0.1, np.float32),
        "output": random.normal(0, 0.1, (len(prior), units)).astype(np.float32),
        "output_bias": logit(prior).astype(np.float32),
    }
    epochs = min(regime.epochs, regime.most_pages_seen // max(count, 1))
    epochs = np.clip(max(epochs, _FEWEST_STEPS * _BATCH // max(count, 1)), *_EPOCHS)
    order = np.concatenate([random.permutation(seen) for _ in range(epochs)])
    answers = (targets.types, targets.truth, targets.known)
    state = random.integers(1, 2**63, 1).astype(np.uint64)
    _train(parts(rows), answers, order, tuple(weights.values()), regime.features_kept, state)
    return weights


def mlp_logits(weights: Weights, rows: csr_array, types: Ints) -> Floats:
    hidden = np.maximum(rows @ weights["features"] + weights["hidden_bias"], 0).astype(np.float32)
    logits: Floats = _outputs(hidden, weights["output"], types) + weights["output_bias"][types]
    return logits


@njit(cache=True, nogil=True, fastmath=True)
def _outputs(hidden: Floats, output: Floats, types: Ints) -> Floats:
    logits = np.empty(types.shape, np.float32)
    for row in range(len(types)):
        for place in range(types.shape[1]):
            logits[row, place] = _dot(hidden, row, output, types[row, place])
    return logits


@njit(cache=True, inline="always", fastmath=True)
def _dot(first: Floats, i: int, second: Floats, j: int) -> Any:
    total = np.float32(0)
    for unit in range(first.shape[1]):
        total += first[i, unit] * second[j, unit]
    return total


@njit(cache=True, inline="always", fastmath=True)
def _add(target: Floats, i: int, scale: Any, source: Floats, j: int) -> None:
    for unit in range(target.shape[1]):
        target[i, unit] += scale * source[j, unit]


@njit(cache=True, inline="always")
def _draw(state: Any) -> Any:
    """The next state of xorshift64."""
    state ^= state << np.uint64(13)
    state ^= state >> np.uint64(7)
    return state ^ (state << np.uint64(17))


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _adagrad(weights: Floats, squares: Floats, gradient: Floats, rate: Any) -> None:
    for position in range(len(weights)):
        squares[position] += gradient[position] ** 2
        weights[position] -= rate * gradient[position] / np.sqrt(squares[position])
        gradient[position] = 0


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _train(rows: Parts, answers: Any, order: Ints, weights: Any, kept: float, seed: Any) -> None:
    (indptr, indices, data), (types, truth, known) = rows, answers
    features, hidden_bias, output, output_bias = weights
    units, state, threshold = len(hidden_bias), seed[0], np.uint64(kept * 2.0**32)
    feature_squares = np.full(len(features), _FEATURE_FLOOR, np.float32)
    hidden_squares = np.full_like(hidden_bias, _OUTPUT_FLOOR)
    output_squares = np.full_like(output, _OUTPUT_FLOOR)
    bias_squares = np.full_like(output_bias, _OUTPUT_FLOOR)
    hidden_gradient, bias_gradient = np.zeros_like(hidden_bias), np.zeros_like(output_bias)
    output_gradient, touched = np.zeros_like(output), np.zeros(len(output), np.bool_)
    hidden, gate = np.empty((1, units), np.float32), np.empty(units, np.float32)
    back, gradient = np.empty((_BATCH, units), np.float32), np.empty((1, units), np.float32)
    easy = np.zeros(types.shape, np.bool_)
    # A batch's uses of one feature form a chain, from `last_use` back through `earlier`.
    most = 0
    for page in range(len(indptr) - 1):
        most = max(most, (indptr[page + 1] - indptr[page]) * _BATCH)
    last_use, earlier = np.full(len(features), -1, np.int32), np.empty(most, np.int32)
    used, user, amount = (
        np.empty(most, np.int32),
        np.empty(most, np.int32),
        np.empty(most, np.float32),
    )

    for first in range(0, len(order), _BATCH):
        uses = distinct = 0
        for slot, page in enumerate(order[first : first + _BATCH]):
            for unit in range(units):  # Numba takes seconds to compile the assignment of a row
                hidden[0, unit] = hidden_bias[unit]
            for entry in range(indptr[page], indptr[page + 1]):
                state = _draw(state)
                if state >> np.uint64(32) >= threshold:
                    continue
                feature = indices[entry]
                used[distinct] = feature
                distinct += last_use[feature] < 0
                earlier[uses], user[uses], amount[uses] = (
                    last_use[feature],
                    slot,
                    data[entry] / kept,
                )
                last_use[feature] = uses
                _add(hidden, 0, amount[uses], features, feature)
                uses += 1
            for unit in range(units):
                state = _draw(state) if unit % 64 == 0 else state
                gate[unit] = (
                    2 * (hidden[0, unit] > 0) * (state >> np.uint64(unit % 64) & np.uint64(1))
                )
                hidden[0, unit] *= gate[unit]
            back[slot] = 0
            for place in range(types.shape[1]):
                type_ = types[page, place]
                state = _draw(state)
                drawn = state >> np.uint64(62) == 0
                if not known[page, place] or (easy[page, place] and not drawn):
                    continue
                odds = _dot(hidden, 0, output, type_) + output_bias[type_]
                chance = np.float32(1) / (np.float32(1) + np.exp(-max(odds, np.float32(-30))))
                error = (chance - np.float32(truth[page, place])) * np.float32(
                    4 if easy[page, place] else 1
                )
                easy[page, place] = chance < _EASY and not truth[page, place]
                if abs(error) < _NEGLIGIBLE:
                    continue
                _add(back, slot, error, output, type_)
                _add(output_gradient, type_, error, hidden, 0)
                bias_gradient[type_] += error
                touched[type_] = True
            for unit in range(units):
                back[slot, unit] *= gate[unit]
                hidden_gradient[unit] += back[slot, unit]

        decay = 1 - first / len(order)
        for feature in used[:distinct]:
            gradient[0] = 0
            use, last_use[feature] = last_use[feature], -1
            while use >= 0:
                _add(gradient, 0, amount[use], back, user[use])
                use = earlier[use]
            feature_squares[feature] += _dot(gradient, 0, gradient, 0) / units
            step = np.float32(-decay * _FEATURE_RATE / np.sqrt(feature_squares[feature]))
            _add(features, feature, step, gradient, 0)
        rate = np.float32(decay * _OUTPUT_RATE)
        for type_ in range(len(touched)):
            if touched[type_]:
                _adagrad(output[type_], output_squares[type_], output_gradient[type_], rate)
                touched[type_] = False
        _adagrad(hidden_bias, hidden_squares, hidden_gradient, rate)
        _adagrad(output_bias, bias_squares, bias_gradient, rate)

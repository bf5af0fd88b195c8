"""A perceptron with one hidden layer, through which related types share what they learn.

It is in NumPy because torch's sparse gradients hold a row for each use of a feature, not for each
feature, and merging those took most of the training time.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit, logit

from cypher.snapshot import Floats

_BATCH = 128
_FEWEST_STEPS = 150
_MOST_EPOCHS = 40
_UNITS = (128, 384)
_WEIGHTS = 20_000_000
_UNITS_KEPT = 0.5
_FEATURE_RATE = 0.05
_OUTPUT_RATE = 0.03

Weights = dict[str, Floats]


@dataclass(frozen=True, kw_only=True)
class Regime:
    epochs: int
    features_kept: float  # by dropout


def fit_perceptron(
    rows: csr_array, targets: Floats, known: Floats, regime: Regime, seed: int
) -> Weights:
    """Adagrad with dropout. Only `known` targets count."""
    random = np.random.default_rng(seed)

    def dropout(shape: int | tuple[int, ...], kept: float) -> Floats:
        return (random.random(shape, dtype=np.float32) < kept) / np.float32(kept)

    units = int(np.clip(_WEIGHTS // max(rows.shape[1], 1), *_UNITS))
    prior = ((targets * known).sum(axis=0) + 0.5) / (known.sum(axis=0) + 1)
    weights = {
        "features": np.zeros((rows.shape[1], units), np.float32),
        "hidden_bias": np.full(units, 0.1, np.float32),
        "output": random.normal(0, 0.1, (units, len(prior))).astype(np.float32),
        "output_bias": logit(prior).astype(np.float32),
    }
    squares = {name: np.full_like(weights[name], 1e-3) for name in list(weights)[1:]}
    feature_squares = np.full(rows.shape[1], 1e-4, np.float32)
    count = rows.shape[0]
    epochs = max(regime.epochs, min(_FEWEST_STEPS * _BATCH // max(count, 1), _MOST_EPOCHS))
    order = np.concatenate([random.permutation(count) for _ in range(epochs)])
    for first in range(0, len(order), _BATCH):
        batch, decay = order[first : first + _BATCH], 1 - first / len(order)
        inputs = rows[batch]
        inputs.data *= dropout(inputs.nnz, regime.features_kept)
        inputs.eliminate_zeros()
        used, positions = np.unique(inputs.indices, return_inverse=True)
        inputs = csr_array((inputs.data, positions, inputs.indptr), shape=(len(batch), len(used)))
        vectors = weights["features"][used]
        hidden = inputs @ vectors + weights["hidden_bias"]
        gate = (hidden > 0) * dropout(hidden.shape, _UNITS_KEPT)
        hidden *= gate
        error = expit(hidden @ weights["output"] + weights["output_bias"]) - targets[batch]
        error *= known[batch]
        back = error @ weights["output"].T * gate
        gradient = inputs.T @ back
        feature_squares[used] += np.einsum("ij,ij->i", gradient, gradient) / units
        gradient *= (decay * _FEATURE_RATE / np.sqrt(feature_squares[used]))[:, None]
        weights["features"][used] = vectors - gradient
        gradients = (back.sum(axis=0), hidden.T @ error, error.sum(axis=0))
        for name, gradient in zip(squares, gradients, strict=True):
            squares[name] += gradient**2
            weights[name] -= decay * _OUTPUT_RATE * gradient / np.sqrt(squares[name])
    return weights


def perceptron_logits(weights: Weights, rows: csr_array) -> Floats:
    hidden = np.maximum(rows @ weights["features"] + weights["hidden_bias"], 0)
    logits: Floats = hidden @ weights["output"] + weights["output_bias"]
    return logits

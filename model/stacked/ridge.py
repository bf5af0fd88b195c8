"""One-vs-rest ridge regression, for many types at once."""

from typing import Any

import numpy as np
from numba import njit
from scipy.sparse import csr_array, issparse

from kg.core.snapshot import Floats
from kg.model.data.sparse import Parts, parts

_ITERATIONS = 12
_TOLERANCE = 1e-5
# Types are solved in groups of this many, whose numbers fill two cache lines a page.
GROUP = 32


def fit_ridge(rows: Any, targets: Floats, known: Floats, penalty: float) -> dict[str, Floats]:
    """Conjugate gradients on the dual problem. Only `known` targets count.

    The weights are `rows.T @ dual`, which for text is far larger than `dual`.
    """
    by_feature = parts(csr_array(rows.T)) if issparse(rows) else None

    def kernel_times(matrix: Floats) -> Floats:
        if by_feature is None:
            return np.asarray(rows @ (rows.T @ matrix), dtype=np.float32)
        return np.asarray(_kernel_times(by_feature, matrix))

    types = targets.shape[1]
    padded = (np.pad(m, ((0, 0), (0, -types % GROUP))) for m in (targets, known))
    groups = (map(np.ascontiguousarray, np.hsplit(m, m.shape[1] // GROUP)) for m in padded)
    duals, biases = [], []
    for wanted, counted in zip(*groups, strict=True):
        answers = np.maximum(counted.sum(axis=0), 1)
        residual = (wanted - (wanted * counted).sum(axis=0) / answers) * counted
        dual, direction = np.zeros_like(residual), residual.copy()
        size = (residual**2).sum(axis=0)
        # A view with few features is solved in as few steps, and more would blow rounding up.
        solved = size * _TOLERANCE
        fitted = np.zeros_like(size)
        for _ in range(_ITERATIONS):
            if (size <= solved).all():
                break
            image = kernel_times(direction)
            state = (dual, residual, direction, image)
            _step(state, counted, answers, np.float32(penalty), size, solved, fitted)
        duals.append(dual)
        biases.append((wanted * counted).sum(axis=0) / answers - fitted)
    return {"dual": np.hstack(duals)[:, :types], "bias": np.concatenate(biases)[:types]}


@njit(cache=True, nogil=True, fastmath=True)
def _kernel_times(by_feature: Parts, matrix: Floats) -> Floats:
    """`rows @ (rows.T @ matrix)`, a feature at a time, so the large middle is never stored."""
    indptr, pages, data = by_feature
    # Numba vectorises a loop over a row only if its length is not known beforehand.
    width = matrix.shape[1]
    result, weight = np.zeros_like(matrix), np.empty(width, np.float32)
    for feature in range(len(indptr) - 1):
        weight[:] = 0
        for entry in range(indptr[feature], indptr[feature + 1]):
            row, amount = matrix[np.uint32(pages[entry])], data[entry]
            for column in range(width):
                weight[column] += amount * row[column]
        for entry in range(indptr[feature], indptr[feature + 1]):
            row, amount = result[np.uint32(pages[entry])], data[entry]
            for column in range(width):
                row[column] += amount * weight[column]
    return result


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _step(
    state: Any, known: Floats, answers: Floats, penalty: Any, size: Any, solved: Any, fitted: Any
) -> None:
    """One step for each column, in place. `fitted` is the mean prediction without the bias."""
    dual, residual, direction, image = state
    mean, curvature, left = np.zeros((3, len(size)), np.float32)
    for page in range(len(dual)):
        for c in range(len(size)):
            mean[c] += image[page, c] * known[page, c]
    mean /= answers
    # Centring fits the bias, and removes the one large eigenvalue that slows convergence.
    for page in range(len(dual)):
        for c in range(len(size)):
            centred = (image[page, c] - mean[c]) * known[page, c]
            image[page, c] = centred + penalty * direction[page, c]
            curvature[c] += direction[page, c] * image[page, c]
    step = (size > solved) * size / np.maximum(curvature, np.float32(1e-20))
    fitted += step * mean
    for page in range(len(dual)):
        for c in range(len(size)):
            dual[page, c] += step[c] * direction[page, c]
            residual[page, c] -= step[c] * image[page, c]
            left[c] += residual[page, c] ** 2
    turn = left / np.maximum(size, np.float32(1e-20))
    for page in range(len(dual)):
        for c in range(len(size)):
            direction[page, c] = residual[page, c] + turn[c] * direction[page, c]
    size[:] = left

"""One-vs-rest ridge regression, for many types at once."""

from typing import Any

import numpy as np

from cypher.snapshot import Floats

_ITERATIONS = 12
_TOLERANCE = 1e-6


def fit_ridge(rows: Any, targets: Floats, known: Floats, penalty: float) -> dict[str, Floats]:
    """Conjugate gradients on the dual problem. Only `known` targets count.

    The weights are `rows.T @ dual`, which for text is far larger than `dual`.
    """
    answers = np.maximum(known.sum(axis=0), 1)

    def centred(matrix: Floats) -> Floats:
        # This fits the bias, and removes the one large eigenvalue that slows convergence.
        result: Floats = (matrix - (matrix * known).sum(axis=0) / answers) * known
        return result

    residual = centred(targets)
    dual, direction = np.zeros_like(residual), residual.copy()
    size = (residual**2).sum(axis=0)
    # A view with few features is solved in as few steps, and further ones would blow rounding up.
    solved = size * _TOLERANCE
    for _ in range(_ITERATIONS):
        direction *= size > solved
        image = centred(rows @ (rows.T @ direction)) + penalty * direction
        step = size / np.maximum((direction * image).sum(axis=0), 1e-20)
        dual += step * direction
        residual -= step * image
        size, previous = (residual**2).sum(axis=0), size
        direction = residual + size / np.maximum(previous, 1e-20) * direction
    bias = ((targets - rows @ (rows.T @ dual)) * known).sum(axis=0) / answers
    return {"dual": dual, "bias": bias}

"""One-vs-rest ridge regression, for many types at once."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, cg

from kg.core.snapshot import Floats

_ITERATIONS = 10
_PENALTY = 1.5


def fit_ridge(rows: csr_array, targets: Floats, known: Floats) -> dict[str, Floats]:
    """Conjugate gradients on the dual problem, all types as one system. Only `known` targets count.

    The weights are `rows.T @ dual`, which for text is far larger than `dual`.
    """
    bias = (targets * known).sum(axis=0) / np.maximum(known.sum(axis=0), 1)
    by_feature = csr_array(rows.T)

    def times(flat: Any) -> Any:
        dual = flat.reshape(targets.shape)
        return ((rows @ (by_feature @ (dual * known))) * known + _PENALTY * dual).ravel()

    system = LinearOperator((targets.size, targets.size), times, dtype=np.float32)
    dual, _ = cg(system, ((targets - bias) * known).ravel(), rtol=1e-3, maxiter=_ITERATIONS)
    return {"dual": dual.reshape(targets.shape), "bias": bias}

"""Which root a page has, learned from the pages whose own words leave no doubt."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.special import softmax

from kg.core.snapshot import Floats, Ints
from kg.ingest.labels.taxonomy import ROOTS
from kg.model.confidence.calibration import fit_inverse_temperature

FOLDS = 3
# The lead in log-odds that makes a page an example of its root.
_CLEAR = 3.2
_MOST_EXAMPLES_A_ROOT = 4000
# With this many examples, the model is believed by half.
_EXAMPLES_TO_TRUST = 15
_MOST_TRUST = 0.985
# SVM margins are about this much smaller than log-odds.
_MARGIN_SCALE = 3


@dataclass(frozen=True)
class RootModel:
    """A linear SVM for each fold. A page is scored by the one that left its fold out."""

    weights: Floats  # fold, feature, root
    trust: float

    @classmethod
    def fit(cls, rows: csr_array, votes: Floats, folds: Ints) -> "RootModel":
        from sklearn.svm import LinearSVC  # slow to import, and only training needs it

        ranked, roots = np.sort(votes, axis=1), votes.argmax(axis=1)
        clear = ranked[:, -1] - ranked[:, -2] > _CLEAR
        examples = np.concatenate(
            [
                np.flatnonzero(clear & (roots == r))[:_MOST_EXAMPLES_A_ROOT]
                for r in range(len(ROOTS))
            ]
        )
        if not rows.shape[1]:
            return cls(np.zeros((FOLDS, 0, len(ROOTS)), np.float32), 0.0)

        def fit_fold(fold: int) -> Floats:
            own = examples[folds[examples] != fold]
            # An empty page for each root, so that the model has a column for all.
            table = vstack([rows[own], csr_array((len(ROOTS), rows.shape[1]))], format="csr")
            table.indices, table.indptr = (
                table.indices.astype(np.int32),
                table.indptr.astype(np.int32),
            )
            svm = LinearSVC(C=0.7, fit_intercept=False, dual=True, tol=0.01, random_state=0)
            svm.fit(table, np.append(roots[own], np.arange(len(ROOTS))))
            return np.asarray(svm.coef_.T * _MARGIN_SCALE, dtype=np.float32)

        # One by one, since liblinear's threads would share one random generator.
        weights = np.stack([fit_fold(fold) for fold in range(FOLDS)])
        held_out = cls(weights, 1)._logits(rows[examples], folds[examples])
        scale = fit_inverse_temperature(held_out, roots[examples])
        trust = _MOST_TRUST * len(examples) / (len(examples) + _EXAMPLES_TO_TRUST)
        return cls(weights * np.float32(scale), trust)

    def __call__(self, rows: csr_array, folds: Ints, nearness: Floats) -> Floats:
        """Log-probabilities. A page that is like no example gets even ones."""
        learned = softmax(self._logits(rows, folds) * nearness[:, None], axis=1)
        return np.asarray(np.log(self.trust * learned + (1 - self.trust) / len(ROOTS)))

    def _logits(self, rows: csr_array, folds: Ints) -> Floats:
        logits = np.zeros((len(folds), len(ROOTS)))
        for fold in np.unique(folds):
            logits[folds == fold] = rows[folds == fold] @ self.weights[fold]
        return logits

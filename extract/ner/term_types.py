"""The dense layer that picks an entity's type, learned from the dictionary's matches."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from kg.core.snapshot import Floats
from kg.model.confidence.calibration import fit_inverse_temperature

# A dictionary is a biased sample of its types, and any freer model learns that bias: with a hidden
# layer, the most varied type takes every entity that is unlike the listed ones.
_FREEDOM = 1.2
_MOST_EXAMPLES = 20_000
_SURE = 0.8


class Example(NamedTuple):
    vector: Floats
    term: Hashable
    type: int = -1


def span_vector(vectors: Floats) -> Floats:
    """The last token is the head of a Chinese name, as in 稻瘟病."""
    return np.concatenate([vectors.mean(axis=0, dtype=np.float32), vectors[-1]])


@dataclass(frozen=True)
class TermTypes:
    weights: Floats
    bias: Floats

    @classmethod
    def learn(cls, listed: Sequence[Example], found: Sequence[Example], types: int) -> "TermTypes":
        """It learns again with those of the `found` terms whose mentions agree on a type."""
        first = cls._fit(listed, types)
        chances: dict[Hashable, list[Floats]] = defaultdict(list)
        for example in found:
            chances[example.term].append(first(example.vector))
        means = {term: np.mean(rows, axis=0) for term, rows in chances.items()}
        sure = [
            e._replace(type=int(means[e.term].argmax()))
            for e in found
            if means[e.term].max() > _SURE
        ]
        return cls._fit([*listed, *sure], types) if sure else first

    @classmethod
    def _fit(cls, examples: Sequence[Example], types: int) -> "TermTypes":
        vectors, terms, labels = zip(*examples[:: 1 + len(examples) // _MOST_EXAMPLES], strict=True)
        rows, truth, present = np.stack(vectors), np.array(labels), sorted(set(labels))
        weights, bias = (
            np.zeros((rows.shape[1], types), np.float32),
            np.full(types, -30, np.float32),
        )
        bias[present] = 0
        if len(present) > 1:
            # How often a term matches, and how many a type has, say little of the entities to come.
            times = Counter(terms)
            shares = np.array([times[term] ** -0.5 for term in terms])
            shares /= np.bincount(truth, shares)[truth] * len(present)
            mean, scale = rows.mean(axis=0), rows.std(axis=0) + 1e-3
            layer = LogisticRegression(C=_FREEDOM, tol=1e-3, max_iter=300)
            layer.fit((rows - mean) / scale, truth, sample_weight=shares)
            signs = np.array([-0.5, 0.5]) if len(present) == 2 else 1
            weights[:, present] = (layer.coef_ / scale).T * signs
            bias[present] = layer.intercept_ * signs - mean @ weights[:, present]
        scale = fit_inverse_temperature(rows @ weights + bias, truth)
        return cls(weights * scale, bias * scale)

    def __call__(self, vector: Floats) -> Floats:
        return np.asarray(softmax((vector @ self.weights + self.bias).astype(np.float64)))

"""A linear SVM for each relation, which tells by the wording whether a pair has it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.svm import LinearSVC

from kg.core.arrays import State
from kg.core.snapshot import Bools, Floats, Ints
from kg.extract.facts.pairs import Candidates, views
from kg.extract.vocabulary import NamedVocabulary

_VIEW_WEIGHTS = {
    "subject": 0.4,
    "value": 0.8,
    "near subject": 0.6,
    "near value": 1.5,
    "gap": 1.0,
    "topic": 0.6,
}
_MOST_FEATURES = 100_000
_PENALTY = 0.3
_MOST_NEGATIVES = 5000
NEVER = -3.0


@dataclass(frozen=True)
class PairEncoder:
    vocabularies: list[NamedVocabulary]

    @classmethod
    def learn(cls, sentences: Sequence[Candidates]) -> tuple["PairEncoder", csr_array]:
        found = [
            (NamedVocabulary.learn(rows, _MOST_FEATURES), uses) for rows, uses in views(sentences)
        ]
        encoder = cls([vocabulary for (vocabulary, _), _ in found])
        return encoder, _beside([(rows, uses) for (_, rows), uses in found])

    def __call__(self, sentences: Sequence[Candidates]) -> csr_array:
        found = zip(self.vocabularies, views(sentences), strict=True)
        return _beside([(vocabulary.encode(rows), uses) for vocabulary, (rows, uses) in found])

    def state(self) -> State:
        return {str(number): vars(each) for number, each in enumerate(self.vocabularies)}

    @classmethod
    def restore(cls, state: State) -> "PairEncoder":
        return cls([NamedVocabulary(**parts) for parts in state.values()])


def _beside(found: list[tuple[csr_array, dict[str, Ints]]]) -> csr_array:
    parts = [_VIEW_WEIGHTS[name] * rows[of] for rows, uses in found for name, of in uses.items()]
    return csr_array(hstack(parts, format="csr"))


@dataclass(frozen=True)
class Wording:
    weights: csr_array  # a column for each relation
    bias: Floats

    @classmethod
    def fit(cls, rows: csr_array, truth: Bools, known: Bools) -> "Wording":
        """Each relation learns from the pairs of which it is `known` whether they have it."""
        random, columns, bias = np.random.default_rng(0), [], np.full(truth.shape[1], NEVER)
        related = truth.any(axis=1)
        for relation, (true, usable) in enumerate(zip(truth.T, known.T, strict=True)):
            weights = np.zeros((rows.shape[1], 1), np.float32)
            # Pairs that have another relation are few, and are the ones to tell this one from.
            chances = np.ones(len(true))
            for group in (usable & ~true & related, usable & ~related):
                chances[group] = min(1, _MOST_NEGATIVES / max(group.sum(), 1))
            chosen = np.flatnonzero(usable & (random.random(len(true)) < chances))
            if 0 < true[chosen].sum() < len(chosen):
                svm = LinearSVC(C=_PENALTY, tol=0.05, dual=True, random_state=0)
                svm.fit(rows[chosen], true[chosen], chances[chosen] ** -0.5)
                weights[:], bias[relation] = svm.coef_.T, svm.intercept_[0]
            columns.append(csr_array(weights))
        return cls(csr_array(hstack(columns, format="csr")), bias)

    def __call__(self, rows: csr_array) -> Floats:
        return np.asarray((rows @ self.weights).toarray() + self.bias, dtype=np.float32)

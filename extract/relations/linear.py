"""A linear SVM on words and characters, each marked by where it stands to the two entities."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.svm import LinearSVC

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.extract.relations.classifier import Classifier, TrainingData, bag_weights
from kg.extract.relations.instances import Instance
from kg.extract.relations.tokens import Words, words_in
from kg.extract.text import is_unspaced
from kg.extract.vocabulary import NamedVocabulary

_MOST_FEATURES = 200_000
_PENALTY = 0.4
# An SVM's margins, times this, are about log-odds.
_SCALE = 4.0
_NEAR = 3
_SHORT_GAP = 4


def _grams(words: Sequence[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]


def _characters(words: Sequence[str]) -> list[str]:
    return [c for word in words for c in word if is_unspaced(c)]


def _gap(found: Words) -> list[str]:
    between = found.masked[found.first + 1 : found.second]
    order = "h" if found.head < found.tail else "t"
    features = [*_grams(between), *_characters(between), *(order + word for word in between)]
    features += [f"length {len(between).bit_length()}", f"first {order}"]
    features += [
        f"others {min(between.count('<person>'), 3)}",
        f"commas {min(between.count(','), 3)}",
    ]
    return features + [f"all {order} {between}"] * (len(between) <= _SHORT_GAP)


def _sides(found: Words) -> list[str]:
    words, features = found.masked, []
    for name, place in (("1", found.first), ("2", found.second)):
        for side, near in (("<", words[:place][::-1][:_NEAR]), (">", words[place + 1 :][:_NEAR])):
            features += [f"{name}{side}{' '.join(near[:size])}" for size in (1, 2)]
            features += [f"{name}{side}~{item}" for item in (*near, *_characters(near))]
            features += [f"{side}~{item}" for item in _characters(near[:2])]
    return features


def _sentence(found: Words) -> list[str]:
    after = found.masked[found.second + 1 :]
    whole = [*_grams(found.masked), *_characters(found.words)]
    return whole + [f">{item}" for item in (*after[:10], *_characters(after[:10]))]


def _names(instance: Instance) -> list[str]:
    head, tail = instance.names
    shared = len(set(_characters([head])) & set(tail))
    features = [
        f"surname {head[0] == tail[0]}",
        f"shared {min(shared, 2)}",
        f"within {head in tail or tail in head}",
    ]
    return features + [
        f"{role} {end.type}" for role, end in (("h", instance.head), ("t", instance.tail))
    ]


def feature_views(instances: Sequence[Instance]) -> Iterator[tuple[str, float, list[list[str]]]]:
    """Each view's name, its weight, and the instances' features in it."""
    words = list(map(words_in, instances))
    for view, weight in ((_gap, 1.0), (_sides, 1.0), (_sentence, 1.3)):
        yield view.__name__, weight, list(map(view, words))
    yield "_names", 0.4, list(map(_names, instances))


class Linear(Classifier):
    vocabularies: dict[str, NamedVocabulary]
    weights: Floats
    bias: Floats

    def fit(self, data: TrainingData) -> Floats:
        self._fit(data.train)
        held_out = self.logits(data.development)
        if data.development and not data.separate:
            self._fit([*data.train, *data.development])
        return held_out

    def _fit(self, instances: Sequence[Instance]) -> None:
        self.vocabularies, views = {}, []
        for name, weight, features in feature_views(instances):
            self.vocabularies[name], rows = NamedVocabulary.learn(features, _MOST_FEATURES)
            views.append(weight * rows)
        self.weights, self.bias = fit_svm(
            _beside(views), self.numbers(instances), bag_weights(instances), len(self.labels)
        )

    def logits(self, instances: Sequence[Instance]) -> Floats:
        views = [
            weight * self.vocabularies[name].encode(rows)
            for name, weight, rows in feature_views(instances)
        ]
        return np.asarray(_beside(views) @ self.weights + self.bias)

    def state(self) -> State:
        vocabularies = {name: vars(vocabulary) for name, vocabulary in self.vocabularies.items()}
        return {"vocabularies": vocabularies, "weights": self.weights, "bias": self.bias}

    def restore(self, state: State) -> None:
        self.vocabularies = {
            name: NamedVocabulary(**parts) for name, parts in state["vocabularies"].items()
        }
        self.weights, self.bias = state["weights"], state["bias"]


def _beside(views: list[csr_array]) -> csr_array:
    return csr_array(hstack(views, format="csr"))


def fit_svm(rows: csr_array, labels: Ints, shares: Floats, count: int) -> tuple[Floats, Floats]:
    """Weights and biases for `count` labels. Rare ones weigh more, and absent ones never win."""
    weights, bias = np.zeros((rows.shape[1], count), np.float32), np.full(count, -2 * _SCALE)
    present = np.unique(labels)
    sizes = np.bincount(labels, shares)[present]
    if len(present) < 2 or not rows.shape[1]:
        bias[present] = np.log(sizes / sizes.sum())
        return weights, bias
    balance = dict(zip(present.tolist(), np.sqrt(sizes.mean() / sizes), strict=True))
    svm = LinearSVC(C=_PENALTY, class_weight=balance, random_state=0, max_iter=5000).fit(
        rows, labels, shares
    )
    signs = np.array([-_SCALE, _SCALE]) if len(present) == 2 else _SCALE
    weights[:, present], bias[present] = svm.coef_.T * signs, svm.intercept_ * signs
    return weights, bias

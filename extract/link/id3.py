"""The published linker: a tree, grown by information gain, over three features of a candidate."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein
from sklearn.tree import DecisionTreeClassifier

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.progress import progress, say
from kg.core.snapshot import Floats, columns
from kg.core.texts import Texts
from kg.extract.link.linker import Choice, Linker
from kg.extract.link.mentions import NO_MATCH, Anchors, Document, Mention
from kg.extract.text import words_of
from kg.extract.word_vectors import train_word2vec
from kg.nn.layers import UNKNOWN, Index

PUBLISHED_DEPTH = 14
_DEPTHS = range(2, 21)
_DIMENSIONS = 64
_CHARS_OF_CONTEXT = 300
_CHARS_AROUND = 40
_LINKS_A_SENTENCE = 12
_PAIRS_A_LEAF = 20
_NO_MATCH_BELOW = 0.05


class Id3Linker(Linker):
    index: Index
    vectors: Floats
    tree: State

    def learn(
        self, documents: Sequence[Document], development: Sequence[Document], folder: Path | None
    ) -> None:
        if not any(q.answer in q.candidates for document in documents for q in document.mentions):
            raise KgError("No mention has its entity among its candidates, so id3 cannot learn.")
        say("Training word and entity vectors.")
        self._set_vectors(
            *train_word2vec(self._corpus(documents), _DIMENSIONS, self.settings.seed, 1)
        )
        rows, truth = [], []
        for document, anchors in progress(
            self.with_other_anchors(documents), "Features", len(documents)
        ):
            for mention in (mention for mention in document.mentions if mention.candidates):
                rows.append(self._features(document.text, mention, anchors))
                truth += [candidate == mention.answer for candidate in mention.candidates]
        checks = [
            (self._features(document.text, mention, self.anchors), mention)
            for document in development
            for mention in document.mentions
            if mention.answer in mention.candidates
        ]
        table, trees = np.concatenate(rows), {}
        for depth in progress(_DEPTHS if checks else [PUBLISHED_DEPTH], "Choosing the depth"):
            self.tree = _grow(table, truth, depth)
            trees[sum(self._pick(*check).best == check[1].answer for check in checks), -depth] = (
                self.tree
            )
        best = max(trees)
        self.tree, self.figures["depth"] = trees[best], -best[1]
        say(f"The depth is {-best[1]}.")

    def _corpus(self, documents: Sequence[Document]) -> list[list[str]]:
        """Entities stand among the words of their descriptions, and of those they link to."""
        catalogue, random = self.catalogue, np.random.default_rng(self.settings.seed)
        titles = [words_of(title) for title in catalogue.titles]
        sentences = [words_of(document.text) for document in documents]
        for entity, title in enumerate(titles):
            own, words = f"#{entity}", words_of(catalogue.descriptions[entity])[:100]
            sentence = [own, *title]
            for other in random.permutation(columns(catalogue.links, entity))[:_LINKS_A_SENTENCE]:
                sentence += [own, f"#{other}", *titles[other][:4]]
            for first in range(0, len(words), 8):
                sentence += [own, *words[first : first + 8]]
            sentences.append(sentence)
        return sentences

    def _set_vectors(self, names: Sequence[str], vectors: Floats) -> None:
        self.index, self.vectors = Index(names), vectors
        centred = vectors - vectors.mean(axis=0)
        self._unit_vectors = np.pad(_of_unit_length(centred), ((UNKNOWN + 1, 0), (0, 0)))
        self._description = lru_cache(maxsize=100_000)(
            lambda e: f"{self.catalogue.titles[e]} {self.catalogue.description(e)}"[
                : 2 * _CHARS_AROUND
            ].lower()
        )

    def _features(self, text: str, mention: Mention, anchors: Anchors) -> Floats:
        (start, end), candidates = mention.pos, mention.candidates
        around = words_of(text[max(start - _CHARS_OF_CONTEXT, 0) : end + _CHARS_OF_CONTEXT])
        context = _of_unit_length(self._unit_vectors[self.index(around)].sum(axis=0))
        cosines = self._unit_vectors[self.index(f"#{entity}" for entity in candidates)] @ context
        # How often the name was linked to each, with one more link that is shared out by in-links.
        in_links, linked = (
            self.catalogue.in_links[candidates] + 1,
            anchors.of_name.get(mention.key, Counter()),
        )
        counts = (
            np.array([linked.get(entity, 0) for entity in candidates]) + in_links / in_links.sum()
        )
        near = text[max(start - _CHARS_AROUND // 4, 0) : end + _CHARS_AROUND].lower()
        alike = [Levenshtein.normalized_similarity(near, self._description(e)) for e in candidates]
        return np.column_stack([cosines, counts / counts.sum(), alike]).astype(np.float32)

    def _pick(self, features: Floats, mention: Mention) -> Choice:
        tree, nodes = self.tree, np.zeros(len(features), dtype=np.int64)
        for _ in range(_DEPTHS.stop):
            goes_left = (
                features[np.arange(len(nodes)), tree["feature"][nodes]] <= tree["bar"][nodes]
            )
            below = np.where(goes_left, tree["left"][nodes], tree["right"][nodes])
            if (below < 0).all():
                break
            nodes = np.where(below < 0, nodes, below)
        # Candidates in one leaf go by their popularity.
        best = int(np.lexsort((features[:, 1], chances := tree["chance"][nodes]))[-1])
        entity, chance = mention.candidates[best], float(chances[best])
        return (
            Choice(NO_MATCH, 1 - chance, entity)
            if chance < _NO_MATCH_BELOW
            else Choice(entity, chance, entity)
        )

    def choose(self, text: str, mentions: list[Mention]) -> list[Choice]:
        return [self._pick(self._features(text, q, self.anchors), q) for q in mentions]

    def state(self) -> State:
        return {"names": Texts.of(self.index.names), "vectors": self.vectors, "tree": self.tree}

    def restore(self, state: State) -> None:
        self._set_vectors(state["names"], state["vectors"])
        self.tree = state["tree"]


def _grow(table: Floats, truth: list[bool], depth: int) -> State:
    """The features are numbers, so each split is at the threshold with the most gain."""
    leaf = min(_PAIRS_A_LEAF, 1 + len(truth) // 100)
    grown = DecisionTreeClassifier(
        criterion="entropy", max_depth=depth, min_samples_leaf=leaf, random_state=0
    )
    tree = grown.fit(table, truth).tree_
    return {
        "feature": np.maximum(tree.feature, 0),
        "bar": tree.threshold.copy(),
        "left": tree.children_left.copy(),
        "right": tree.children_right.copy(),
        "chance": tree.value[:, 0, -1].copy(),
    }


def _of_unit_length(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))

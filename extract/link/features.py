"""What speaks for each candidate of a document: by itself, and through the other mentions'."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz.distance import Indel
from scipy.sparse import csr_array

from kg.core.snapshot import Floats, Ints, edge_matrix
from kg.extract.link.catalogue import Catalogue, bare_name
from kg.extract.link.mentions import NO_MATCH, Anchors, Mention
from kg.extract.link.ties import TieReader
from kg.extract.text import sentences_of, words_of
from kg.ingest.normalise.text import lookup_key
from kg.model.data.vocabulary import unit_rows

# What each kind of evidence weighs before training, so that a small graph needs no examples.
OWN = {
    "popularity": 0.3,
    "share": 0.0,
    "rank": 0.0,
    "anchor_share": 1.0,
    "anchor_count": 0.0,
    "anchor_no_match": 0.0,
    "anchor_seen": 0.0,
    "ever_meant": 0.0,
    "is_title": 0.3,
    "is_name": 0.5,
    "has_name": 0.0,
    "name_likeness": 0.0,
    "name_in_text": 0.0,
    "label_in_text": 0.25,
    "label_near": 4.0,
    "words_in_sentence": 3.0,
    "words_in_text": 0.25,
    "candidates": 0.0,
    "name_words": 0.0,
    "in_capitals": 0.0,
    "rare_links": 0.0,
}
_CHARS_OF_TEXT = 2000
_CHARS_OF_SENTENCE = 200
_ENTITIES_FOR_RARITY = 20_000


@dataclass(frozen=True)
class Features:
    """Candidates are numbered through all the mentions."""

    mention: Ints  # of each candidate
    own: Floats
    # Rows are (tie, candidate), and columns are candidates.
    ties: csr_array
    # For learning which words of a text go with which words of a title.
    title_words: list[list[str]]
    near_words: list[list[str]]  # for each mention


class FeatureReader:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._ties = catalogue, TieReader(catalogue)
        self._entity = lru_cache(maxsize=100_000)(self._read_entity)

    @cached_property
    def _rarity(self) -> dict[str, float]:
        step = 1 + len(self._catalogue) // _ENTITIES_FOR_RARITY
        entities = range(0, len(self._catalogue), step)
        counts = Counter(word for entity in entities for word in set(self._catalogue.words(entity)))
        scale = math.log(len(entities) + 2)
        return {
            word: math.log((len(entities) + 2) / (count + 0.5)) / scale
            for word, count in counts.items()
        }

    def _read_entity(self, entity: int) -> tuple[str, str, list[str], set[str]]:
        title = self._catalogue.titles[entity]
        return (
            lookup_key(title),
            lookup_key(bare_name(title)),
            words_of(title),
            set(self._catalogue.words(entity)),
        )

    def __call__(self, text: str, mentions: list[Mention], anchors: Anchors) -> Features:
        first = max(mentions[0].pos[0] - _CHARS_OF_TEXT, 0)
        passage = text[first : mentions[-1].pos[1] + _CHARS_OF_TEXT]
        folded, in_text = lookup_key(passage), set(words_of(passage))
        sentences = np.array([*sentences_of(passage), (len(passage), len(passage))]) + first
        homes = np.searchsorted(sentences[:, 1], [mention.pos[0] for mention in mentions], "right")
        own, labels, near_words = [], [], []
        for mention, (opening, close) in zip(mentions, sentences[homes].tolist(), strict=True):
            start, end = mention.pos
            sides = (
                text[max(opening, start - _CHARS_OF_SENTENCE) : start],
                text[end : min(close, end + _CHARS_OF_SENTENCE)],
            )
            before, after = map(words_of, sides)
            near_words.append(
                [
                    *(f"<{w}" for w in before[-1:]),
                    *(f">{w}" for w in after[:1]),
                    *before[-6:],
                    *after[:6],
                ]
            )
            rows, found = self._own(mention, anchors, {*before, *after}, in_text, folded)
            own.append(rows)
            labels += found
        owner = np.repeat(np.arange(len(mentions)), [len(q.candidates) for q in mentions])
        ties = self._ties(mentions, owner, homes, self._label_rows(labels))
        return Features(owner, np.concatenate(own, dtype=np.float32), ties, labels, near_words)

    def _own(
        self, mention: Mention, anchors: Anchors, near: set[str], in_text: set[str], text: str
    ) -> tuple[Floats, list[list[str]]]:
        key, candidates, name_words = (
            mention.key,
            mention.candidates,
            set(words_of(mention.name)),
        )
        in_links = self._catalogue.in_links[candidates] + 1
        linked, rarity = anchors.of_name.get(key, Counter()), self._rarity
        linked = linked + Counter(
            {e: anchors.of_name.get(self._entity(e)[1], Counter())[e] for e in mention.posing}
        )
        seen, rows, labels = linked.total(), [], []

        def weight(words: set[str]) -> float:
            return math.fsum(rarity.get(word, 1) ** 2 for word in words - name_words)

        for entity, links in zip(candidates, in_links.tolist(), strict=True):
            title, name, title_words, words = self._entity(entity)
            if entity in mention.posing:
                title_words = words_of(title.removeprefix(name))
                title, name = key + title.removeprefix(name), key
            label = set(title_words) - name_words
            whole = weight(label) + 0.05
            labels.append(sorted(label))
            found = {
                "popularity": math.log(links / in_links.max()),
                "share": links / in_links.sum(),
                "rank": math.log1p((in_links > links).sum()),
                "anchor_share": linked[entity] / (seen + 1),
                "anchor_count": math.log1p(linked[entity]),
                "anchor_no_match": linked[NO_MATCH] / (seen + 1),
                "anchor_seen": math.log1p(seen) / 2,
                "ever_meant": math.log1p(anchors.of_entity[entity]) / 2,
                "is_title": title == key,
                "is_name": name == key,
                "has_name": key in title,
                "name_likeness": Indel.normalized_similarity(name, key),
                "name_in_text": name != key and len(name) > len(key) and name in text,
                "label_in_text": weight(label & in_text) / whole,
                "label_near": weight(label & near) / whole,
                "words_in_sentence": math.log1p(2 * weight(words & near)),
                "words_in_text": math.log1p(weight(words & in_text)),
                "candidates": math.log(len(candidates)) / 2,
                "name_words": math.log(len(name_words) or 1),
                "in_capitals": mention.name.isupper(),
                "rare_links": math.log(links) / 4,
            }
            rows.append([found[feature] for feature in OWN])
        return np.array(rows), labels

    def _label_rows(self, labels: list[list[str]]) -> csr_array:
        words, which = np.unique([word for label in labels for word in label], return_inverse=True)
        rarity = np.array([self._rarity.get(word, 1) for word in words])
        rows = np.repeat(np.arange(len(labels)), list(map(len, labels)))
        return unit_rows(edge_matrix(rows, which, (len(labels), len(words)), rarity[which]))

"""Each page as named features, in views that a model can weigh apart.

A feature's name is `kind:text`, and depends on no numbering, so a model can read new pages.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from cypher.snapshot import Floats, Ints, Snapshot, binary, columns
from ingest.labels import defining_phrase, first_sentence
from ingest.normalise import lookup_key

VIEWS = ("attributes", "facts", "wording", "lead", "text", "citations", "links")

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Chinese and Japanese go by character and pair of characters, which needs no dictionary.
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
ABSTRACT_CHARS = 1500
_VALUE_CHARS = 100
_LINKS_A_PAGE = 50
_LARGEST_COUNT = 30


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(lookup_key(text))


def grams(text: str) -> list[str]:
    found = tokens(text)
    return found + [f"{first} {second}" for first, second in pairwise(found)]


class Pages:
    """What a model may read of each entity.

    That leaves out the title's label and the facts that seed types came from: a model that read
    them would only learn to copy them.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.facts = binary(snapshot.facts - snapshot.seed_facts)
        self._definitions: dict[int, str] = {}
        self._value_features = lru_cache(maxsize=200_000)(self._read_value)

    @cached_property
    def attributes(self) -> csr_array:
        return binary(self.facts @ self.snapshot.of_attribute)

    @cached_property
    def all_attributes(self) -> csr_array:
        """With the attributes of the hidden facts: what DESCRIBES was counted from."""
        return binary(self.snapshot.facts @ self.snapshot.of_attribute)

    @cached_property
    def links(self) -> csr_array:
        """From each entity to the others that its values refer to."""
        links = csr_array(self.facts @ self.snapshot.refers_to).tolil()
        links.setdiag(0)
        return binary(links)

    @cached_property
    def degrees(self) -> Ints:
        """Each page's facts, and the facts that refer to it: how much is known of it."""
        incoming = self.facts.sum(axis=0) @ self.snapshot.refers_to
        return np.asarray(self.facts.sum(axis=1) + incoming, dtype=np.int64)

    def sentence(self, entity: int) -> str:
        return first_sentence(self.snapshot.abstracts[entity])

    def definition(self, entity: int) -> str:
        if entity not in self._definitions:
            self._definitions[entity] = defining_phrase(self.snapshot.abstracts[entity])
        return self._definitions[entity]

    @cached_property
    def _citations(self) -> dict[int, list[tuple[int, int]]]:
        """For each entity, some of the (other entity, value) facts that refer to it."""
        holders = csr_array(self.facts.T)
        found: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for value, entity in zip(*self.snapshot.refers_to.nonzero(), strict=True):
            others = columns(holders, value)[:_LINKS_A_PAGE]
            found[entity] += [(other, value) for other in others if other != entity]
        return found

    def attribute_name(self, value: int) -> str:
        return self.snapshot.attributes.names[int(self.snapshot.value_attribute[value])]

    def features(self, view: str, entity: int) -> Iterator[str]:
        snapshot = self.snapshot
        if view in ("facts", "wording"):
            for value in columns(self.facts, entity):
                yield from self._value_features(value)[view == "wording"]
        if view == "attributes":
            for attribute in columns(self.attributes, entity):
                label = snapshot.attributes.names[attribute]
                yield f"attribute:{label}"
                yield from (f"attribute-word:{token}" for token in tokens(label))
        elif view == "facts":
            yield from (f"tag:{lookup_key(tag)}" for tag in snapshot.tags[entity])
            yield f"size:{min(len(columns(self.facts, entity)), _LARGEST_COUNT)}"
        elif view == "wording":
            name = tokens(snapshot.bare_names[entity])
            yield from (f"name:{gram}" for gram in grams(snapshot.bare_names[entity]))
            yield from (f"name-end:{' '.join(name[-size:])}" for size in (1, 2))
            yield f"name-shape:{_shape(snapshot.bare_names[entity])}"
        elif view == "lead":
            yield from (f"lead:{gram}" for gram in grams(self.sentence(entity)))
            yield from (f"definition:{gram}" for gram in grams(self.definition(entity)))
        elif view == "text":
            yield from (f"text:{g}" for g in grams(snapshot.abstracts[entity][:ABSTRACT_CHARS]))
        elif view == "citations":
            for other, value in self._citations.get(entity, ()):
                yield f"cited-as:{self.attribute_name(value)}"
                yield f"cited-by:{snapshot.entities.names[other]}"
            degree = min(self.degrees[entity], _LARGEST_COUNT)
            yield f"degree:{degree}"
            yield from (f"degree-over:{step}" for step in range(1, degree, 3))
        elif view == "links":
            for other in columns(self.links, entity)[:_LINKS_A_PAGE]:
                for value in columns(self.facts, other)[:_LINKS_A_PAGE]:
                    yield f"linked-{self._value_features(value)[0][1]}"

    def _read_value(self, value: int) -> tuple[list[str], list[str]]:
        attribute = self.attribute_name(value)
        text = lookup_key(self.snapshot.values.names[value][:_VALUE_CHARS])
        words = [f"word:{gram}" for gram in grams(text)]
        words += [f"word-in:{attribute}={token}" for token in tokens(text)]
        return [f"attribute:{attribute}", f"fact:{attribute}={text}"], words


def _shape(name: str) -> str:
    """The scripts of a name in order: a person's is written unlike a company's."""
    for pattern, mark in [("[a-z]", "a"), ("[A-Z]", "A"), (r"\d", "0")]:
        name = re.sub(f"{pattern}+", mark, name)
    for script in ("\u3041-\u309f", "\u30a1-\u30ff", "\u4e00-\u9fff", "\uac00-\ud7af"):
        name = re.sub(f"[{script}]+", script[0], name)
    return name[:6]


@dataclass(frozen=True)
class Vocabulary:
    """The features of one view that several pages have, weighted by how few do."""

    names: list[str]
    weights: Floats

    @classmethod
    def learn(cls, pages: Iterable[Iterable[str]], most: int) -> tuple["Vocabulary", csr_array]:
        """The `most` commonest features, and the rows that `encode` gives for the same pages."""
        index: dict[str, int] = {}
        present = presence(([index.setdefault(f, len(index)) for f in p] for p in pages), index)
        counts = present.sum(axis=0)
        kept = np.sort(np.argsort(-counts, kind="stable")[: min(most, (counts >= 2).sum())])
        names = list(index)
        weights = 1 + np.log((1 + present.shape[0]) / (1 + counts[kept]))
        vocabulary = cls([names[feature] for feature in kept], weights.astype(np.float32))
        return vocabulary, vocabulary._weighted(present[:, kept])

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

    def encode(self, pages: Iterable[Iterable[str]]) -> csr_array:
        index = self.index
        return self._weighted(presence(([index[f] for f in p if f in index] for p in pages), index))

    def _weighted(self, present: csr_array) -> csr_array:
        present.data *= self.weights[present.indices]
        return unit_rows(present)


def presence(rows: Iterable[Sequence[int]], index: dict[str, int]) -> csr_array:
    found: list[Ints] = [np.unique(np.array(row, dtype=np.int32)) for row in rows]
    indptr = np.cumsum([0, *map(len, found)])
    indices = np.concatenate([np.zeros(0, np.int32), *found])
    data = np.ones(len(indices), np.float32)
    return csr_array((data, indices, indptr), shape=(len(found), len(index)))


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    scaled = matrix.copy()
    scaled.data /= np.repeat(np.maximum(lengths, 1e-9), np.diff(scaled.indptr))
    return scaled

"""Each page as named features, in views that a model can weigh apart.

A feature's name depends on no numbering, so a model can read new pages.
"""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.core.snapshot import Ints, Snapshot, binary, columns
from kg.ingest.labels import defining_phrase, first_sentence
from kg.ingest.normalise.attributes import CanonicalAttributes
from kg.ingest.normalise.text import lookup_key

VIEWS = ("attributes", "facts", "wording", "lead", "text", "citations", "links")

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Chinese and Japanese go by character and pair of characters, which needs no dictionary.
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_SCRIPTS = [
    (re.compile(f"[{letters}]+"), letters[0] if letters != r"\d" else "0")
    for letters in (
        "a-z",
        "A-Z",
        r"\d",
        "\u3041-\u309f",
        "\u30a1-\u30ff",
        "\u4e00-\u9fff",
        "\uac00-\ud7af",
    )
]
ABSTRACT_CHARS = 1500
_VALUE_CHARS = 100
_LINKS_A_PAGE = 50
_LARGEST_COUNT = 30


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(lookup_key(text))


def grams(text: str) -> list[str]:
    found = tokens(text)
    return found + list(map(" ".join, pairwise(found)))


class Pages:
    """What a model may read of each entity.

    That leaves out the title's label and the facts that seed types came from: a model that read
    them would only learn to copy them.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.facts = binary(snapshot.facts - snapshot.seed_facts)
        self._canonical = lru_cache(maxsize=100_000)(self._read_canonical)
        self._leads = lru_cache(maxsize=60_000)(self._read_lead)
        self._facts_of = lru_cache(maxsize=60_000)(self._read_facts)
        self._fact = lru_cache(maxsize=100_000)(self._read_fact)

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
        links = csr_array(self.facts @ self.snapshot.refers_to)
        return binary(links - diags_array(links.diagonal()))

    @cached_property
    def holders(self) -> csr_array:
        """From each value to the entities that have it."""
        return csr_array(self.facts.T)

    @cached_property
    def name_hashes(self) -> Ints:
        """Folds go by name, so a page's does not change with the graph, and copies share it."""
        return np.array([crc32(name.encode()) for name in self.snapshot.bare_names], dtype=np.int64)

    @cached_property
    def degrees(self) -> Ints:
        """Each page's facts, and the facts that refer to it: how much is known of it."""
        incoming = self.facts.sum(axis=0) @ self.snapshot.refers_to
        return np.asarray(self.facts.sum(axis=1) + incoming, dtype=np.int64)

    def sentence(self, entity: int) -> str:
        return self._leads(entity)[0]

    def definition(self, entity: int) -> str:
        return self._leads(entity)[1]

    def _read_lead(self, entity: int) -> tuple[str, str]:
        abstract = self.snapshot.abstracts[entity]
        return first_sentence(abstract), defining_phrase(abstract)

    @cached_property
    def _referring(self) -> csr_array:
        return csr_array(self.snapshot.refers_to.T)

    def _citations(self, entity: int) -> Iterator[tuple[int, int]]:
        """Some of the (other entity, value) facts that refer to an entity."""
        for value in columns(self._referring, entity).tolist():
            others = columns(self.holders, value)[:_LINKS_A_PAGE].tolist()
            yield from ((other, value) for other in others if other != entity)

    def features(self, view: str, entity: int) -> list[str]:
        found: list[str] = getattr(self, f"_{view}_view")(entity)
        return found

    def _attributes_view(self, entity: int) -> list[str]:
        names, own = self.snapshot.attributes.names, columns(self.attributes, entity).tolist()
        found = (_attribute_features(names[a], self._canonical(a)) for a in own)
        return [feature for features in found for feature in features]

    def _facts_view(self, entity: int) -> list[str]:
        facts = self._facts_of(entity)
        return [
            *{f"attribute:{attribute}": None for attribute, _ in facts},
            *[f"fact:{attribute}={text}" for attribute, text in facts],
            *[f"tag:{lookup_key(tag)}" for tag in self.snapshot.tags(entity)],
            f"size:{min(len(facts), _LARGEST_COUNT)}",
        ]

    def _wording_view(self, entity: int) -> list[str]:
        name = self.snapshot.bare_names[entity]
        found = [f"name:{gram}" for gram in grams(name)]
        found += [f"name-end:{' '.join(tokens(name)[-size:])}" for size in (1, 2)]
        found.append(f"name-shape:{name_shape(name)}")
        for attribute, text in self._facts_of(entity):
            words, own_tokens = _words_of_value(text)
            found += words
            found += [f"word-in:{attribute}={token}" for token in own_tokens]
        return found

    def _lead_view(self, entity: int) -> list[str]:
        found = [f"lead:{gram}" for gram in grams(self.sentence(entity))]
        return found + [f"definition:{gram}" for gram in grams(self.definition(entity))]

    def _text_view(self, entity: int) -> list[str]:
        return grams(self.snapshot.abstracts[entity][:ABSTRACT_CHARS])

    def _citations_view(self, entity: int) -> list[str]:
        degree = min(int(self.degrees[entity]), _LARGEST_COUNT)
        found = [f"degree:{degree}", *[f"degree-over:{step}" for step in range(1, degree, 3)]]
        for other, value in self._citations(entity):
            found.append(f"cited-as:{self._fact(value)[0]}")
            found.append(f"cited-by:{self.snapshot.entities.names[other]}")
        return found

    def _links_view(self, entity: int) -> list[str]:
        others = columns(self.links, entity)[:_LINKS_A_PAGE].tolist()
        facts = (fact for other in others for fact in self._facts_of(other)[:_LINKS_A_PAGE])
        return [f"linked-fact:{attribute}={text}" for attribute, text in facts]

    @cached_property
    def canonical_name(self) -> CanonicalAttributes:
        return CanonicalAttributes(self.snapshot.attribute_synonyms)

    def _read_canonical(self, attribute: int) -> str:
        return self.canonical_name(self.snapshot.attributes.names[attribute])

    def _read_facts(self, entity: int) -> list[tuple[str, str]]:
        return list(map(self._fact, columns(self.facts, entity).tolist()))

    def _read_fact(self, value: int) -> tuple[str, str]:
        snapshot = self.snapshot
        attribute = self._canonical(snapshot.value_attribute.item(value))
        return attribute, lookup_key(snapshot.values.names[value][:_VALUE_CHARS])


@lru_cache(maxsize=100_000)
def _words_of_value(text: str) -> tuple[list[str], list[str]]:
    return [f"word:{gram}" for gram in grams(text)], tokens(text)


@lru_cache(maxsize=50_000)
def _attribute_features(name: str, canonical: str) -> list[str]:
    """Synonyms share one feature, but the wording still tells a 歌曲时长 from a 片长."""
    return [f"attribute:{canonical}", *(f"attribute-word:{token}" for token in tokens(name))]


def name_shape(name: str) -> str:
    """The scripts of a name in order: a person's is written unlike a company's."""
    for pattern, mark in _SCRIPTS:
        name = pattern.sub(mark, name)
    return name[:6]

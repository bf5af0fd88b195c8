"""Where a sentence has a name that the graph knows: a page's, or one that is only a value."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from kg.core import ids
from kg.extract.distant.knowledge import UNTYPED, Knowledge
from kg.extract.distant.name_index import NameIndex
from kg.extract.facts.sentences import guessed_names, segments
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.dictionary import Dictionary, Key, key_of
from kg.extract.text import QUOTED, Range, Unit, is_quoted

_PROPER_NOUNS = ("nr", "ns", "nt", "nz")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][\w'’.-]*\w(?: (?:[A-Z]\. )?[A-Z][\w'’-]*\w)+")


class Match(NamedTuple):
    pos: Range
    key: Key
    kind: str
    entities: list[int]  # the pages that it may be


class Gazetteer:
    """Names enter the dictionary once a text has their first two tokens, so that a short text
    costs little in a graph of any size."""

    def __init__(self, knowledge: Knowledge, unit: Unit) -> None:
        self.knowledge, self.unit = knowledge, unit
        self.dictionary = Dictionary({}, unit)
        self._entities: dict[Key, list[int]] = defaultdict(list)
        self._met: set[Key] = set()
        # The index numbers the values after the entities.
        self._first_value = len(knowledge.snapshot.entities)
        name = f"gazetteer-{unit}-{ids.digest(knowledge.aliases)}"
        self._index = NameIndex(knowledge.snapshot, name, self._entries)

    def _entries(self) -> Iterator[tuple[str, int]]:
        knowledge = self.knowledge
        for entity in range(self._first_value):
            yield from ((self._opening(name), entity) for name in self._names(entity))
        for value, _, name in knowledge.named_values(np.flatnonzero(knowledge.uses)):
            yield self._opening(name), self._first_value + value

    def _names(self, entity: int) -> Iterator[str]:
        return (name for name in self.knowledge.names(entity) if any(map(str.isalpha, name)))

    def _opening(self, name: str) -> str:
        return " ".join(self.dictionary.key(name)[:2])

    def _meet(self, tokens: Key) -> None:
        """Enter the names that may start at any of `tokens`."""
        knowledge, openings = self.knowledge, {*zip(tokens), *pairwise(tokens)} - self._met
        self._met |= openings
        for opening, number in self._index.find(list(map(" ".join, openings))):
            if number < self._first_value:
                for name in self._names(number):
                    if self._opening(name) == opening:
                        self.dictionary.add(name, ())
                        self._entities[self.dictionary.key(name)].append(number)
            else:
                for _, own, name in knowledge.named_values(np.array([number - self._first_value])):
                    if self._opening(name) == opening:
                        self.dictionary.add(name, [knowledge.kind_of_values(own)])

    def __call__(self, sentence: Sentence) -> list[Match]:
        self._meet(key_of(sentence.words))
        found, knowledge = [], self.knowledge
        matches = list(self.dictionary.matches(sentence))
        words = _segments(sentence) if matches and self.unit is Unit.CHARACTER else {}
        for first, end, key in matches:
            pos = sentence.tokens[first][0], sentence.tokens[end - 1][1]
            entities = self._entities.get(key, [])
            works = [entity for entity in entities if knowledge.is_work(entity)]
            if is_quoted(sentence.text, pos):
                entities = works or entities
            elif not self._stands_as_a_name(pos, key, words, len(works) < len(entities)):
                continue
            kinds = [kind for entity in entities for kind in knowledge.kinds(entity)[:1]]
            kinds += [kind for kind in self.dictionary.types[key] if kind != UNTYPED]
            found.append(Match(pos, key, [*kinds, UNTYPED][0], entities))
        return found

    def pages_named(self, name: str, *, as_title: bool) -> list[int]:
        """Chinese marks its titles, so 在一起 is an album only where it stands as one."""
        self._meet((key := self.dictionary.key(name))[:2])
        pages = self._entities.get(key, [])
        if as_title or self.unit is Unit.WORD:
            return pages
        # The segmenter takes some short words for names, but their pages show what they are.
        refused = ("work", "concept", "object") if len(name) <= 2 else ("work",)
        return [page for page in pages if self.knowledge.root(page) not in refused]

    def _stands_as_a_name(
        self, pos: Range, key: Key, words: dict[int, tuple[int, str]], plain_page: bool
    ) -> bool:
        """北京 is not in 北京大学, and 英雄 is the film only in 《》."""
        if self.unit is Unit.WORD:
            return not all(word in ENGLISH_STOP_WORDS or len(word) < 2 for word in key)
        if len(key) < 2 or pos[0] not in words or pos[1] not in words:
            return False
        end, part_of_speech = words[pos[0]]
        return plain_page or end != pos[1] or part_of_speech.startswith(_PROPER_NOUNS)


def _segments(sentence: Sentence) -> dict[int, tuple[int, str]]:
    """From each word's start to its end and part of speech."""
    start, end = sentence.tokens[0][0], sentence.tokens[-1][1]
    words = segments(sentence.text[start:end], guess_names=False)
    return {start + a: (start + b, part) for (a, b), part in words} | {end: (end, "")}


def other_names(sentence: Sentence) -> Iterator[Range]:
    """What looks like a name, known or not."""
    start, end = sentence.tokens[0][0], sentence.tokens[-1][1]
    for pattern in (QUOTED, _CAPITALISED):
        yield from (match.span() for match in pattern.finditer(sentence.text, start, end))
    yield from ((start + a, start + b) for a, b in guessed_names(sentence.text[start:end]))

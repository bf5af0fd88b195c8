"""Where a sentence has a name that the graph knows: a page's, or one that is only a value."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from kg.extract.distant.knowledge import UNTYPED, Knowledge
from kg.extract.facts.sentences import guessed_names, segments
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.dictionary import Dictionary, Key
from kg.extract.text import QUOTED, Range, Unit, is_quoted

_PROPER_NOUNS = ("nr", "ns", "nt", "nz")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][\w'’.-]*\w(?: (?:[A-Z]\. )?[A-Z][\w'’-]*\w)+")


class Match(NamedTuple):
    pos: Range
    key: Key
    kind: str
    entities: list[int]  # the pages that it may be


class Gazetteer:
    def __init__(self, knowledge: Knowledge, unit: Unit) -> None:
        self.knowledge, self.unit = knowledge, unit
        self.dictionary = dictionary = Dictionary({}, unit)
        self._entities: dict[Key, list[int]] = defaultdict(list)
        for entity in range(len(knowledge.snapshot.entities)):
            for name in (name for name in knowledge.names(entity) if any(map(str.isalpha, name))):
                dictionary.add(name, ())
                self._entities[dictionary.key(name)].append(entity)
        for _, attribute, name in knowledge.named_values(
            np.flatnonzero(knowledge.pages.facts.sum(axis=0))
        ):
            dictionary.add(name, [knowledge.naming_attributes[attribute]])

    def __call__(self, sentence: Sentence) -> list[Match]:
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
        pages = self._entities.get(self.dictionary.key(name), [])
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

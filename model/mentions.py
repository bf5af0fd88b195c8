"""Where a page names a type. These are candidates to verify, not types to believe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from cypher.snapshot import Floats, Ints, columns
from ingest.labels import head_phrases, type_key
from model.features import ABSTRACT_CHARS, Pages, tokens

# The abstract's first sentence, a crowd tag, or neither.
CANDIDATE_SOURCES = ("abstract", "tags", "graph")
PLACES = ("definition", "sentence", "abstract", "tags", "name", "values")

Phrase = tuple[str, ...]


def _phrases(spellings: Sequence[str]) -> tuple[set[Phrase], set[Phrase]]:
    """A type's names, and the words that set it apart from its siblings: 科幻 of 科幻电影."""
    names = {*spellings, *map(type_key, spellings)}
    whole = {tuple(tokens(name)) for name in names} - {()}
    modifiers = {
        tuple(tokens(name[: -len(head)]))
        for name in names
        for head in head_phrases(name)[-1:]
        if name.endswith(head)
    }
    return whole, {m for m in modifiers if len("".join(m)) > 1}


class Mentions:
    def __init__(self, pages: Pages, types: Ints) -> None:
        self._pages = pages
        self._types = len(types)
        self._starting: dict[str, dict[Phrase, list[tuple[int, bool]]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for column, type_ in enumerate(types):
            whole, modifiers = _phrases(pages.snapshot.spellings[type_])
            for phrase in sorted(whole | modifiers):
                self._starting[phrase[0]][phrase].append((column, phrase in whole))
        self._lengths = {
            first: sorted({len(phrase) for phrase in phrases})
            for first, phrases in self._starting.items()
        }

    def found_in(self, text: str) -> Iterator[tuple[int, bool, int]]:
        """Each type that `text` names, whether in full, and after how many tokens."""
        words = tokens(text)
        for start, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                phrase = tuple(words[start : start + length])
                for column, whole in self._starting[word].get(phrase, ()):
                    yield column, whole, start

    def _texts(self, entity: int) -> dict[str, Sequence[str]]:
        pages, snapshot = self._pages, self._pages.snapshot
        return {
            "definition": [pages.definition(entity)],
            "sentence": [pages.sentence(entity)],
            "abstract": [snapshot.abstracts[entity][:ABSTRACT_CHARS]],
            "tags": snapshot.tags[entity],
            "name": [snapshot.bare_names[entity]],
            "values": [snapshot.values.names[v][:100] for v in columns(pages.facts, entity)],
        }

    def signals(self, entities: Ints) -> dict[str, Floats]:
        """For each place, 1 where it has the type's name and 0.5 where only its modifier."""
        names = [*PLACES, "times", "earliness"]
        found = {name: np.zeros((len(entities), self._types), np.float32) for name in names}
        for row, entity in enumerate(entities):
            for place, texts in self._texts(entity).items():
                for column, whole, start in (hit for text in texts for hit in self.found_in(text)):
                    pair = (row, column)
                    found[place][pair] = max(found[place][pair], 1 if whole else 0.5)
                    if place == "abstract":
                        found["times"][pair] += 1
                        found["earliness"][pair] = max(found["earliness"][pair], 10 / (10 + start))
        found["total"] = found["sentence"].sum(axis=1, keepdims=True)
        return {f"named_{name}": signal for name, signal in found.items()}

    def candidate_sources(self, entities: Ints, types: Ints) -> list[str]:
        """What put each pair forward: one of CANDIDATE_SOURCES."""

        @lru_cache(maxsize=10_000)
        def named(entity: int) -> dict[int, str]:
            tags = self._pages.snapshot.tags[entity]
            texts = [*(("tags", tag) for tag in tags), ("abstract", self._pages.sentence(entity))]
            return {column: place for place, text in texts for column, *_ in self.found_in(text)}

        return [named(e).get(t, "graph") for e, t in zip(entities, types, strict=True)]

"""Where a page names a type. These are candidates to verify, not types to believe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kg.core.phrases import Phrase, PhraseMatcher
from kg.core.snapshot import Floats, Ints, columns, edge_matrix
from kg.ingest.labels import head_phrases, type_key
from kg.model.data.features import ABSTRACT_CHARS, Pages, tokens
from kg.model.data.sparse import ordered, values_at

# The abstract's first sentence, a crowd tag, or neither.
CANDIDATE_SOURCES = ("abstract", "tags", "graph")
PLACES = ("definition", "sentence", "abstract", "tags", "name", "values")
_SIGNALS = (*PLACES, "times", "earliness")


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


@dataclass(frozen=True)
class Named:
    """For each place, a row for each of some pages: 1 at a type that it names, and 0.5 where it has
    only the type's modifier."""

    places: dict[str, csr_array]

    def __getitem__(self, rows: Ints) -> "Named":
        return Named({name: matrix[rows] for name, matrix in self.places.items()})

    @property
    def anywhere(self) -> csr_array:
        return csr_array(sum(self.places[place] for place in PLACES))

    def signals(self, types: Ints) -> dict[str, Floats]:
        """For each page's row of `types`."""
        rows = np.repeat(np.arange(len(types)), types.shape[1])
        return {"named_total": self.places["sentence"].sum(axis=1)[:, None]} | {
            f"named_{name}": values_at(ordered(matrix), rows, types.ravel()).reshape(types.shape)
            for name, matrix in self.places.items()
        }


class Mentions:
    def __init__(self, pages: Pages, types: Ints, *, blind: bool = False) -> None:
        self._pages = pages
        self._types = len(types)
        self._columns: dict[Phrase, list[tuple[int, bool]]] = defaultdict(list)
        for column, type_ in enumerate(() if blind else types):
            whole, modifiers = _phrases(pages.snapshot.spellings[type_])
            for phrase in sorted(whole | modifiers):
                self._columns[phrase].append((column, phrase in whole))
        self._matcher = PhraseMatcher(self._columns)
        self._found_in = lru_cache(maxsize=50_000)(lambda text: list(self._search(text)))

    def on(self, pages: Pages) -> Self:
        """The same types, in other pages."""
        other = copy(self)
        other._pages = pages
        return other

    def _search(self, text: str) -> Iterator[tuple[int, bool, int]]:
        """Each type that `text` names, whether in full, and after how many tokens."""
        for start, phrase in self._matcher.everywhere(tokens(text)):
            for column, whole in self._columns[phrase]:
                yield column, whole, start

    def _texts(self, entity: int) -> dict[str, Sequence[str]]:
        pages, snapshot = self._pages, self._pages.snapshot
        return {
            "definition": [pages.definition(entity)],
            "sentence": [pages.sentence(entity)],
            "abstract": [snapshot.abstracts[entity][:ABSTRACT_CHARS]],
            "tags": snapshot.tags(entity),
            "name": [snapshot.bare_names[entity]],
            "values": [
                snapshot.values.names[v][:100] for v in columns(pages.facts, entity).tolist()
            ],
        }

    def named(self, entities: Ints) -> Named:
        found: dict[str, dict[tuple[int, int], float]] = {name: {} for name in _SIGNALS}
        times, earliness = found["times"], found["earliness"]
        for row, entity in enumerate(entities.tolist() if self._columns else ()):
            for place, texts in self._texts(entity).items():
                for column, whole, start in (hit for text in texts for hit in self._found_in(text)):
                    pair = (row, column)
                    found[place][pair] = max(found[place].get(pair, 0), 1 if whole else 0.5)
                    if place == "abstract":
                        times[pair] = times.get(pair, 0) + 1
                        earliness.setdefault(pair, 10 / (10 + start))
        shape = (len(entities), self._types)
        places = {}
        for name, hits in found.items():
            rows, types = np.reshape([*hits], (-1, 2)).T
            places[name] = edge_matrix(rows, types, shape, [*hits.values()])
        return Named(places)

    def candidate_sources(self, entities: Ints, types: Ints) -> list[str]:
        """What put each pair forward: one of CANDIDATE_SOURCES."""

        @lru_cache(maxsize=10_000)
        def named(entity: int) -> dict[int, str]:
            tags = self._pages.snapshot.tags(entity)
            texts = [*(("tags", tag) for tag in tags), ("abstract", self._pages.sentence(entity))]
            return {column: place for place, text in texts for column, *_ in self._found_in(text)}

        return [named(e).get(t, "graph") for e, t in zip(entities, types, strict=True)]

"""Where a page names a type. These are candidates to verify, not types to believe."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack

from kg.core.snapshot import Floats, Ints, edge_matrix
from kg.ingest.labels import head_phrases, type_key
from kg.model.data.features import Block
from kg.model.data.hashing import Bags, hashed_tokens
from kg.model.data.pages import Pages
from kg.model.data.pairs import in_blocks
from kg.model.data.phrase_index import PhraseIndex
from kg.model.data.sparse import ordered, values_at

# The abstract's first sentence, a crowd tag, or neither.
CANDIDATE_SOURCES = ("abstract", "tags", "graph")
PLACES = ("definition", "sentence", "abstract", "tags", "name", "values")
_MODIFIER = 0.5


def _phrases(spellings: Sequence[str]) -> dict[str, float]:
    """A type's names, and the words that set it apart from its siblings: 科幻 of 科幻电影."""
    names = sorted({*spellings, *map(type_key, spellings)})
    modifiers = [
        name[: -len(head)]
        for name in names
        for head in head_phrases(name)[-1:]
        if name.endswith(head)
    ]
    telling = (words for words in modifiers if sum(map(str.isalnum, words)) > 1)
    return dict.fromkeys(telling, _MODIFIER) | dict.fromkeys(names, 1.0)


@dataclass(frozen=True)
class Named:
    """For each place, a row for each of some pages: 1 at a type that it names, and 0.5 where it has
    only the type's modifier."""

    places: dict[str, csr_array]

    @classmethod
    def join(cls, parts: Sequence["Named"]) -> "Named":
        names = parts[0].places
        return cls({n: csr_array(vstack([p.places[n] for p in parts], "csr")) for n in names})

    def __getitem__(self, rows: Ints) -> "Named":
        return Named({name: matrix[rows] for name, matrix in self.places.items()})

    @property
    def anywhere(self) -> csr_array:
        return csr_array(sum(self.places[place] for place in PLACES))

    def signals(self, rows: Ints, types: Ints) -> dict[str, Floats]:
        return {"named_total": self.places["sentence"].sum(axis=1)[rows]} | {
            f"named_{name}": values_at(ordered(matrix), rows, types)
            for name, matrix in self.places.items()
        }


class Mentions:
    def __init__(self, pages: Pages, types: Ints, *, blind: bool = False) -> None:
        self._width = len(types)
        found = [_phrases(pages.snapshot.spellings[type_]) for type_ in (() if blind else types)]
        phrases = hashed_tokens([words for own in found for words in own])
        columns = np.repeat(np.arange(len(found)), list(map(len, found))).astype(np.int64)
        weights = np.array([weight for own in found for weight in own.values()])
        # Spellings that differ only in case or script count once.
        keys = np.column_stack([columns.astype(np.uint64), phrases.joined().hashes])
        kept = np.argsort(-weights, kind="stable")
        kept = kept[np.unique(keys[kept], axis=0, return_index=True)[1]]
        self._index = PhraseIndex(phrases.take(kept))
        self._columns, self._weights = columns[kept], weights[kept]

    def named(self, block: Block) -> Named:
        found = self._index(block.abstract)
        cells, shape = (found.texts, self._columns[found.phrases]), self._shape(block)
        earliness = 10 / (10 + found.starts - block.abstract.offsets[found.texts])
        return Named(
            {
                "definition": self._in(block, block.definition),
                "sentence": self._in(block, block.sentence),
                "abstract": _greatest(*cells, self._weights[found.phrases], shape),
                "tags": self._in(block, block.tags, block.tag_offsets),
                "name": self._in(block, block.name),
                "values": self._in(block, block.values, block.value_offsets),
                "times": edge_matrix(*cells, shape),
                "earliness": _greatest(*cells, earliness, shape),
            }
        )

    def candidate_sources(self, pages: Pages, entities: Ints, types: Ints) -> Ints:
        """What put each pair forward, as a position in CANDIDATE_SOURCES."""
        order, sources = np.argsort(entities, kind="stable"), np.zeros(len(entities), np.int8)
        ranked = entities[order]
        for some in in_blocks(np.unique(entities), 1):
            own = order[ranked.searchsorted(some[0]) : ranked.searchsorted(some[-1], "right")]
            block, cells = Block(pages, some), (some.searchsorted(entities[own]), types[own])
            places = self._in(block, block.sentence), self._in(block, block.tags, block.tag_offsets)
            sources[own] = np.select([values_at(ordered(p), *cells) > 0 for p in places], [0, 1], 2)
        return sources

    def _in(self, block: Block, texts: Bags, offsets: Ints | None = None) -> csr_array:
        """`offsets` say where each page's texts start, if it has several."""
        phrases, _, rows = self._index(texts)
        rows = rows if offsets is None else offsets.searchsorted(rows, "right") - 1
        return _greatest(rows, self._columns[phrases], self._weights[phrases], self._shape(block))

    def _shape(self, block: Block) -> tuple[int, int]:
        return len(block.entities), self._width


def _greatest(rows: Ints, columns: Ints, numbers: Floats, shape: tuple[int, int]) -> csr_array:
    """A matrix with the greatest of the numbers that are given for each cell."""
    order = np.argsort(-numbers, kind="stable")
    cells = rows[order].astype(np.int64) * shape[1] + columns[order]
    kept = order[np.unique(cells, return_index=True)[1]]
    return edge_matrix(rows[kept], columns[kept], shape, numbers[kept])

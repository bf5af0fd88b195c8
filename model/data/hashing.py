"""Tokens and features as 64-bit hashes, made for many texts at once.

A hash depends only on the text, so a model can read pages that it has not seen.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from kg.core.snapshot import Bools, Ints
from kg.core.texts import Texts
from kg.ingest.labels.text import fold

Hashes = NDArray[np.uint64]

# Chinese, Japanese and Korean go by character and pair of characters, which needs no dictionary.
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
# A character's entry is its folded form, with its kind in the high bits. It is 0 until it is met.
_SEPARATOR, _IN_A_WORD, _BY_ITSELF = (kind << 24 for kind in (1, 2, 3))
_CHARACTERS = np.zeros(0x110000, np.uint32)


@dataclass(frozen=True)
class Bags:
    """A list of hashes for each of some items."""

    hashes: Hashes
    offsets: Ints  # where each list starts, and where the last one ends

    @classmethod
    def of_each(cls, hashes: Hashes) -> "Bags":
        return cls(hashes, np.arange(len(hashes) + 1))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def sizes(self) -> Ints:
        return np.diff(self.offsets)

    @property
    def owners(self) -> Ints:
        """For each hash, the list that it is in."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.sizes)

    def take(self, lists: Ints) -> "Bags":
        return self._ranges(self.offsets[lists], self.sizes[lists])

    def first(self, count: int) -> "Bags":
        return self._ranges(self.offsets[:-1], np.minimum(self.sizes, count))

    def last(self, count: int) -> "Bags":
        sizes = np.minimum(self.sizes, count)
        return self._ranges(self.offsets[1:] - sizes, sizes)

    def only(self, kept: Bools) -> "Bags":
        """The other lists are emptied."""
        return self if kept.all() else self._ranges(self.offsets[:-1], self.sizes * kept)

    def _ranges(self, starts: Ints, sizes: Ints) -> "Bags":
        offsets = offsets_of(sizes)
        positions = np.repeat(starts - offsets[:-1], sizes) + np.arange(offsets[-1])
        return Bags(self.hashes[positions], offsets)

    def grouped(self, offsets: Ints) -> "Bags":
        """The lists from each of `offsets` to the next, as one."""
        return Bags(self.hashes, self.offsets[offsets])

    def marked(self, mark: str | Hashes) -> "Bags":
        """Other hashes for each `mark`, which may be one for each list."""
        marks = _mark(mark) if isinstance(mark, str) else np.repeat(mark, self.sizes)
        return Bags(chained(marks, self.hashes), self.offsets)

    def pairs(self) -> "Bags":
        """Each hash with the next one of its list."""
        pairs = Bags(chained(self.hashes[:-1], self.hashes[1:]), self.offsets)
        return pairs._ranges(self.offsets[:-1], np.maximum(self.sizes - 1, 0))

    def joined(self) -> "Bags":
        """Each list as one hash."""
        return Bags.of_each(_joined(self.hashes, self.offsets.astype(np.int64)))


def index_of(hashes: Hashes) -> Any:
    """Its hash table is filled now, as pandas does not guard that against threads."""
    index = pd.Index(hashes)
    index.get_indexer(np.zeros(2, np.uint64))
    return index


def offsets_of(sizes: Any) -> Ints:
    return np.append(0, np.cumsum(sizes, dtype=np.int64))


@register_jitable
def chained(first: Any, second: Any) -> Any:
    """The hash of one hash followed by another."""
    mixed = (first * np.uint64(0x9E3779B97F4A7C15) + second) * np.uint64(0xBF58476D1CE4E5B9)
    return mixed ^ (mixed >> np.uint64(31))


def hashed_tokens(texts: Iterable[str], most_characters: int = 2**31) -> Bags:
    """The words of each text. Case, width and script make no difference."""
    return Bags(*_tokens(*_characters(texts), most_characters))


def hashed(texts: Iterable[str]) -> Hashes:
    """Each text as a whole. Case, width and script make no difference."""
    characters, offsets = _characters(texts)
    return np.asarray(_joined(characters.astype(np.uint64), offsets))


@cache
def _mark(name: str) -> Hashes:
    return hashed([name])


def _characters(texts: Iterable[str]) -> tuple[NDArray[np.uint32], Ints]:
    texts = Texts.of(texts)
    points = np.frombuffer(str(texts.data.data, "utf-8").encode("utf-32-le"), np.uint32)
    if not (entries := _CHARACTERS[points]).all():
        for point in np.unique(points[entries == 0]).tolist():
            folded = fold(chr(point))
            kind = _IN_A_WORD if folded.isalnum() else _SEPARATOR
            _CHARACTERS[point] = ord(folded) | (_BY_ITSELF if _UNSPACED.match(folded) else kind)
        entries = _CHARACTERS[points]
    return entries, offsets_of(texts.lengths())


@njit(cache=True, nogil=True)
def _tokens(characters: Any, offsets: Ints, most: int) -> tuple[Hashes, Ints]:
    hashes, ends, count = np.empty(len(characters), np.uint64), np.zeros_like(offsets), 0
    for text in range(len(offsets) - 1):
        in_word = False
        for entry in characters[offsets[text] : min(offsets[text + 1], offsets[text] + most)]:
            kind = entry & 0xFF000000
            if kind == _IN_A_WORD and in_word:
                hashes[count - 1] = chained(hashes[count - 1], np.uint64(entry))
            elif kind != _SEPARATOR:
                hashes[count] = chained(np.uint64(1), np.uint64(entry))
                count += 1
            in_word = kind == _IN_A_WORD
        ends[text + 1] = count
    return hashes[:count], ends


@njit(cache=True, nogil=True)
def _joined(hashes: Hashes, offsets: Ints) -> Hashes:
    joined = np.zeros(len(offsets) - 1, np.uint64)
    for owner in range(len(joined)):
        for position in range(offsets[owner], offsets[owner + 1]):
            joined[owner] = chained(joined[owner], hashes[position])
    return joined

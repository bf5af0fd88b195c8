"""Scored (entity, type) pairs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from kg.core.snapshot import Bools, Floats, Ints

_CELLS_A_BLOCK = 400_000
_PAGES_A_BLOCK = 1000


def in_blocks(entities: Ints, types: int) -> Iterator[Ints]:
    """Few enough entities at a time that dense rows for them stay small."""
    size = int(np.clip(_CELLS_A_BLOCK // max(types, 1), 16, _PAGES_A_BLOCK))
    return (entities[first : first + size] for first in range(0, len(entities), size))


def among_best(scores: Floats, count: int) -> Bools:
    """Marks the `count` highest of each row."""
    best = np.zeros(scores.shape, dtype=bool)
    np.put_along_axis(best, np.argsort(-scores, axis=1, kind="stable")[:, :count], True, axis=1)
    return best


@dataclass(frozen=True)
class Pairs:
    entities: Ints
    types: Ints
    scores: Floats

    @classmethod
    def of_rows(cls, entities: Ints, scores: Floats, most: int) -> "Pairs":
        """The `most` best of each entity's row, which has a column for each type."""
        rows, types = among_best(scores, most).nonzero()
        return cls(entities[rows], types, scores[rows, types])

    @classmethod
    def join(cls, parts: Iterable["Pairs"]) -> "Pairs":
        found = [cls(np.zeros(0, int), np.zeros(0, int), np.zeros(0, np.float32)), *parts]
        return cls(
            np.concatenate([part.entities for part in found]),
            np.concatenate([part.types for part in found]),
            np.concatenate([part.scores for part in found]),
        )

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, chosen: Bools | Ints) -> "Pairs":
        return Pairs(self.entities[chosen], self.types[chosen], self.scores[chosen])

    def ranked(self) -> "Pairs":
        return self[np.argsort(-self.scores, kind="stable")]

    def best(self, count: int) -> "Pairs":
        """Each entity's `count` best pairs, the best first."""
        order = np.lexsort((self.types, -self.scores, self.entities))
        entities = self.entities[order]
        return self[order[np.arange(len(order)) - np.searchsorted(entities, entities) < count]]

    def by_type(self, types: int) -> list[Ints]:
        """For each type, the positions of its pairs."""
        order = np.argsort(self.types, kind="stable")
        return np.split(order, np.searchsorted(self.types[order], np.arange(1, types)))

"""Features that are spelled as strings, as the columns of a sparse matrix."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from kg.core.batching import batches
from kg.core.snapshot import Floats, Ints
from kg.core.texts import Texts
from kg.model.data.hashing import Bags, offsets_of
from kg.model.data.vocabulary import Vocabulary, presence


@dataclass(frozen=True)
class NamedVocabulary:
    """A feature's position among the names serves as its hash."""

    names: Texts
    weights: Floats

    @classmethod
    def learn(cls, rows: Iterable[list[str]], most: int) -> tuple["NamedVocabulary", csr_array]:
        features, offsets = _end_to_end(rows)
        names, places = features.distinct()
        kept, matrix = Vocabulary.learn([presence([Bags(places.astype(np.uint64), offsets)])], most)
        return cls(names.take(kept.hashes), kept.weights), matrix

    def encode(self, rows: Iterable[list[str]]) -> csr_array:
        features, offsets = _end_to_end(rows)
        numbered = Vocabulary(np.arange(len(self.names), dtype=np.uint64), self.weights)
        return numbered.encode([Bags(self.names.find(features).astype(np.uint64), offsets)])


def _end_to_end(rows: Iterable[list[str]]) -> tuple[Texts, Ints]:
    parts: list[Texts] = []
    sizes: list[int] = []
    for batch in batches(rows, 500):
        parts.append(Texts.of(list(chain.from_iterable(batch))))
        sizes += map(len, batch)
    return Texts.join(parts), offsets_of(sizes)

"""Find known phrases in the hashed tokens of many texts at once."""

from typing import NamedTuple

import numpy as np

from kg.core.snapshot import Ints, edge_matrix
from kg.model.data.hashing import Bags, chained, index_of


class Matches(NamedTuple):
    phrases: Ints
    starts: Ints  # among the tokens of all the texts
    texts: Ints


class PhraseIndex:
    """The time depends on the texts' length, and not on how many phrases there are."""

    def __init__(self, phrases: Bags) -> None:
        lengths = range(1, phrases.sizes.max(initial=0) + 1)
        prefixes = [phrases.first(length).joined().hashes for length in lengths]
        self._prefixes = index_of(np.unique(np.concatenate([phrases.hashes[:0], *prefixes])))
        real = np.flatnonzero(phrases.sizes)
        whole = self._prefixes.get_indexer(phrases.joined().hashes[real])
        self._ending = edge_matrix(whole, real, (len(self._prefixes), len(phrases)))

    def __call__(self, texts: Bags) -> Matches:
        """Overlapping matches are all found."""
        owners, starts = texts.owners, np.arange(len(texts.hashes))
        hashes, length = np.zeros_like(texts.hashes), 0
        found = [(starts[:0], starts[:0])]
        while len(starts):
            hashes = chained(hashes, texts.hashes[starts + length])
            prefixes, length = self._prefixes.get_indexer(hashes), length + 1
            starts, hashes, prefixes = (a[prefixes >= 0] for a in (starts, hashes, prefixes))
            ending = self._ending[prefixes].tocoo()
            found.append((ending.col, starts[ending.row]))
            goes_on = starts + length < texts.offsets[owners[starts] + 1]
            starts, hashes = starts[goes_on], hashes[goes_on]
        phrases, starts = map(np.concatenate, zip(*found, strict=True))
        return Matches(phrases, starts, owners[starts])

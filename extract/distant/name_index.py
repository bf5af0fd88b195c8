"""An index of millions of names that is saved with the snapshot, and read only where asked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from zlib import crc32

import numpy as np

from kg.core.arrays import State
from kg.core.snapshot import Snapshot

Entries = Iterable[tuple[str, int]]


def _bucket_of(key: str) -> int:
    return crc32(key.encode(errors="surrogatepass"))


class NameIndex:
    """Keys share a bucket now and then, so the caller checks what it is given."""

    def __init__(self, snapshot: Snapshot, name: str, entries: Callable[[], Entries]) -> None:
        """Each entry is a key and a number."""
        index = snapshot.counts(name, lambda: _sorted(entries()))
        self._buckets, self._numbers = index["buckets"], index["numbers"]

    def find(self, keys: Sequence[str]) -> Iterator[tuple[str, int]]:
        """Each key with each of the numbers in its bucket, in their order."""
        buckets = np.fromiter(map(_bucket_of, keys), np.int64)
        firsts, ends = (self._buckets.searchsorted(buckets, side) for side in ("left", "right"))
        for place in np.flatnonzero(firsts < ends).tolist():
            numbers = self._numbers[firsts[place] : ends[place]].tolist()
            yield from ((keys[place], number) for number in sorted(set(numbers)))


def _sorted(entries: Entries) -> State:
    table = np.fromiter(((_bucket_of(key), number) for key, number in entries), (np.int64, 2))
    order = np.argsort(table[:, 0])
    return {"buckets": table[order, 0], "numbers": table[order, 1]}

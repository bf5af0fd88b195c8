"""Many strings in two arrays, which can be mapped from disk and take a tenth of a list's memory."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, overload

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray


class Texts(Sequence[str]):
    def __init__(self, data: NDArray[np.uint8], offsets: NDArray[np.int64]) -> None:
        self.data, self.offsets = data, offsets
        self._bytes, self._starts = data.data, offsets.data

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Texts":
        return (
            texts if isinstance(texts, Texts) else cls._of_arrow(pa.array(texts, pa.large_utf8()))
        )

    @classmethod
    def join(cls, parts: Iterable[Iterable[str]]) -> "Texts":
        return cls._of_arrow(pa.concat_arrays([cls.of(part).arrow() for part in [[], *parts]]))

    @classmethod
    def _of_arrow(cls, array: Any) -> "Texts":
        _, offsets, data = array.buffers()
        starts = np.frombuffer(offsets, np.int64)[: len(array) + 1]
        return cls(np.frombuffer(data or b"", np.uint8)[: starts[-1]], starts)

    def arrow(self) -> Any:
        buffers = pa.py_buffer(self.offsets), pa.py_buffer(self.data)
        return pa.LargeStringArray.from_buffers(len(self), *buffers)

    def take(self, positions: NDArray[np.integer[Any]]) -> "Texts":
        return self._of_arrow(self.arrow().take(positions))

    def tolist(self) -> list[str]:
        return list(self.arrow().to_numpy(zero_copy_only=False))

    def prefixes(self, characters: int) -> "Texts":
        return self._of_arrow(pc.utf8_slice_codeunits(self.arrow(), 0, characters))

    def lengths(self) -> NDArray[np.int64]:
        """In characters."""
        return np.asarray(pc.utf8_length(self.arrow()))

    def encoded(self) -> Iterator[memoryview]:
        return (self._bytes[start:end] for start, end in pairwise(self._starts))

    def distinct(self) -> tuple["Texts", NDArray[np.int32]]:
        """Each text once, in order of first use, and where each of these texts is among them."""
        encoded = self.arrow().dictionary_encode()
        return self._of_arrow(encoded.dictionary), np.asarray(encoded.indices)

    def find(self, texts: Iterable[str]) -> NDArray[np.int64]:
        """The position of each of `texts`, or -1. Each call reads all of this array once."""
        wanted = Texts.of(texts).arrow()
        if len(wanted) >= len(self):
            return _positions(wanted, self.arrow())
        # The hash table is built on the smaller side.
        distinct = pc.unique(wanted)
        matches, found = _positions(self.arrow(), distinct), np.full(len(distinct), -1)
        found[matches[matches >= 0]] = np.flatnonzero(matches >= 0)
        return found[_positions(wanted, distinct)]

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> list[str]: ...
    def __getitem__(self, position: int | slice) -> str | list[str]:
        if isinstance(position, slice):
            return [self[each] for each in range(len(self))[position]]
        position += len(self) if position < 0 else 0
        return str(self._bytes[self._starts[position] : self._starts[position + 1]], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return (str(text, "utf-8") for text in self.encoded())

    def __reduce__(self) -> tuple[Any, ...]:
        return Texts, (self.data, self.offsets)


def _positions(items: Any, among: Any) -> NDArray[np.int64]:
    return np.asarray(pc.index_in(items, value_set=among).fill_null(-1), dtype=np.int64)

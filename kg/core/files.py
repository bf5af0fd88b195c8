"""Open a file to read it once, and write one so that it appears whole or not at all."""

import io
import lzma
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from kg.core.errors import KgError


@contextmanager
def open_input(path: Path) -> Iterator[IO[bytes]]:
    """The bytes of a file or pipe, unpacked if they are compressed.

    A pipe can be read only once, so never open a path again to look ahead: use `with_head`.
    """
    from xopen import xopen

    try:
        with path.open("rb") as file, xopen(file, "rb", threads=0) as stream:
            yield stream
    except (EOFError, zlib.error, lzma.LZMAError) as error:
        raise KgError(f"{path} is damaged or cut short. Download or pack it again.") from error


def with_head(stream: IO[bytes], size: int) -> tuple[bytes, IO[bytes]]:
    """The first `size` bytes of `stream`, and a stream that still starts with them."""
    head = stream.read(size)
    return head, io.BufferedReader(_Rejoined(head, stream), 64 * 1024)


class _Rejoined(io.RawIOBase):
    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is whole."""
    if path.exists() and not path.is_file():  # a pipe or a device
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}-{path.name[-60:]}")
    try:
        yield partial
        if path.exists():
            shutil.copymode(path, partial)  # a private file stays private
        partial.replace(path)
    except OSError as error:
        if error.filename not in (None, str(partial)):
            raise
        raise KgError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        partial.unlink(missing_ok=True)

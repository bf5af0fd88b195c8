"""Walk folders and unpack compressed files and archives, down to the files that readers take."""

import io
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any

from kg.core.terminal import printable
from kg.ingest.limits import EXPANSION_FLOOR_BYTES, MAX_EXPANSION, MAX_LAYERS
from kg.ingest.normalise.text import reject
from kg.ingest.readers.deferred import Item
from kg.ingest.readers.document import (
    ENCODING_ADVICE,
    HEAD_BYTES,
    Document,
    UnusableFile,
    detect_encoding,
)

# Reads one file. The flag says that the user named it, rather than a folder or archive around it.
ReadDocument = Callable[[Document, bool], Iterator[Item]]

_COMPRESSED = (b"\x1f\x8b", b"\xfd7zXZ\0", b"\x28\xb5\x2f\xfd", *(b"BZh%d" % n for n in range(10)))
_COMPRESSION_SUFFIXES = (".gz", ".bz2", ".xz", ".zst")
_ARCHIVE_ERRORS = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError)
_DAMAGED = "is damaged or cut short ({}); download or pack it again"


class _TooLarge(UnusableFile):
    """Ends the whole file, not only the archive member in which the limit was reached."""


@dataclass
class _Budget:
    """How many bytes one file on disk may still unpack to, in each of its layers."""

    place: str

    def __post_init__(self) -> None:
        self.spent = [0] * (MAX_LAYERS + 1)

    def spend(self, layer: int, size: int) -> None:
        self.spent[layer] += size
        self.check(self.spent[layer])

    def check(self, size: int) -> None:
        if size > max(EXPANSION_FLOOR_BYTES, self.spent[0] * MAX_EXPANSION):
            reason = (
                f"unpacks to over {MAX_EXPANSION} times its size; if that is right, unpack it first"
            )
            raise _TooLarge(self.place, reason)


class _Metered(io.RawIOBase):
    """A forward-only stream that counts its bytes and shows its head without consuming it."""

    def __init__(self, stream: IO[bytes], place: str, spend: Callable[[int], None]) -> None:
        self._stream, self._place, self._spend = stream, place, spend
        self.head = self._pull(HEAD_BYTES)
        self._unread_head = io.BytesIO(self.head)

    def _pull(self, size: int) -> bytes:
        try:
            chunk = self._stream.read(size)
        except UnusableFile:
            raise
        except Exception as error:  # every decompressor has exception classes of its own
            raise UnusableFile(self._place, _DAMAGED.format(error)) from error
        self._spend(len(chunk))
        return chunk

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._unread_head.read(len(buffer)) or self._pull(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def read_path(path: Path, read: ReadDocument) -> Iterator[Item]:
    """Apply `read` to every file at or under `path`."""
    if path.is_dir():
        return _read_folder(path, read, set())
    return read_file(path, read, named=True)


def _is_hidden(name: str) -> bool:
    # "~$" starts the lock file that Excel keeps beside an open workbook.
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _read_folder(folder: Path, read: ReadDocument, seen: set[Path]) -> Iterator[Item]:
    seen.add(folder.resolve())
    try:
        paths = sorted(path for path in folder.iterdir() if not _is_hidden(path.name))
    except OSError as error:
        raise _unreadable(folder, error) from error
    pages = {path.stem for path in paths if path.suffix.lower() in (".html", ".htm")}
    for path in paths:
        if path.is_dir():
            # A browser keeps a saved page's scripts and frames in "<page>_files".
            is_assets = path.name.endswith("_files") and path.name[: -len("_files")] in pages
            if not is_assets and path.resolve() not in seen:
                yield from _contained(_read_folder(path, read, seen))
        elif path.is_file() or not path.exists():
            yield from _contained(read_file(path, read, named=False))


def _contained(outcomes: Iterator[Item], *, in_archive: bool = False) -> Iterator[Item]:
    """One bad file among others is a Reject, not the end of the run."""
    try:
        yield from outcomes
    except UnusableFile as error:
        if in_archive and isinstance(error, _TooLarge):
            raise
        yield error.rejection


def _unreadable(path: Path, error: OSError) -> UnusableFile:
    return UnusableFile(str(path), f"{error.strerror or error}; check the path and its permissions")


def read_file(path: Path, read: ReadDocument, *, named: bool) -> Iterator[Item]:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise _unreadable(path, error) from error
    with stream:
        place = printable(str(path))
        outcomes = _Unpacker(read, _Budget(place)).read(stream, place, path.name, 0, named=named)
        yielded = False
        try:
            for outcome in outcomes:
                yielded = True
                yield outcome
        except UnusableFile as error:
            # What came before the damage is sound, so only the rest is lost.
            if not yielded:
                raise
            yield error.rejection


@dataclass
class _Unpacker:
    read_document: ReadDocument
    budget: _Budget

    def read(
        self, source: IO[bytes], place: str, name: str, layer: int, *, named: bool
    ) -> Iterator[Item]:
        if layer > MAX_LAYERS:
            raise UnusableFile(place, f"is packed over {MAX_LAYERS} layers deep; unpack it first")
        metered = _Metered(source, place, lambda size: self.budget.spend(layer, size))
        stream, head = io.BufferedReader(metered, 64 * 1024), metered.head
        try:
            if head.startswith(_COMPRESSED):
                from xopen import xopen

                name = name.rpartition(".")[0] if name.endswith(_COMPRESSION_SUFFIXES) else name
                with xopen(stream, "rb", threads=0) as unpacked:
                    yield from self.read(unpacked, place, name, layer + 1, named=named)
            elif head[257:262] == b"ustar":
                yield from self._read_tar(stream, place, layer + 1)
            elif head.startswith(b"PK\3\4"):
                yield from self._read_zip(stream, place, name, layer + 1, named=named)
            else:
                document = Document(place=place, name=name, head=head, stream=stream)
                yield from self.read_document(document, named)
        except _ARCHIVE_ERRORS as error:
            raise UnusableFile(place, _DAMAGED.format(error)) from error
        except UnicodeError as error:
            raise UnusableFile(place, f"cannot be decoded; {ENCODING_ADVICE}") from error

    def _read_member(self, source: IO[bytes], place: str, path: str, layer: int) -> Iterator[Item]:
        member = PurePosixPath(path)
        if not any(_is_hidden(part) for part in member.parts if part != ".."):
            place = printable(f"{place}/{member}")
            outcomes = self.read(source, place, member.name, layer, named=False)
            yield from _contained(outcomes, in_archive=True)

    def _read_tar(self, stream: IO[bytes], place: str, layer: int) -> Iterator[Item]:
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                if member.isfile() and (source := archive.extractfile(member)):
                    yield from self._read_member(source, place, member.name, layer)

    def _read_zip(
        self, stream: IO[bytes], place: str, name: str, layer: int, *, named: bool
    ) -> Iterator[Item]:
        # A zip's directory is at its end, which a forward-only stream cannot reach and return from.
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream, copy)
            with _open_zip(copy, place) as archive:
                members = sorted(archive.infolist(), key=lambda member: member.filename)
                self.budget.check(sum(member.file_size for member in members))
                if "[Content_Types].xml" in archive.namelist():  # an Office file
                    self.budget.spend(min(layer, MAX_LAYERS), sum(m.file_size for m in members))
                    copy.seek(0)
                    document = Document(place=place, name=name, head=b"PK\3\4", stream=copy)
                    yield from self.read_document(document, named)
                    return
                for member in (member for member in members if not member.is_dir()):
                    try:
                        source = archive.open(member)
                    except (RuntimeError, OSError, ValueError, zipfile.BadZipFile):
                        reason = "is encrypted, damaged or packed in a rare way; unpack it first"
                        yield reject(f"{place}/{member.filename}", reason)
                        continue
                    with source:
                        yield from self._read_member(source, place, _zip_path(member), layer)


def _open_zip(file: IO[bytes], place: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except (NotImplementedError, OSError, ValueError) as error:
        raise UnusableFile(place, _DAMAGED.format(error)) from error


def _zip_path(member: zipfile.ZipInfo) -> str:
    """Windows and macOS leave out the flag for UTF-8 names, and zipfile then assumes cp437."""
    if member.flag_bits & 0x800 or member.filename.isascii():
        return member.filename
    raw = member.filename.encode("cp437", errors="replace")
    return raw.decode(detect_encoding(raw), errors="surrogateescape")

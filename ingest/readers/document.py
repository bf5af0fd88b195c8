"""One unpacked input file, as readers see it: its first bytes, its lines or its whole text."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO
from urllib.parse import unquote

import chardet

from kg.core.errors import KgError
from kg.ingest.limits import MAX_PAGE_BYTES, MIB
from kg.ingest.normalise.text import reject
from kg.ingest.page import Reject
from kg.ingest.read_options import ReadOptions

HEAD_BYTES = 128 * 1024
ENCODING_ADVICE = "name its encoding with --encoding (such as big5 or cp1252), or save it as UTF-8"
# What Chinese and English editors and spreadsheets save. Each one more makes short files less sure.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252",
)  # fmt: skip
UNDECODED = re.compile("[\udc80-\udcff]")


class UnusableFile(KgError):
    """The file, or the rest of it, cannot be read."""

    def __init__(self, place: str, reason: str) -> None:
        self.rejection = reject(place, reason)
        super().__init__(f"{self.rejection.place}: {self.rejection.reason}")


@dataclass(kw_only=True)
class Document:
    place: str  # for messages: the path, and the member's path inside an archive
    name: str  # the file's own name, without a compression suffix
    head: bytes  # the first HEAD_BYTES, which `stream` yields too
    stream: IO[bytes]
    options: ReadOptions = field(default_factory=ReadOptions)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        """The name without its extension, which may be all that titles a page."""
        return unquote(
            re.sub(r"\.(?:html?|txt|wiki|wikitext|mediawiki)$", "", self.name, flags=re.I)
        )

    @cached_property
    def head_text(self) -> str:
        return self.head.decode(self._codec, errors="replace").lstrip("\ufeff")

    @cached_property
    def _codec(self) -> str:
        return self.options.encoding or detect_encoding(self.head)

    def text_stream(self) -> io.TextIOWrapper:
        """The text. Bad bytes match UNDECODED, so that they cost one record and not the file."""
        return io.TextIOWrapper(self.stream, self._codec, errors="surrogateescape")

    def lines(self) -> Iterator[tuple[int, str] | Reject]:
        """The number and text of each line, or why it cannot be read."""
        stream = self.text_stream()
        for number, line in enumerate(iter(lambda: stream.readline(MAX_PAGE_BYTES), ""), 1):
            if len(line) == MAX_PAGE_BYTES and not line.endswith("\n"):
                while (rest := stream.readline(MIB)) and not rest.endswith("\n"):
                    pass
                reason = f"the line is over {MAX_PAGE_BYTES // MIB} MiB; write one record a line"
                yield reject(f"{self.place}:{number}", reason, line)
            elif UNDECODED.search(line):
                reason = f"is not {self._codec} text; {ENCODING_ADVICE}"
                yield reject(f"{self.place}:{number}", reason, line)
            else:
                yield number, line.rstrip("\n").lstrip("\ufeff")

    def content(self, limit: int) -> bytes:
        content = self.stream.read(limit + 1)
        if len(content) > limit:
            raise UnusableFile(
                self.place, f"is over {limit // MIB} MiB; split it into smaller files"
            )
        return content

    def exact_text(self, limit: int) -> str:
        return self.content(limit).decode(self._codec, errors="surrogateescape").lstrip("\ufeff")

    def text(self, limit: int) -> str:
        return self.exact_text(limit).replace("\r\n", "\n").replace("\r", "\n")


def detect_encoding(sample: bytes) -> str:
    """The encoding of a file that starts with `sample`."""
    found = chardet.detect(sample, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    # A file that starts in ASCII may go on in UTF-8, which is also the one to report errors in.
    return (found["encoding"] or "ascii").lower().replace("ascii", "utf-8")

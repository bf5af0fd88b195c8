"""One unpacked input file, as readers see it: its first bytes, its lines or its whole text."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO
from urllib.parse import unquote

from cypher.errors import KgError
from ingest.limits import MAX_PAGE_BYTES, MIB
from ingest.normalise import lookup_key, reject
from ingest.page import Reject

HEAD_BYTES = 128 * 1024
ENCODING_ADVICE = "name its encoding with --encoding (such as big5 or cp1252), or save it as UTF-8"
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
    encoding: str | None = None
    title_column: str | None = None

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
        if self.encoding:
            return self.encoding
        sample = self.head
        if len(sample) == HEAD_BYTES:
            # End on a whole character: at a line end, and at an even length for UTF-16.
            sample = sample.rpartition(b"\n")[0] or sample
            sample += b"\n" * (len(sample) % 2)
        return detect_encoding(sample)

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

    def text(self, limit: int) -> str:
        text = self.content(limit).decode(self._codec, errors="surrogateescape")
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def detect_encoding(sample: bytes, declared: str | None = None) -> str:
    """UTF-16 by its mark, the declared encoding, or GBK; else UTF-8, whose errors are reported."""
    from bs4.dammit import UnicodeDammit

    if not sample:
        return "utf-8"
    guess = UnicodeDammit(sample, user_encodings=["utf-8", declared or "utf-8", "gb18030"])
    encoding = guess.original_encoding or "utf-8"
    if encoding == declared or encoding.startswith(("utf-16", "utf-32")):
        return encoding
    is_gbk = encoding == "gb18030" and _is_everyday_chinese(guess.unicode_markup or "")
    return encoding if is_gbk else "utf-8"


def _is_everyday_chinese(text: str) -> bool:
    """Big5 and Latin-1 often decode as GBK too, but into rare characters."""
    wide = re.sub("[\0-\x7f]", "", lookup_key(text))
    return len(wide.encode("gb2312", errors="ignore")) / 2 >= 0.85 * len(wide)

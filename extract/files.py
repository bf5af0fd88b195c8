"""Text files, as lines or as JSON records, with the place of each for messages."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from kg.core.errors import KgError
from kg.extract.text import Range
from kg.ingest.limits import MAX_WHOLE_FILE_BYTES
from kg.ingest.normalise.text import lookup_key
from kg.ingest.page import Reject
from kg.ingest.readers.document import UNDECODED, Document, UnusableFile
from kg.ingest.readers.files import read_file

Item = TypeVar("Item")
Record = TypeVar("Record", bound=BaseModel)


def _read(path: Path, read: Callable[[Document], Iterable[Item | Reject]]) -> Iterator[Item]:
    """The file may be compressed, and in any usual encoding."""

    def plain(document: Document, _: bool) -> Iterator[Any]:
        if "\0" in document.head_text or document.head.startswith((b"PK\3\4", b"%PDF")):
            raise UnusableFile(document.place, "is not plain text; save it as a text file")
        yield from read(document)

    items: Iterator[Any] = read_file(path, plain, named=True)
    for item in items:
        if isinstance(item, Reject):
            raise KgError(f"{item.place}: {item.reason}")
        yield item


def read_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line's place and text."""

    def lines(document: Document) -> Iterator[tuple[str, str] | Reject]:
        for line in document.lines():
            yield line if isinstance(line, Reject) else (f"{document.place}:{line[0]}", line[1])

    return _read(path, lines)


def read_text(path: Path) -> str:
    """With its line ends as they are, so that offsets index the file."""
    text = "".join(_read(path, lambda document: [document.exact_text(MAX_WHOLE_FILE_BYTES)]))
    if bad := UNDECODED.search(text):
        line = text.count("\n", 0, bad.start()) + 1
        raise KgError(f"{path}:{line}: cannot be decoded. Save it as UTF-8.")
    return text


def read_records(path: Path, shape: type[Record]) -> Iterator[tuple[str, Record]]:
    for place, line in read_lines(path):
        if not line.strip():
            continue
        try:
            yield place, shape.model_validate_json(line)
        except ValidationError as error:
            raise KgError(f"{place}: {reason_for(error)}") from error


def reason_for(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"]))
    reason = problem["msg"].removeprefix("Value error, ")
    hint = "; write one JSON object a line" if problem["type"] == "json_invalid" else ""
    return f"{field}{': ' * bool(field)}{reason}{hint}"


def require_name_at(field: str, pos: Range, text: Sequence[str], name: str | None) -> None:
    """Check a span against the name that its record gives. Case, spaces and marks may differ."""

    def key(words: Sequence[str]) -> str:
        return re.sub(r"[\W_]", "", lookup_key("".join(words)))

    start, end = pos
    if name and key(text[start:end]) != key(name):
        found = ("" if isinstance(text, str) else " ").join(text[start:end])
        remedy = "Correct the offsets, which start at 0"
        if key(text[start : end + 1]) == key(name):
            remedy = "The end is excluded, so add 1 to it"
        raise ValueError(
            f"{field} {list(pos)} is {found[:60]!r}, but the name is {name[:60]!r}. {remedy}."
        )

"""Text files, as lines or as JSON records, with the place of each for messages."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from kg.core.errors import KgError
from kg.ingest.limits import MAX_WHOLE_FILE_BYTES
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
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"]))
            reason = problem["msg"].removeprefix("Value error, ")
            hint = "; write one JSON object a line" if problem["type"] == "json_invalid" else ""
            raise KgError(f"{place}: {field}{': ' * bool(field)}{reason}{hint}") from error

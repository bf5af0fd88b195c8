"""Read pages from a file, folder or archive."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ingest.page import Outcome
from ingest.readers.document import Document
from ingest.readers.files import read_path
from ingest.readers.json_records import read_json

FORMATS = ("json",)


def read_source(
    path: Path,
    *,
    format: str | None = None,
    encoding: str | None = None,
    title_column: str | None = None,
) -> Iterator[Outcome]:
    """Stream the pages at or under `path`."""

    def read(document: Document, named: bool) -> Iterator[Outcome]:
        return read_json(replace(document, encoding=encoding, title_column=title_column))

    return read_path(path, read)

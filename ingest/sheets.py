"""Files beside the pages, such as votes and gold types. One bad row there fails the whole file."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xopen import xopen

from kg.core.errors import KgError
from kg.ingest.page import Reject
from kg.ingest.readers.document import HEAD_BYTES, Document
from kg.ingest.readers.tables.delimited import Row, read_rows, separators
from kg.ingest.readers.tables.workbooks import workbook_rows


@contextmanager
def opened(path: Path) -> Iterator[Document]:
    try:
        with xopen(path, "rb", threads=0) as first, xopen(path, "rb", threads=0) as stream:
            yield Document(
                place=str(path), name=path.name, head=first.read(HEAD_BYTES), stream=stream
            )
    except (EOFError, zlib.error, lzma.LZMAError) as error:
        raise KgError(f"{path} is damaged or cut short. Download or pack it again.") from error


def filled_rows(document: Document) -> Iterator[Row]:
    """The rows of a workbook, CSV or TSV file that are not empty."""
    is_workbook = document.head.startswith(b"PK\3\4")
    for row in (
        workbook_rows(document) if is_workbook else read_rows(document, separators(document)[0])
    ):
        if isinstance(row, Reject):
            raise KgError(f"{row.place}: {row.reason}")
        if any(cells := [cell.strip() for cell in row.cells]):
            yield Row(row.place, cells)

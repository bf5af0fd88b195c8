"""Files beside the pages, such as votes and gold types. One bad row there fails the whole file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kg.core.errors import KgError
from kg.core.files import open_input, with_head
from kg.ingest.page import Reject
from kg.ingest.readers.document import HEAD_BYTES, Document
from kg.ingest.readers.tables.delimited import Row, read_rows, separators
from kg.ingest.readers.tables.workbooks import workbook_rows


@contextmanager
def opened(path: Path) -> Iterator[Document]:
    with open_input(path) as unpacked:
        head, stream = with_head(unpacked, HEAD_BYTES)
        yield Document(place=str(path), name=path.name, head=head, stream=stream)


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

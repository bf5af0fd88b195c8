"""Tables with one entity a row or one triple a row, and plain lists of titles."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ingest.normalise import normalised, reject
from ingest.page import Outcome, Page, Reject
from ingest.readers.columns import (
    MAX_TITLE_ROWS,
    Header,
    are_bare_triples,
    column_key,
    find_header,
)
from ingest.readers.delimited import Row, head_rows, read_rows, separators
from ingest.readers.document import ENCODING_ADVICE, Document, UnusableFile
from ingest.readers.json_shapes import HUDONG_KEYS, read_hudong_record
from ingest.readers.triples import Triple, triple

_NAME_SEPARATOR = re.compile(r"[,，、;；|\n]|##|(?<=[\u4e00-\u9fff])/")


def guess_table_format(document: Document) -> str | None:
    """ "table" or "triples", if the start of the file looks like either."""
    for separator in separators(document):
        rows = head_rows(document, separator)
        header = find_header(rows, document.title_column)
        # A triple such as "Dune, name, Dune" has a header's word in it, but is none.
        if are_bare_triples(rows) and not document.title_column and not _leads(header):
            return "triples"
        if header:
            return "table" if header.fields else "triples"
    return None


def _leads(header: Header | None) -> bool:
    return header is not None and header.fields.get("title") != 1


def _separator(document: Document) -> tuple[str, Header | None]:
    candidates = separators(document)
    for separator in candidates:
        if header := find_header(head_rows(document, separator), document.title_column):
            return separator, header
    return candidates[0], None


def read_table(document: Document) -> Iterator[Outcome | Triple]:
    return read_sheet(read_rows(document, _separator(document)[0]), document)


def read_triples(document: Document) -> Iterator[Outcome | Triple]:
    separator, header = _separator(document)
    if header and not header.fields:
        return read_table(document)
    separator = separators(document)[0]
    # CN-DBpedia separates with tabs and never quotes, so a quote there is part of the value.
    return _triples(read_rows(document, separator, quoted=separator != "\t"), 0)


def read_titles(document: Document) -> Iterator[Outcome]:
    for line in document.lines():
        if isinstance(line, Reject):
            yield line
        elif line[1].strip():
            yield normalised(Page(title=line[1]), f"{document.place}:{line[0]}")


def read_sheet(rows: Iterable[Row | Reject], document: Document) -> Iterator[Outcome | Triple]:
    """Find the header among the first rows, and read those below it."""
    filled = filter(_is_filled, rows)
    top = list(islice(filled, MAX_TITLE_ROWS))
    header = find_header(
        [row.cells if isinstance(row, Row) else [] for row in top], document.title_column
    )
    if header is None:
        if top:
            raise _no_header(top, document)
        return
    yield from (row for row in top[: header.index] if isinstance(row, Reject))
    body = chain(top[header.index + 1 :], filled)
    # Files joined end to end repeat their header.
    names = [name.strip() for name in header.names]
    body_rows = (r for r in body if isinstance(r, Reject) or [*map(str.strip, r.cells)] != names)
    if not header.fields:
        yield from _triples(body_rows, header.first_column)
        return
    keys = [column_key(name) for name in header.names]
    for row in body_rows:
        if isinstance(row, Reject):
            yield row
        elif any(cell.strip() for cell in row.cells[len(keys) :]):
            reason = (
                f"has {len(row.cells)} cells but the header has {len(keys)}; "
                "put quotes around a cell that holds the separator"
            )
            yield reject(row.place, reason, " | ".join(row.cells))
        elif HUDONG_KEYS in keys:
            yield from read_hudong_record(dict(zip(keys, row.cells, strict=False)), row.place)
        else:
            yield normalised(_page(header, row.cells), row.place)


def _is_filled(row: Row | Reject) -> bool:
    return isinstance(row, Reject) or any(map(str.strip, row.cells))


def _triples(rows: Iterable[Row | Reject], first_column: int) -> Iterator[Triple | Reject]:
    for row in filter(_is_filled, rows):
        yield row if isinstance(row, Reject) else triple(row.cells[first_column:], row.place)


def _no_header(top: list[Row | Reject], document: Document) -> UnusableFile:
    if isinstance(top[0], Reject):
        return UnusableFile(top[0].place, top[0].reason)
    widest = max(
        (row for row in top if isinstance(row, Row)), key=lambda r: sum(map(bool, r.cells))
    )
    columns = ", ".join(cell.strip() for cell in widest.cells if cell.strip())[:200]
    if document.title_column:
        reason = f'has no column "{document.title_column}"; give --title-column one of: {columns}'
    else:
        reason = (
            f"has no title column among: {columns}. Name one with --title-column, or use "
            "--format triples if each row is entity, attribute, value"
        )
    if any(isinstance(row, Reject) for row in top):
        reason += f". If those names look wrong, {ENCODING_ADVICE}"
    return UnusableFile(widest.place, reason)


def _page(header: Header, cells: list[str]) -> Page:
    def cell(field: str) -> str:
        column = header.fields.get(field, len(cells))
        return cells[column] if column < len(cells) else ""

    infobox: dict[str, list[str]] = {}
    for column, (name, value) in enumerate(zip(header.names, cells, strict=False)):
        if column not in header.fields.values():
            infobox.setdefault(name, []).append(value)
    return Page(
        title=cell("title"),
        url=cell("url"),
        abstract=cell("abstract"),
        infobox=infobox,
        tags=_NAME_SEPARATOR.split(cell("tags")),
        types=_NAME_SEPARATOR.split(cell("types")),
        aliases=_NAME_SEPARATOR.split(cell("aliases")),
    )

"""Tables with one entity a row or one triple a row, and plain lists of titles."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from kg.ingest.normalise.text import normalised, reject
from kg.ingest.page import Outcome, Page, Reject, Skip
from kg.ingest.readers.document import ENCODING_ADVICE, Document, UnusableFile
from kg.ingest.readers.json.shapes import HUDONG_KEYS, read_hudong_record
from kg.ingest.readers.tables.columns import (
    MAX_TITLE_ROWS,
    Header,
    are_bare_triples,
    column_key,
    find_header,
)
from kg.ingest.readers.tables.delimited import Row, head_rows, read_rows, separators
from kg.ingest.readers.tables.totals import Totals
from kg.ingest.readers.tables.triples import Triple, triple

_NAME_SEPARATOR = re.compile(r"[,，、;；|\n]|##|(?<=[\u4e00-\u9fff])/")
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')
_CODE_FENCE = re.compile(r"```\w*")
_ROW_NUMBERS = re.compile(r"|Unnamed: 0")  # how pandas heads its index


def guess_table_format(document: Document) -> str | None:
    """ "table" or "triples", if the start of the file looks like either."""
    for separator in separators(document):
        rows = head_rows(document, separator)
        header = find_header(rows, document.title_column)
        if _are_triples(rows, header, document):
            return "triples"
        if header:
            return "table" if header.fields else "triples"
    return None


def _are_triples(rows: list[list[str]], header: Header | None, document: Document) -> bool:
    """Whether these are triples with no header. "Dune, name, Dune" has a header's word in it."""
    if header and header.fields.get("title") != 1:
        is_first_row = not any(len(row) == 3 and all(row) for row in rows[: header.index])
        if is_first_row or header.triple_columns:
            return False
    return document.format == "triples" or (not document.title_column and are_bare_triples(rows))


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
        yield from read_table(document)
        return
    separator = separators(document)[0]
    # CN-DBpedia separates with tabs and never quotes, so a quote there is part of the value.
    is_raw = separator == "\t"
    for row in filter(_is_filled, read_rows(document, separator, quoted=not is_raw)):
        if isinstance(row, Reject):
            yield row
        else:
            yield triple(_unquoted(row.cells) if is_raw else row.cells, row.place)


def _unquoted(cells: list[str]) -> list[str]:
    """Undo a spreadsheet's quoting, which shows in a doubled quote or a quoted attribute."""
    quoted = [bool(_QUOTED_CELL.fullmatch(cell)) for cell in cells]
    return [
        cell[1:-1].replace('""', '"') if is_quoted and (any(quoted[1:2]) or '""' in cell) else cell
        for cell, is_quoted in zip(cells, quoted, strict=True)
    ]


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
    cells = [row.cells if isinstance(row, Row) else [] for row in top]
    header = find_header(cells, document.title_column)
    if document.format != "table" and _are_triples(cells, header, document):
        yield from (
            triple(r.cells, r.place) if isinstance(r, Row) else r for r in chain(top, filled)
        )
        return
    if header is None:
        if top:
            raise _no_header(top, document)
        return
    for row in top[: header.index]:
        yield Skip(place=row.place, reason="row above the header") if isinstance(row, Row) else row
    body = chain(top[header.index + 1 :], filled)
    # Files joined end to end repeat their header.
    names = [name.strip() for name in header.names]
    body_rows = (r for r in body if isinstance(r, Reject) or [*map(str.strip, r.cells)] != names)
    yield from _unread_columns(header, document.place)
    keys = [column_key(name) for name in header.names]
    totals = Totals(header.fields.get("title", 0))
    for row in body_rows:
        if isinstance(row, Reject):
            yield row
        elif any(cell.strip() for cell in row.cells[len(keys) :]):
            reason = (
                f"has {len(row.cells)} cells but the header has {len(keys)}; "
                "put quotes around a cell that holds the separator"
            )
            yield reject(row.place, reason, " | ".join(row.cells))
        elif header.triple_columns:
            yield triple(
                [row.cells[c] for c in header.triple_columns if c < len(row.cells)], row.place
            )
        elif HUDONG_KEYS in keys:
            yield from read_hudong_record(dict(zip(keys, row.cells, strict=False)), row.place)
        elif totals.are_in(row.cells):
            yield Skip(place=row.place, reason="row of totals")
        else:
            yield normalised(_page(header, row.cells), row.place)


def _unread_columns(header: Header, place: str) -> Iterator[Skip]:
    for column, name in enumerate(header.names if header.triple_columns else []):
        if name.strip() and column not in header.triple_columns:
            yield Skip(place=place, reason=f'column "{name.strip()}", which is no part of a triple')


def _is_filled(row: Row | Reject) -> bool:
    if isinstance(row, Reject):
        return True
    text = "".join(row.cells).strip()
    return bool(text) and not _CODE_FENCE.fullmatch(text)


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
        is_row_number = column == 0 and _ROW_NUMBERS.fullmatch(name) and value.strip().isdecimal()
        if column not in header.fields.values() and not is_row_number:
            infobox.setdefault(name or f"column {column + 1}", []).append(value)
    return Page(
        title=cell("title"),
        url=cell("url"),
        abstract=cell("abstract"),
        infobox=infobox,
        tags=_NAME_SEPARATOR.split(cell("tags")),
        types=_NAME_SEPARATOR.split(cell("types")),
        aliases=_NAME_SEPARATOR.split(cell("aliases")),
    )

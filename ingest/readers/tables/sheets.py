"""Tables with one entity a row or one triple a row, and plain lists of titles."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from kg.ingest.normalise.text import normalised, reject
from kg.ingest.page import Outcome, Page, Reject, Skip
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.document import ENCODING_ADVICE, Document, UnusableFile
from kg.ingest.readers.fields.columns import TITLE_NAMES, column_key
from kg.ingest.readers.fields.mapper import SAMPLE_ROWS, FieldMapper
from kg.ingest.readers.fields.pages import PageLayout
from kg.ingest.readers.graphs.edge_lists import (
    EdgeLayout,
    are_bare_triples,
    asked_columns,
    check_order,
    edge_columns,
    names_a_relation,
)
from kg.ingest.readers.graphs.triples import triple
from kg.ingest.readers.tables.delimited import (
    Merged,
    Row,
    head_rows,
    read_rows,
    separators,
    without_errors,
)
from kg.ingest.readers.tables.header import MAX_HEADER_ROW, Header, find_header
from kg.ingest.readers.tables.totals import Totals
from kg.ingest.record import RecordError

_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')
_CODE_FENCE = re.compile(r"```\w*")


def table_separator(document: Document) -> str | None:
    """The separator under which the start of the file is a table or triples, if there is one."""
    for separator in separators(document):
        rows = head_rows(document, separator)
        if _header(rows, document.options) or _are_bare(rows, document.options):
            return separator
    return None


def read_table(document: Document) -> Iterator[Found]:
    separator = table_separator(document) or separators(document)[0]
    # CN-DBpedia separates with tabs and never quotes, so a quote there is part of the value.
    if separator == "\t" and _are_bare(head_rows(document, separator), document.options):
        rows = map(_unquoted, read_rows(document, separator, quoted=False))
        return read_sheet(rows, document.place, document.options)
    skips: list[Skip] = []
    cleaned = (without_errors(row, skips) for row in read_rows(document, separator))
    return chain(read_sheet(cleaned, document.place, document.options), skips)


def _unquoted(row: Row | Reject) -> Row | Reject:
    """Undo a spreadsheet's quoting, which shows in a doubled quote or a quoted attribute."""
    if isinstance(row, Reject) or not any('"' in cell for cell in row.cells):
        return row
    quoted = [bool(_QUOTED_CELL.fullmatch(cell)) for cell in row.cells]
    cells = [
        cell[1:-1].replace('""', '"') if is_quoted and (any(quoted[1:2]) or '""' in cell) else cell
        for cell, is_quoted in zip(row.cells, quoted, strict=True)
    ]
    return Row(row.place, cells)


def read_titles(document: Document) -> Iterator[Outcome]:
    for line in document.lines():
        if isinstance(line, Reject):
            yield line
        elif line[1].strip():
            yield normalised(Page(title=line[1]), f"{document.place}:{line[0]}")


def _are_bare(rows: list[list[str]], options: ReadOptions) -> bool:
    """Whether these are triples with no header. "Dune, name, Dune" has a header's word in it."""
    if options.format == "table" or options.title_column or options.triple_columns:
        return False
    header = find_header(rows, options)
    keys = [column_key(name) for name in header.names] if header else []
    if keys and (keys[0] in TITLE_NAMES or (options.format == "triples" and edge_columns(keys))):
        return options.format == "triples" and not edge_columns(keys)
    return options.format == "triples" or are_bare_triples([r for r in rows if "".join(r).strip()])


def _header(rows: list[list[str]], options: ReadOptions) -> Header | None:
    if not options.triple_columns:
        return find_header(rows, options)
    asked = asked_columns(options.triple_columns)
    if not all(key.isdecimal() for key in asked):
        return find_header(rows, options)
    # Columns that are chosen by number need no header, but may have one.
    start = next((n for n, row in enumerate(rows) if len(row) >= max(map(int, asked))), None)
    if start is None:
        return None
    first, others = rows[start], rows[start + 1 :]
    keys = [column_key(cell) for cell in first]
    if (names_a_relation(keys) or edge_columns(keys)) and not are_bare_triples([first, *others]):
        return Header(start, start + 1, tuple(first))
    return Header(start, start, ("",) * max(map(len, rows)))


def read_sheet(rows: Iterable[Row | Reject], file: str, options: ReadOptions) -> Iterator[Found]:
    """Find the header among the first rows, and read those below it."""
    rows = iter(rows)
    first = next(filter(_is_filled, rows), None)
    if first is None:
        return
    top = [first, *islice(rows, SAMPLE_ROWS)]
    cells = [row.cells if isinstance(row, Row) and _is_filled(row) else [] for row in top]
    if _are_bare(cells, options):
        try:
            if options.format != "triples":
                check_order(cells)
        except RecordError as error:
            raise UnusableFile(first.place, str(error)) from error
        for row in filter(_is_filled, chain(top, rows)):
            yield triple(row.cells, row.place) if isinstance(row, Row) else row
        return
    header = _header(cells, options) or _widest(cells)
    if header.title_name and not options.title_column:
        options = replace(options, title_column=header.title_name)
    mapper = FieldMapper(file, options, ((header.names, row) for row in cells[header.end :]))
    try:
        layout = mapper.layout(header.names)
        if type(layout) is EdgeLayout and not options.triple_columns:
            layout.check_named(cells[header.end :])
    except RecordError as error:
        raise _unusable(top, header, str(error)) from error
    for row in filter(_is_filled, top[: header.start]):
        yield Skip(place=row.place, reason="row above the header") if isinstance(row, Row) else row
    body = filter(_is_filled, chain(top[header.end :], rows))
    totals = Totals() if isinstance(layout, PageLayout) else None
    yield from _read_body(body, header, cells[header.start : header.end], mapper, totals)


def _read_body(
    rows: Iterable[Row | Reject],
    header: Header,
    header_rows: list[list[str]],
    mapper: FieldMapper,
    totals: Totals | None,
) -> Iterator[Found]:
    width = len(header.names)
    repeats = [[cell.strip() for cell in row] for row in header_rows]
    for row in rows:
        if isinstance(row, Reject):
            yield row
            continue
        place, cells = row
        padded = cells if len(cells) == width else (cells + [""] * width)[:width]
        if [cell.strip() for cell in cells] in repeats:  # files joined end to end
            yield Skip(place=place, reason="repeat of the header")
        elif reason := totals and totals.reason_to_skip(padded):
            yield Skip(place=place, reason=reason)
        elif Merged in map(type, cells) and _is_heading(cells):
            yield Skip(place=place, reason="heading that is merged across the table")
        elif any(cell.strip() for cell in cells[width:]):
            reason = (
                f"has {len(cells)} cells but the header has {width}; "
                "put quotes around a cell that holds the separator"
            )
            yield reject(place, reason, " | ".join(cells))
        else:
            yield from mapper.read(header.names, padded, place)


def _is_heading(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return len(filled) * 2 > len(cells) and all(type(cell) is Merged for cell in filled[1:])


def _is_filled(row: Row | Reject) -> bool:
    if isinstance(row, Reject):
        return True
    text = "".join(row.cells).strip()
    return bool(text) and not _CODE_FENCE.fullmatch(text)


def _widest(rows: list[list[str]]) -> Header:
    """The likeliest header of a table in which no row names a title, for the message."""
    widths = [len({cell for cell in row if cell.strip()}) for row in rows[:MAX_HEADER_ROW]]
    index = widths.index(max(widths))
    return Header(index, index + 1, tuple(rows[index]))


def _unusable(top: list[Row | Reject], header: Header, reason: str) -> UnusableFile:
    if isinstance(top[0], Reject):
        return UnusableFile(top[0].place, top[0].reason)
    if any(isinstance(row, Reject) for row in top[:MAX_HEADER_ROW]):
        reason += f". If those names look wrong, {ENCODING_ADVICE}"
    return UnusableFile(top[header.start].place, reason)

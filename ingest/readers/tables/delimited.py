"""Rows of CSV, TSV and the like, each with its line number; a broken row costs only itself."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from kg.ingest.limits import MAX_LINES_PER_ROW, MAX_PAGE_BYTES
from kg.ingest.normalise.text import reject
from kg.ingest.page import Reject, Skip
from kg.ingest.readers.document import Document

_SEPARATORS = "\t,;|，"
_BARS = "|||"  # as in NLPCC's triples, which are never quoted
_QUOTED = re.compile(r'"[^"]*+"')
_ERRORS = frozenset(
    {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"}
)
ERROR_CELL = "cell with an error such as #N/A"


class Merged(str):
    """The text of a cell that is merged with the one on its left."""


class Row(NamedTuple):
    place: str
    cells: list[str]


def separators(document: Document) -> list[str]:
    """The separators that the file may have, the one that gives the most even rows first."""
    if declared := re.match(r'"?sep=(.)"?\r?\n', document.head_text):  # Excel's own hint
        return [declared[1]]
    lines = _QUOTED.sub("", document.head_text).splitlines()[:200]
    if sum(line.count(_BARS) == 2 for line in lines) * 2 > len(lines):
        return [_BARS]

    def evenness(separator: str) -> int:
        widths = Counter(line.count(separator) for line in lines if separator in line)
        return max(widths.values(), default=0)

    return sorted(filter(evenness, _SEPARATORS), key=evenness, reverse=True) or [
        " " if document.options.triple_columns else ","
    ]


def head_rows(document: Document, separator: str) -> list[list[str]]:
    """The first rows, roughly split, to tell what kind of table this is."""
    lines = document.head_text.splitlines()[:1000]
    if separator == _BARS:
        return [line.split(separator) for line in lines]
    return [_row(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]


def read_rows(document: Document, separator: str, *, quoted: bool = True) -> Iterator[Row | Reject]:
    lines = document.lines()
    ahead: deque[tuple[int, str] | Reject] = deque()
    while line := (ahead.popleft() if ahead else next(lines, None)):
        if isinstance(line, Reject):
            yield line
            continue
        # Exports of fixed-width fields pad them with NULs.
        place, text = f"{document.place}:{line[0]}", line[1].replace("\0", "")
        if not quoted or separator == _BARS or '"' not in text:
            yield Row(place, text.split(separator))
            continue
        following = _row_lines(text, ahead, lines)
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = _row(reader)
        except csv.Error:
            if separator == "\t" or text.count('"') % 2 == 0:  # "Weird Al" Yankovic, unescaped
                yield Row(place, text.split(separator))
            else:
                yield reject(place, 'has a quote that is never closed; close it, or write ""', text)
        else:
            for _ in range(reader.line_num - 1):
                ahead.popleft()
            yield Row(place, cells)


def without_errors(row: Row | Reject, skips: list[Skip]) -> Row | Reject:
    """A sheet that is saved as text keeps its formulas' errors, which are no values."""
    if isinstance(row, Reject) or _ERRORS.isdisjoint(row.cells):
        return row
    skips += [Skip(place=row.place, reason=ERROR_CELL) for cell in row.cells if cell in _ERRORS]
    return Row(row.place, ["" if cell in _ERRORS else cell for cell in row.cells])


def _row(reader: Iterator[list[str]]) -> list[str]:
    """The limit on a cell's length is the whole process's, so it is raised only for the moment."""
    limit = csv.field_size_limit(MAX_PAGE_BYTES)
    try:
        return next(reader)
    finally:
        csv.field_size_limit(limit)


def _row_lines(
    first: str, ahead: deque[tuple[int, str] | Reject], lines: Iterator[tuple[int, str] | Reject]
) -> Iterator[str]:
    """The lines that a quoted cell may run on to. They stay in `ahead`, in case it never ends."""
    yield first + "\n"
    for index in range(MAX_LINES_PER_ROW - 1):
        if index == len(ahead):
            if (line := next(lines, None)) is None:
                return
            ahead.append(line)
        if isinstance(line := ahead[index], Reject):
            return
        yield line[1] + "\n"

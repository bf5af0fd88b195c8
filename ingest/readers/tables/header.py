"""Find a table's header among its first rows. It may stand below a caption, or take two rows."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.fields.columns import column_key, title_candidates
from kg.ingest.readers.graphs.edge_lists import asked_columns, edge_columns
from kg.ingest.readers.graphs.neo4j_import import is_neo4j_header

MAX_HEADER_ROW = 30


class Header(NamedTuple):
    start: int  # its first row, among those that were searched
    end: int  # the first row below it
    names: tuple[str, ...]
    title_name: str = ""  # in a header of two rows, the one title column of the upper row


def find_header(rows: list[list[str]], options: ReadOptions) -> Header | None:
    """The row that says what the table is about. `rows` include the empty ones."""
    filled = [index for index, row in enumerate(rows) if _width(row)][:MAX_HEADER_ROW]
    named = [index for index in filled if _is_named(rows[index], options)]
    for index in named:
        width = _width(rows[index])
        # "Title: Novels of 1963" above the table is narrower than the header that follows it.
        is_caption = any(_width(rows[later]) > max(width, 2) for later in named if later > index)
        if is_caption and not _is_second_row(rows[index], rows[index + 1]):
            continue
        # A row in the middle of a table is data, even if it is about a film called 名字.
        above = rows[index - 1] if index else []
        is_labelled = any(cell.strip().endswith((":", "：")) for cell in above)
        is_asked = options.title_column or options.triple_columns
        is_as_wide = _filled(above) >= _filled(rows[index]) and _width(above) >= width
        if is_as_wide and not (is_labelled or is_asked or _is_second_row(above, rows[index])):
            return None
        return _whole_header(rows, index)
    return None


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _width(row: Sequence[str]) -> int:
    """How many cells are filled. A merged cell is one."""
    return sum(bool(cell) for cell, _ in groupby(map(str.strip, row)))


def _is_named(row: list[str], options: ReadOptions) -> bool:
    keys = [column_key(cell) for cell in row]
    if options.triple_columns:
        return set(asked_columns(options.triple_columns)) <= set(keys)
    if is_neo4j_header(row):
        return True
    if options.title_column:
        return column_key(options.title_column) in keys
    return bool(title_candidates(keys) or edge_columns(keys))


def _is_second_row(upper: list[str], lower: list[str]) -> bool:
    """Whether `lower` names the columns that `upper` groups, and leaves the others to it."""
    pairs = [(a.strip(), b.strip()) for a, b in zip_longest(upper, lower, fillvalue="")]
    spans_both = any(a and b in ("", a) for a, b in pairs)
    is_grouped = any(
        left and b and below_left not in ("", left) and a in ("", left) and b != below_left
        for (left, below_left), (a, b) in pairwise(pairs)
    )
    return spans_both and is_grouped


def _whole_header(rows: list[list[str]], index: int) -> Header:
    row = [cell.strip() for cell in rows[index]]
    below = [cell.strip() for cell in rows[index + 1]] if index + 1 < len(rows) else []
    titles = title_candidates([column_key(cell) for cell in row])
    has_no_title = all(c >= len(below) or below[c] in ("", row[c]) for c in titles or [0])
    if has_no_title and _is_second_row(row, below):
        title_name = row[titles[0]] if len(titles) == 1 else ""
        return Header(index, index + 2, _joined(row, below), title_name)
    above = [cell.strip() for cell in rows[index - 1]] if index else []
    has_repeats = len(set(row)) < len(row)
    if _width(above) > 1 and (_is_second_row(above, row) or (has_repeats and all(row))):
        return Header(index - 1, index + 1, _joined(above, row))
    return Header(index, index + 1, tuple(row))


def _joined(upper: list[str], lower: list[str]) -> tuple[str, ...]:
    """The lower names. One that comes twice is told apart by the group above it."""
    counts = Counter(lower)
    names, group = [], ""
    for above, name in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        is_unclear = name and counts[name] > 1 and group != name
        names.append(f"{group} {name}".strip() if is_unclear else name or above)
    return tuple(names)

"""Find the tokens in a BIO file's columns, and check that they are tokens."""

import re
from itertools import pairwise
from typing import NamedTuple

from kg.core.errors import KgError
from kg.extract.text import is_unspaced

# A few odd rows do not change what a column is.
_NEARLY_ALL = 0.9
_CLAUSE = re.compile(r"\w{2}[，。；！？]")


class Row(NamedTuple):
    cells: list[str]  # without the tag
    tag: str
    place: str


def with_tokens(blocks: list[list[Row]]) -> list[list[tuple[str, str, str]]]:
    """Each row's token, tag and place."""
    column = int(_is_numbered(blocks))
    rows = [row for block in blocks for row in block]
    if column and not any(len(row.cells) > 1 for row in rows):
        raise KgError(f"{rows[0].place}: the first column is row numbers, and there is no token.")

    def token(row: Row) -> str:
        return row.cells[column] if len(row.cells) > column else " "

    tokens = list(map(token, rows))
    clauses = [row for row in rows if _CLAUSE.search(token(row))]
    if 2 * len(clauses) > len(rows):
        raise KgError(
            f"{clauses[0].place}: the token {token(clauses[0])[:60]!r} is a whole clause or "
            "sentence, as are most. Write one character or word a line, each with its tag."
        )
    # Weibo NER and others write each character with its position in its word: 北0, 京1.
    chinese = [each for each in tokens if is_unspaced(each[0])]
    positioned = bool(chinese) and sum(t[1:].isdigit() for t in chinese) > _NEARLY_ALL * len(
        chinese
    )
    size = 1 if positioned else None
    return [[(token(row)[:size], row.tag, row.place) for row in block] for block in blocks]


def _is_numbered(blocks: list[list[Row]]) -> bool:
    """Whether the first column counts the rows, or gives the number of their sentence."""
    steps = [
        a.cells[0].isdecimal()
        and b.cells[0].isdecimal()
        and _step(a.cells[0], b.cells[0]) in (0, 1)
        for block in blocks
        for a, b in pairwise(block)
    ]
    return sum(steps) > _NEARLY_ALL * len(steps)


def _step(first: str, second: str) -> int:
    return int(second[-12:]) - int(first[-12:])

"""Tell a spreadsheet's row of totals from an entity that is called Total."""

import re
from collections import defaultdict
from math import isclose

_LABEL = re.compile(r"\s*(?:(?:grand )?totals?|sum|[合总總][计計])[:：]?\s*", re.IGNORECASE)
_NUMBER = re.compile(r"\s*-?[0-9][0-9,]{0,20}(?:\.[0-9]+)?\s*")


class Totals:
    def __init__(self, title_column: int) -> None:
        self._title_column = title_column
        self._sums: defaultdict[int, float] = defaultdict(float)

    def are_in(self, cells: list[str]) -> bool:
        """Whether this row, given after all those above it, adds up one of their columns."""
        numbers = {
            column: float(cell.strip().replace(",", ""))
            for column, cell in enumerate(cells)
            if _NUMBER.fullmatch(cell)
        }
        is_labelled = any(map(_LABEL.fullmatch, cells[: self._title_column + 1]))
        if is_labelled and any(n and isclose(n, self._sums[c]) for c, n in numbers.items()):
            return True
        for column, number in numbers.items():
            self._sums[column] += number
        return False

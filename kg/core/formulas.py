"""Keep a spreadsheet from running a cell of text as a formula."""

import re

# Apostrophes before the sign are marked too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*\s*[=+@-]")
_NUMBER = re.compile(r"[+-]?\d*\.?\d*")


def as_inert_cell(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def from_inert_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and as_inert_cell(cell[1:]) == cell else cell

"""The spreadsheet that judges fill in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from kg.core.errors import KgError
from kg.core.files import replacing
from kg.core.terminal import one_line
from kg.ingest.normalise.text import lookup_key
from kg.ingest.sheets import filled_rows, opened

VOTES = {
    "right": ("right", "r", "yes", "y", "true", "1", "correct", "对", "正确", "是", "√", "✓", "✔"),
    "wrong": (
        "wrong",
        "w",
        "no",
        "n",
        "false",
        "0",
        "incorrect",
        "错",
        "错误",
        "否",
        "不对",
        "x",
        "×",
        "✗",
    ),
    "unsure": ("unsure", "u", "?", "不确定", "不知道", "存疑"),
}
VOTE_OF = {spelling: vote for vote, spellings in VOTES.items() for spelling in spellings}
_BEFORE_VOTES = {"entity": 30, "type": 20}
_AFTER_VOTES = {"abstract": 80, "url": 30, "edge": 12}
_NOTES = {"note", "notes", "comment", "comments", "备注", ""}
_ABSTRACT_CHARS = 500
# It starts with letters, so that no spreadsheet takes it for a number.
_EDGE = re.compile(r"kg-([a-z/]+)-([0-9a-f]+)-([0-9a-f]+)")


@dataclass(frozen=True)
class Question:
    source: str
    entity_id: str
    type_id: str


@dataclass(frozen=True)
class Vote:
    question: Question
    type: str
    judge: str
    vote: str


def write_sheet(
    path: Path, rows: Sequence[tuple[Question, str, str, str, str]], judges: Sequence[str]
) -> None:
    """Rows are a question with its entity, type, abstract and URL."""
    book = Workbook()
    sheet = book.active
    widths = _BEFORE_VOTES | dict.fromkeys(judges, 12) | {"notes": 20} | _AFTER_VOTES
    lines = [list(widths)]
    for asked, entity, type_, abstract, url in rows:
        edge = f"kg-{asked.source}-{asked.entity_id}-{asked.type_id}"
        lines.append(
            [entity, type_, *[""] * (len(judges) + 1), abstract[:_ABSTRACT_CHARS], url, edge]
        )
    for row, line in enumerate(lines, 1):
        for column, text in enumerate(line, 1):
            cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", text) or None)
            cell.data_type = "s"  # never a formula
            cell.font = Font(bold=row == 1)
            cell.alignment = Alignment(vertical="top", wrap_text=column < len(line) - 1)
    for column, width in enumerate(widths.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    # It names the edge's source, which might sway a judge.
    sheet.column_dimensions[get_column_letter(len(widths))].hidden = True
    choices = DataValidation(type="list", formula1=f'"{",".join(VOTES)}"')
    choices.add(f"C2:{get_column_letter(2 + len(judges))}{len(lines)}")
    sheet.add_data_validation(choices)
    sheet.freeze_panes = "C2"
    with replacing(path) as partial:
        book.save(partial)


def check_judges(judges: Sequence[str]) -> None:
    names = [judge.strip().casefold() for judge in judges]
    if len(set(names)) < len(names) or set(names) & {*_BEFORE_VOTES, *_AFTER_VOTES, *_NOTES}:
        raise KgError(
            "Give each judge a name of their own, which is not one of the sheet's columns."
        )


def read_votes(path: Path) -> Iterator[Vote]:
    """Every column that is not the sheet's own is a judge."""
    header: list[str] = []
    with opened(path) as document:
        for place, cells in filled_rows(document):
            if {"edge", "type"} <= {cell.casefold() for cell in cells}:
                header = [cell.casefold() for cell in cells]
            elif header:
                yield from _votes_in(place, list(zip(header, cells, strict=False)))
    if not header:
        raise KgError(
            f"{path} has no `type` and `edge` columns. Give a sheet from `kg review sample`."
        )


def _votes_in(place: str, cells: list[tuple[str, str]]) -> Iterator[Vote]:
    own, edge = dict(cells), _EDGE.fullmatch(dict(cells).get("edge", "").lower())
    for number, (column, text) in enumerate(cells, 1):
        if not text or column in {*_BEFORE_VOTES, *_AFTER_VOTES, *_NOTES}:
            continue
        if edge is None:
            raise KgError(
                f"{place}: the `edge` cell was changed or lost. Copy it from the original."
            )
        if (vote := VOTE_OF.get(lookup_key(text))) is None:
            raise KgError(
                one_line(f"{place}: {text[:40]!r} under {column!r} is no vote. ")
                + "Write right, wrong or unsure, and put remarks under `notes`."
            )
        yield Vote(Question(*edge.groups()), own.get("type", ""), f"{column} {number}", vote)

"""Excel workbooks. Each visible sheet is a table."""

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from typing import Any

import pandas

from kg.ingest.limits import MAX_SHEET_CELLS, MAX_WHOLE_FILE_BYTES
from kg.ingest.page import Outcome, Skip
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.tables.delimited import Row
from kg.ingest.readers.tables.sheets import read_sheet
from kg.ingest.readers.tables.triples import Triple


def read_workbook(document: Document) -> Iterator[Outcome | Triple]:
    unusable: dict[str, UnusableFile] = {}
    sheets = {name: frame for name, frame in _sheets(document).items() if not frame.empty}
    for name, frame in sheets.items():
        place = f"{document.place}[{name}]"
        try:
            yield from read_sheet(_rows(frame, place), replace(document, place=place))
        except UnusableFile as error:
            unusable[name] = error
    if unusable and len(unusable) == len(sheets):
        raise unusable[max(unusable, key=lambda name: sheets[name].size)]
    for name, problem in unusable.items():
        is_notes = (sheets[name] != "").any().sum() == 1
        skip = Skip(place=problem.rejection.place, reason="sheet with no table")
        yield skip if is_notes else problem.rejection


def workbook_rows(document: Document) -> Iterator[Row]:
    """The rows of every visible sheet, as they were typed."""
    for name, frame in _sheets(document).items():
        yield from _rows(frame, f"{document.place}[{name}]")


def _rows(frame: Any, place: str) -> Iterator[Row]:
    for number, cells in enumerate(frame.itertuples(index=False, name=None), 1):
        yield Row(f"{place}:{number}", [_as_typed(cell) for cell in cells])


def _sheets(document: Document) -> dict[str, Any]:
    content = io.BytesIO(document.content(MAX_WHOLE_FILE_BYTES))
    try:
        # openpyxl warns about styles and extensions that it drops; only the cells matter here.
        with (
            warnings.catch_warnings(action="ignore"),
            pandas.ExcelFile(content, "openpyxl") as file,
        ):
            visible = [sheet for sheet in file.book.worksheets if sheet.sheet_state == "visible"]
            for sheet in visible:
                if (sheet.max_row or 0) * (sheet.max_column or 0) > MAX_SHEET_CELLS:
                    reason = f"spans over {MAX_SHEET_CELLS:,} cells; save it as CSV"
                    raise UnusableFile(f"{document.place}[{sheet.title}]", reason)
            return {
                sheet.title: file.parse(sheet.title, header=None, dtype=object, na_filter=False)
                for sheet in visible
            }
    except UnusableFile:
        raise
    except Exception as error:  # a damaged workbook fails in any of zipfile, lxml and openpyxl
        reason = f"is not a readable workbook ({error}); save it again as .xlsx or CSV"
        raise UnusableFile(document.place, reason) from error


def _as_typed(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        # Excel shows 15 digits; pandas reads an error such as #N/A as NaN.
        return "" if pandas.isna(cell) else f"{cell:.15g}"
    if isinstance(cell, datetime) and cell.time() == time():
        return cell.date().isoformat()
    return str(cell)

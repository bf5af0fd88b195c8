"""Excel workbooks. Each visible sheet is a table, read as it is shown."""

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import from_excel

from kg.ingest.limits import MAX_SHEET_CELLS, MAX_WHOLE_FILE_BYTES, MIB
from kg.ingest.normalise.text import reject
from kg.ingest.page import Reject, Skip
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.tables.delimited import ERROR_CELL, Merged, Row
from kg.ingest.readers.tables.number_formats import shown
from kg.ingest.readers.tables.sheets import read_sheet

# Chinese Excel and WPS save their date formats by number only, and openpyxl does not know those.
_CHINESE_FORMATS = {
    **dict.fromkeys([27, 36, 50, 52, 57], "yyyy年m月"),
    **dict.fromkeys([28, 29, 51, 53, 54, 58], "m月d日"),
    **dict.fromkeys([34, 55], "上午/下午h时mm分"),
    **dict.fromkeys([35, 56], "上午/下午h时mm分ss秒"),
    **{30: "mm-dd-yy", 31: "yyyy年m月d日", 32: "h时mm分", 33: "h时mm分ss秒"},
}
_LAST_DAY = 2_958_465  # 31 December 9999
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# A formula whose result is empty text has t="str", and is no fault.
_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^>]*t="str")[^>]*+><f(?:[^>]*/>|[^>]*+>[^<]*+</f>)(?:<v ?/>|<v></v>)?</c>'
)


@dataclass
class _Sheet:
    place: str
    rows: list[list[str]] = field(default_factory=list)
    problems: list[Skip | Reject] = field(default_factory=list)

    def numbered_rows(self) -> Iterator[Row]:
        return (Row(f"{self.place}:{n}", cells) for n, cells in enumerate(self.rows, 1))

    def filled_columns(self) -> int:
        return len({n for row in self.rows for n, c in enumerate(row) if c and type(c) is str})


def read_workbook(document: Document) -> Iterator[Found]:
    sheets = _sheets(document)
    unusable: list[tuple[_Sheet, UnusableFile]] = []
    for sheet in sheets:
        try:
            yield from read_sheet(sheet.numbered_rows(), sheet.place, document.options)
        except UnusableFile as error:
            unusable.append((sheet, error))
    if unusable and len(unusable) == sum(bool(sheet.filled_columns()) for sheet in sheets):
        raise max(unusable, key=lambda pair: sum(map(len, pair[0].rows)))[1]
    for sheet, problem in unusable:
        skip = Skip(place=problem.rejection.place, reason="sheet with no table")
        yield skip if sheet.filled_columns() == 1 else problem.rejection
    for sheet in sheets:
        yield from sheet.problems


def workbook_rows(document: Document) -> Iterator[Row]:
    """The rows of every visible sheet."""
    for sheet in _sheets(document):
        yield from sheet.numbered_rows()


def _sheets(document: Document) -> list[_Sheet]:
    content = io.BytesIO(document.content(MAX_WHOLE_FILE_BYTES))
    try:
        # openpyxl warns about styles and extensions that it drops; only the cells matter here.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(content, read_only=True, data_only=True)
            return [_read(sheet, f"{document.place}[{sheet.title}]") for sheet in book.worksheets]
    except UnusableFile:
        raise
    except Exception as error:  # a damaged workbook fails in any of zipfile, lxml and openpyxl
        reason = f"is not a readable workbook ({error}); save it again as .xlsx or CSV"
        raise UnusableFile(document.place, reason) from error


def _read(worksheet: Any, place: str) -> _Sheet:
    sheet = _Sheet(place)
    if worksheet.sheet_state != "visible":
        sheet.problems.append(Skip(place=place, reason="hidden sheet"))
        return sheet
    _check_size(worksheet.max_row or 0, worksheet.max_column or 0, place)
    worksheet.reset_dimensions()  # some programs state too small a size
    width = 0
    for cells in worksheet.iter_rows():
        sheet.rows.append([_text(cell, sheet, worksheet.parent.epoch) for cell in cells])
        width = max(width, len(cells))
        _check_size(len(sheet.rows), width, place)
    for row in sheet.rows:
        row += [""] * (width - len(row))
    merged_cells = 0
    for xml in _xml_parts(worksheet):
        for cell in _UNCOMPUTED.findall(xml):
            reason = "is a formula with no stored value; open the workbook in Excel and save it"
            sheet.problems.append(reject(f"{place}:{cell.decode()}", reason))
        for span in _MERGE.findall(xml):
            merged_cells += _fill(sheet.rows, span.decode())
            _check_size(merged_cells, 1, place)
    return sheet


def _check_size(rows: int, columns: int, place: str) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        raise UnusableFile(place, f"spans over {MAX_SHEET_CELLS:,} cells; save it as CSV")


def _text(cell: Any, sheet: _Sheet, epoch: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        sheet.problems.append(Skip(place=sheet.place, reason=ERROR_CELL))
        return ""
    if isinstance(value, str):
        return value
    chinese = _CHINESE_FORMATS.get(cell.style_array.numFmtId)
    if chinese and cell.data_type == "n" and 0 <= value <= _LAST_DAY:
        return shown(from_excel(value, epoch), chinese)
    return shown(value, cell.number_format)


def _xml_parts(worksheet: Any) -> Iterator[bytes]:
    """The sheet's XML, cut between rows. A streaming openpyxl tells of no merges or formulas."""
    rest = b""
    with worksheet._get_source() as source:
        while chunk := source.read(MIB):
            rows, _, rest = (rest + chunk).rpartition(b"row>")
            yield rows
    yield rest


def _fill(rows: list[list[str]], span: str) -> int:
    """Give a merged cell's text to every cell that it spans, and return how many those are."""
    left, top, right, bottom = map(int, range_boundaries(span))
    spanned = rows[top - 1 : bottom]
    if not spanned or left > len(spanned[0]):
        return 0
    text, count = spanned[0][left - 1], min(right, len(spanned[0])) - left
    for row in spanned:
        row[left - 1 : left + count] = [text, *[Merged(text)] * count]
    return len(spanned) * (count + 1)

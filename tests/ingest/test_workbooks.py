"""Workbooks are read as they are shown."""

import io
from datetime import datetime, time, timedelta

import openpyxl
import pytest

from kg.ingest.page import Page
from kg.ingest.readers.tables.number_formats import shown
from tests.ingest.reading import pages, read, rejects, skips


def read_sheet(rows, *merged, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for span in merged:
        book.active.merge_cells(span)
    change(book.active)
    book.save(content := io.BytesIO())
    return read("a.xlsx", content.getvalue())


def test_a_merged_cell_counts_for_every_row():
    rows = [
        ["片单"],
        ["类型", "片名", "导演"],
        ["喜剧", "晚潮", "何一"],
        [None, "早雾"],
        ["以下待定"],
    ]
    outcomes = read_sheet(rows, "A1:C1", "A3:A4", "C3:C4", "A5:C5")
    assert pages(outcomes) == [
        Page(title=title, types=["喜剧"], infobox={"导演": ["何一"]}) for title in ("晚潮", "早雾")
    ]
    assert skips(outcomes) == ["row above the header", "heading that is merged across the table"]


@pytest.mark.parametrize(
    ("header", "merged", "names"),
    [
        ([["片名", "发行"], [None, "公司", "年份"]], ["A1:A2", "B1:C1"], ["公司", "年份"]),
        ([["片名", "发行"], [None, "公司", "年份"]], [], ["公司", "年份"]),
        ([["片名", "导演"], [None, "姓名", "年龄"]], ["A1:A2", "B1:C1"], ["姓名", "年龄"]),
        ([["影片", None, "年份"], ["片名", "公司"]], ["A1:B1", "C1:C2"], ["公司", "年份"]),
        ([["影片", None, "发行"], ["片名", "公司", "年份"]], ["A1:B1"], ["公司", "年份"]),
        (
            [["片名", "去年", None, "今年"], [None, "场次", "票房", "场次", "票房"]],
            ["A1:A2", "B1:C1", "D1:E1"],
            ["去年场次", "去年票房", "今年场次", "今年票房"],
        ),
    ],
)
def test_a_header_of_two_rows(header, merged, names):
    outcomes = read_sheet([*header, ["晚潮", *range(len(names))]], *merged)
    infobox = {name: [str(number)] for number, name in enumerate(names)}
    assert pages(outcomes) == [Page(title="晚潮", infobox=infobox)]
    assert not rejects(outcomes)


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (571, "0000", "0571"),
        (0.125, "0%", "13%"),
        (2.5, "0.00_ ", "2.50"),
        (2.0, "0.##", "2"),
        (-1234.5, "#,##0.00", "-1,234.50"),
        (-1234.5, "#,##0;[Red]\\-#,##0", "-1,235"),
        (12, '0"岁"', "12岁"),
        (9.9, "[$€-407]0.00", "€9.90"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"_)', "0"),
        (13812345678, "000-0000-0000", "138-1234-5678"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.1 + 0.2, "General", "0.3"),
        (datetime(2021, 7, 4), 'yyyy"年"m"月"d"日";@', "2021年7月4日"),
        (datetime(2021, 7, 4), "d mmm yyyy", "4 Jul 2021"),
        (datetime(2021, 7, 4), "mm-dd-yy", "2021-07-04"),
        (datetime(2021, 7, 4, 15, 6), "yyyy/m/d h:mm AM/PM", "2021/7/4 3:06 PM"),
        (time(0, 3, 9), "mm:ss", "03:09"),
        (timedelta(hours=30, seconds=7), "[h]:mm:ss", "30:00:07"),
    ],
)
def test_number_formats(value, number_format, expected):
    assert shown(value, number_format) == expected


def test_chinese_excels_own_date_format():
    def change(sheet):
        sheet["B2"].number_format = "0"
        sheet["B2"]._style.numFmtId = 57

    (page,) = read_sheet([["片名", "上映"], ["晚潮", 44381]], change=change)
    assert page.infobox == {"上映": ["2021年7月"]}


def test_what_cannot_be_shown_is_reported():
    def change(sheet):
        sheet.parent.create_sheet("Old").sheet_state = "hidden"

    outcomes = read_sheet([["片名", "甲", "乙", "丙"], ["晚潮", 1, "=B2*2", "#N/A"]], change=change)
    assert pages(outcomes) == [Page(title="晚潮", infobox={"甲": ["1"]})]
    ((place, reason),) = rejects(outcomes)
    assert place == "a.xlsx[Sheet]:C2"
    assert "formula with no stored value" in reason
    assert skips(outcomes) == ["cell with an error such as #N/A", "hidden sheet"]

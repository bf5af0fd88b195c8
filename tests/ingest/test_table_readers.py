import io
from datetime import datetime

import openpyxl
import pytest

from kg.core.errors import KgError
from kg.ingest.page import Page
from kg.ingest.sources import read_source
from tests.ingest.reading import pages, read, read_one, rejects, skips, titles

ROWS = [
    ["名称", "作者", "类型", "简介"],
    ["天龙八部", "金庸", "武侠小说、长篇小说", "以宋代为背景的故事。"],
    ["三体", "刘慈欣", "科幻小说", "地球往事的第一部。"],
]
PAGES = [
    Page(title=title, infobox={"作者": [author]}, types=types.split("、"), abstract=abstract)
    for title, author, types, abstract in ROWS[1:]
]
TRIPLES = [["三体", "作者", "刘慈欣"], ["呐喊", "作者", "鲁迅"], ["三体", "中文名", "三体"]]
TRIPLE_PAGES = [
    Page(title="三体", infobox={"作者": ["刘慈欣"], "中文名": ["三体"]}),
    Page(title="呐喊", infobox={"作者": ["鲁迅"]}),
]


def table(rows, separator=",", line_end="\n"):
    return "".join(separator.join(row) + line_end for row in rows)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", "\t", ";", "|"])
def test_separator_line_end_and_encoding_make_no_difference(separator, line_end, encoding):
    assert read("books.csv", table(ROWS, separator, line_end).encode(encoding)) == PAGES
    assert read("triples.txt", table(TRIPLES, separator, line_end).encode(encoding)) == TRIPLE_PAGES


@pytest.mark.parametrize(
    ("encoding", "title", "author"),
    [("big5", "天龍八部", "金庸與他的朋友們"), ("cp1252", "Les Misérables", "Emily Brontë")],
)
def test_other_encodings_that_excel_saves(encoding, title, author):
    content = table([["title", "by"], [title, author]]).encode(encoding)
    assert read_one("books.csv", content) == Page(title=title, infobox={"by": [author]})


def test_a_named_encoding_is_used():
    assert titles(read("a.csv", "title\nИдиот".encode("koi8-r"), encoding="koi8-r")) == ["Идиот"]
    with pytest.raises(KgError, match="no encoding 'klingon'"):
        read("a.csv", "title\nA", encoding="klingon")


@pytest.mark.parametrize(
    "rows",
    [
        [["书目"], ["名称", "一九九九年"], [], *ROWS],
        [ROWS[0], [], ["", "", "", ""], *ROWS[1:], []],
        [*ROWS[:2], ROWS[0], ROWS[2]],
        [["TITLE", "作者", " Types ", "Abstract"], *ROWS[1:]],
        [[str(number or ""), *row] for number, row in enumerate(ROWS)],
        [[*row[::-1], ""] for row in ROWS],
        [["```csv"], *ROWS, ["```"]],
    ],
    ids=["titled", "empty rows", "joined", "case", "numbered", "reversed", "fenced"],
)
def test_layout_makes_no_difference(rows):
    for outcomes in read("books.csv", table(rows)), read("books.xlsx", workbook(Books=rows)):
        assert pages(outcomes) == PAGES
        assert not rejects(outcomes)


def test_rows_above_the_header_are_reported():
    assert skips(read("books.csv", table([["书目"], *ROWS]))) == ["row above the header"]


def test_a_column_with_no_name_keeps_its_values():
    assert read_one("a.csv", "title,,year\nDune,long,1965").infobox["column 2"] == ["long"]


def test_a_row_of_totals_is_told_from_a_company_called_total():
    rows = "name,staff\nShell,90\nTotal,100\nEni,30\n"
    outcomes = read("a.csv", rows + "Total,220\n")
    assert pages(outcomes) == read("a.csv", rows)
    assert titles(outcomes) == ["Shell", "Total", "Eni"]
    assert skips(outcomes) == ["row of totals"]


def test_a_table_with_no_title_column_lists_its_columns():
    content = "ISBN,Work\n1,Dune\n2,Emma\n"
    with pytest.raises(KgError, match=r"no title column among: ISBN, Work.*--title-column"):
        read("a.csv", content)
    assert titles(read("a.csv", content, title_column="work")) == ["Dune", "Emma"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [('"Emma,1815', "never closed"), ("Emma,1,815", "3 cells"), (",1815", "no title")],
)
def test_a_bad_row_costs_only_itself(row, cause):
    outcomes = read("a.csv", f"title,year\nDune,1965\n{row}\nIvanhoe,1819\n")
    assert titles(outcomes) == ["Dune", "Ivanhoe"]
    ((place, reason),) = rejects(outcomes)
    assert place == "a.csv:3"
    assert cause in reason


def test_workbook_cells_are_read_as_shown():
    rows = [
        ["title", "pages", "out", "code", "land"],
        [1984, 328.0, datetime(1949, 6, 8), "07", "NA"],
    ]
    infobox = {"pages": ["328"], "out": ["1949-06-08"], "code": ["07"], "land": ["NA"]}
    assert read_one("a.xlsx", workbook(Books=rows)) == Page(title="1984", infobox=infobox)


def test_a_cover_sheet_is_skipped_and_a_table_with_no_titles_is_rejected():
    content = workbook(Cover=[["Exported today"]], Books=ROWS, Sales=[["a", "b"], [1, 2]])
    outcomes = read("a.xlsx", content)
    assert pages(outcomes) == PAGES
    assert skips(outcomes) == ["sheet with no table"]
    assert [place for place, _ in rejects(outcomes)] == ["a.xlsx[Sales]:1"]


def test_cn_dbpedia():
    rows = [
        ["三体（小说）", "作者", "<a>刘慈欣</a>"],
        ["呐喊", "BaiduCARD", '"铁屋子里的<a>呐喊</a>'],
        ["三体（小说）", "BaiduTAG", "科幻"],
        ["三体（小说）", "别名", '"地球往事"'],
    ]
    assert read("baike_triples.txt", table(rows, "\t")) == [
        Page(
            title="三体（小说）",
            infobox={"作者": ["刘慈欣"], "别名": ['"地球往事"']},
            links={"作者": {"刘慈欣": "刘慈欣"}},
            tags=["科幻"],
        ),
        Page(title="呐喊", abstract='"铁屋子里的呐喊'),
    ]


def test_ownthink():
    rows = [
        ["实体", "属性", "值"],
        ["苹果[水果]", "描述", '"一种水果, 可生食。"'],
        ["苹果", "歧义关系", "苹果[水果]"],
        ["苹果[水果]", "歧义权重", "99"],
        ["苹果[水果]", "标签", "植物"],
    ]
    popularity, page = read("ownthink.csv", table(rows))
    assert "歧义权重" in popularity.reason
    assert page == Page(
        title="苹果[水果]", abstract="一种水果, 可生食。", tags=["植物"], aliases=["苹果"]
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", table(row[::-1] for row in [["Entity", "Attribute", "Value"], *TRIPLES])),
        ("a.csv", table([["名称", "属性", "值"], *TRIPLES])),
        ("a.tsv", table(([f'"{cell}"' for cell in row] for row in TRIPLES), "\t")),
        ("a.tsv", table(TRIPLES, "\t", "\t\n")),
        ("a.xlsx", workbook(Triples=TRIPLES)),
    ],
    ids=["reversed", "headed 名称", "quoted", "trailing tab", "workbook"],
)
def test_triples_as_spreadsheets_save_them(name, content):
    assert read(name, content) == TRIPLE_PAGES


def test_a_further_column_beside_triples_is_reported():
    rows = [["id", "实体", "属性", "值"], *(["7", *row] for row in TRIPLES)]
    outcomes = read("a.csv", table(rows))
    assert pages(outcomes) == TRIPLE_PAGES
    assert skips(outcomes) == ['field "id", which is no part of a triple']


def test_a_triple_whose_value_is_a_column_name_is_no_header():
    outcomes = read("a.tsv", table([*TRIPLES, ["题目", "近义词", "标题"]], "\t"))
    assert titles(outcomes) == ["三体", "呐喊", "题目"]


def test_an_entity_is_gathered_across_files(tmp_path):
    for number, row in enumerate(TRIPLES):
        (tmp_path / f"{number}.tsv").write_text(table([row], "\t"), encoding="utf-8")
    assert list(read_source(tmp_path, format="triples")) == TRIPLE_PAGES


def test_a_list_of_titles():
    names = ["三体（小说）", "Dune (novel)", "北京"]
    assert titles(read("titles.txt", "\n\n".join(names))) == names


def test_a_formulas_error_is_no_value_in_a_sheet_that_was_saved_as_text():
    outcomes = read("a.csv", "书名,作者,定价,编号\n青叶记,#N/A,#DIV/0!,#1\n")

    assert pages(outcomes) == [Page(title="青叶记", infobox={"编号": ["#1"]})]
    assert skips(outcomes) == ["cell with an error such as #N/A"] * 2

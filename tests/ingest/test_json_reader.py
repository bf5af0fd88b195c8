import json

import pytest

from kg.ingest.page import Page, Redirect
from tests.ingest.reading import json_lines, pages, read, read_one, rejects, skips, titles

RECORDS = [
    {"title": "三体", "abstract": "地球往事的第一部。", "infobox": {"作者": ["刘慈欣"]}},
    {"title": "呐喊", "tags": ["文学"], "types": ["小说集"], "aliases": ["Call to Arms"]},
]
PAGES = [Page(**record) for record in RECORDS]
LINES = json_lines(*RECORDS)


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        "\ufeff\r\n" + LINES.replace("\n", "\r\n\r\n"),
        LINES.replace('"title"', '"Title"'),
        LINES.encode("gbk"),
        LINES.encode("utf-16"),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        "[\n" + LINES.replace("\n", "\n][\n", 1) + "]",
    ],
    ids=["plain", "Windows", "case", "GBK", "UTF-16", "array", "indented", "appended arrays"],
)
def test_any_layout_gives_the_same_pages(content):
    assert read("pages.json", content) == PAGES


def test_a_redirect_record():
    content = json_lines({"title": "周树人", "redirect": "鲁迅"})
    assert read_one("pages.jsonl", content) == Redirect(title="周树人", target="鲁迅")


def test_scalars_are_read_as_typed():
    content = '{"title": 1984, "infobox": {"version": 1.10, "lost": NaN}, "types": "novel"}'
    expected = Page(title="1984", infobox={"version": ["1.10"]}, types=["novel"])
    assert read_one("pages.jsonl", content) == expected


def test_a_repeated_attribute_keeps_both_values():
    content = '{"title": "X", "infobox": {"by": "Ann", "by": ["Bo"]}}'
    assert read_one("pages.jsonl", content).infobox == {"by": ["Ann", "Bo"]}


@pytest.mark.parametrize(("key", "option"), [("title", None), ("Film", "film")])
def test_the_other_fields_of_a_flat_record_are_attributes(key, option):
    content = json_lines({key: "Dune", "Year": 1984, "cast": ["Sting"]})
    page = read_one("films.jsonl", content, title_column=option)
    assert page == Page(title="Dune", infobox={"Year": ["1984"], "cast": ["Sting"]})


def test_a_field_beside_an_infobox_is_reported_once():
    records = [{"title": title, "infobox": {}, "typs": ["novel"]} for title in "AB"]
    outcomes = read("pages.jsonl", json_lines(*records))
    assert pages(outcomes) == [Page(title="A"), Page(title="B")]
    assert skips(outcomes) == ['field "typs", which page records do not have']


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"title": "X"', "not valid JSON"),
        ('{"abstract": "X"}', "no title"),
        ('{"title": " "}', "no title"),
        ('{"title": ["X", "Y"]}', '"title" holds a list'),
        ('{"title": "X", "infobox": "a"}', '"infobox" is not an object'),
        ('{"title": "\\ud800"}', "not text"),
        ("42", "not a record"),
    ],
)
def test_a_bad_line_is_rejected_with_its_place_and_the_rest_is_read(line, cause):
    outcomes = read("pages.jsonl", LINES.replace("\n", f"\n{line}\n", 1))
    assert pages(outcomes) == PAGES
    ((place, reason),) = rejects(outcomes)
    assert place == "pages.jsonl:2"
    assert cause in reason


def test_bad_bytes_cost_one_line():
    outcomes = read("pages.jsonl", (LINES * 5).encode() + b'{"title": "\xff"}\n')
    assert pages(outcomes) == PAGES * 5
    ((place, reason),) = rejects(outcomes)
    assert place == "pages.jsonl:11"
    assert "--encoding" in reason


def test_text_after_a_long_ascii_start_is_utf8():
    content = json_lines({"title": "A", "abstract": "a" * 200_000}, {"title": "Café 三体"})
    assert titles(read("pages.jsonl", content)) == ["A", "Café 三体"]


def hudong_record(names, values):
    lists = {"baseInfoKeyList": names, "baseInfoValueList": values, "openTypeList": "人物##作家"}
    return json_lines({"title": "鲁迅", "detail": "&amp;#61656;作家&middot;学者", **lists})


def test_a_hudong_record():
    assert read_one("hudong.json", hudong_record("性别：##语言：", "男##C#")) == Page(
        title="鲁迅",
        abstract="作家·学者",
        infobox={"性别": ["男"], "语言": ["C#"]},
        tags=["人物", "作家"],
    )


def test_uneven_hudong_lists_are_not_paired_by_guess():
    outcomes = read("hudong.json", hudong_record("性别：##职业：##作品：", "男##作家##学者##呐喊"))
    assert pages(outcomes)[0].infobox == {"性别": ["男"]}
    assert "3 attributes but 4 values" in rejects(outcomes)[0][1]


@pytest.mark.parametrize(
    "value",
    [
        [["故宫", "城市", "北京"]],
        {"故宫": [["故宫", "城市", "北京"]]},
        {"subject": "故宫", "predicate": "城市", "object": "北京"},
    ],
)
def test_triples_in_json(value):
    page = read_one("triples.json", json.dumps(value, indent=1))
    assert page == Page(title="故宫", infobox={"城市": ["北京"]})

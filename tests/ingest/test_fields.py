"""Tables, JSON and DataFrames go through one mapping from fields to a page."""

import json

import numpy
import pandas
import pytest

from kg.core.errors import KgError
from kg.ingest.page import Page
from kg.ingest.sources import as_read, read_source
from kg.pipelines.graph.reading import Reading
from tests.ingest.reading import json_lines, pages, read, read_one, rejects, skips, summary, titles

ROWS = [
    {"影片名称": "晚潮", "类别": "喜剧 家庭", "简介": "一部电影。", "主演": "['何一', '吕二']"},
    {"影片名称": "Dusk", "类别": "Crime/Noir", "简介": "", "主演": "[]"},
]
PAGES = [
    Page(
        title="晚潮",
        types=["喜剧", "家庭"],
        abstract="一部电影。",
        infobox={"主演": ["何一", "吕二"]},
    ),
    Page(title="Dusk", types=["Crime", "Noir"]),
]


def test_the_same_columns_give_the_same_pages_everywhere():
    frame = pandas.DataFrame(ROWS)
    assert pages(read("a.csv", frame.to_csv())) == PAGES
    for orient in ("records", "columns", "split", "index"):
        assert [p.title for p in pages(read("a.json", frame.to_json(orient=orient)))] == [
            "晚潮",
            "Dusk",
        ]
    assert read("a.jsonl", json_lines(*ROWS)) == PAGES
    assert pages(read("a.json", json.dumps({"code": 200, "data": {"list": ROWS}}))) == PAGES
    assert list(read_source(frame)) == list(read_source(iter(ROWS))) == PAGES
    assert list(read_source(frame.set_index("影片名称"))) == PAGES


def test_the_summary_names_the_columns(capsys):
    line = 'columns: title from "影片名称", abstract from "简介", types from "类别"'
    assert line in summary("a.jsonl", json_lines(*ROWS))
    assert line in summary("a.csv", pandas.DataFrame(ROWS).to_csv(index=False))
    list(Reading().items(pandas.DataFrame(ROWS), as_read, None))
    said = capsys.readouterr().err
    assert "DataFrame: 2 pages read" in said
    assert line in said


def test_a_data_frames_own_kinds_of_value():
    frame = pandas.DataFrame(
        {
            "name": ["A", "B"],
            "year": [1990, None],
            "seen": pandas.to_datetime(["2020-01-02", None]),
            "seats": pandas.array([3, None], dtype="Int64"),
            "types": [numpy.array(["x", "y"]), None],
        }
    )
    infobox = {"year": ["1990"], "seen": ["2020-01-02"], "seats": ["3"]}
    assert list(read_source(frame)) == [
        Page(title="A", infobox=infobox, types=["x", "y"]),
        Page(title="B"),
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Title,Name\nNurse,Al\nNurse,Bo\nClerk,Cy", ["Al", "Bo", "Cy"]),
        ("Employee Name,Title\nAl,Nurse\nBo,Nurse", ["Al", "Bo"]),
        ("姓名,书名\n何一,晚潮\n何一,早雾", ["晚潮", "早雾"]),
        ("title,name\n晚潮（小说）,晚潮\n早雾,早雾", ["晚潮（小说）", "早雾"]),
        ("title,publisher_name\nDusk,Ash\nDawn,Elm", ["Dusk", "Dawn"]),
        ("序号,歌曲名称,歌手\n1,晚潮,何一\n2,名字,吕二", ["晚潮", "名字"]),
        ("姓名,关系,电话\n何一,父亲,123\n吕二,同事,456", ["何一", "吕二"]),
    ],
)
def test_the_data_settles_the_title(content, expected):
    assert titles(read("a.csv", content)) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "Name,Title\nAl,Nurse\nBo,Clerk", '"Title" or "Name"'),
        ("a.jsonl", json_lines({"书名": "晚潮", "姓名": "何一"}), '"姓名" or "书名"'),
        ("a.csv", "作品,导演\n晚潮,何一\n名字,吕二\n早雾,施三", "among: 作品, 导演"),
        ("a.csv", "Film,Director name\nDusk,Al", "no title column"),
        ("a.csv", "First name,Last name\nAl,Ash", "no title column"),
    ],
)
def test_an_unclear_title_is_refused(name, content, message):
    with pytest.raises(KgError, match=f"{message}.*--title-column"):
        read(name, content)


@pytest.mark.parametrize(
    "record",
    [
        {"name": "何一", "basicInfo": {"籍贯": "青州"}},
        {"name": "何一", "scraped": {"籍贯": "青州"}},
        {"name": ["何一"], "infobox": [["籍贯", "青州"]]},
        {"name": "何一", "attrs": [{"key": "籍贯", "value": "青州"}]},
        {"name": "何一", "infobox": "{'籍贯': '青州'}"},
        {"何一": {"籍 贯": "青州"}},
    ],
)
def test_a_crawlers_infobox(record):
    assert read_one("a.json", json.dumps(record)) == Page(title="何一", infobox={"籍贯": ["青州"]})


def test_a_nested_things_facts_are_not_the_pages_own():
    record = {"title": "Dusk", "author": {"name": "Al", "born": {"$date": "1950"}}}
    infobox = {"author.name": ["Al"], "author.born": ["1950"]}
    assert read_one("a.json", json.dumps(record)).infobox == infobox


def test_a_wrapper_is_told_from_a_record():
    wrapped = {"name": "My export", "items": [{"name": "A"}, {"name": "B"}]}
    assert titles(read("a.json", json.dumps(wrapped))) == ["A", "B"]
    for untitled in {"film": "X", "actors": [{"name": "A"}]}, {"info": {"a": "b"}}:
        assert "no title column" in rejects(read("a.json", json.dumps(untitled)))[0][1]


def test_wikidata_is_refused_by_name():
    item = {"id": "Q1", "labels": {"en": {"value": "X"}}, "claims": {}}
    for value in [item], {"entities": {"Q1": item}}:
        with pytest.raises(KgError, match="Wikidata"):
            read("a.json", json.dumps(value))


def test_totals_averages_and_footnotes_are_counted():
    content = (
        "名称,销量\n晚潮,10\n早雾,30\n小计,40\n注音,5\n总 计,45\nAverage,15\n数据来源：年鉴,\n"
    )
    outcomes = read("a.csv", content)
    assert titles(outcomes) == ["晚潮", "早雾", "注音"]
    assert skips(outcomes) == ["row of totals"] * 3 + ["footnote"]


def test_control_characters_never_reach_a_message():
    name = "\x1b[2J\x9b\n"
    content = json_lines({"title": "A", "infobox": {}, name: 1}, {name: 2})
    said = summary("a\x1b.jsonl", content)
    assert "\x1b" not in said
    assert "\x9b" not in said
    assert r"\x1b[2J" in said
    assert len(rejects(read("a.jsonl", content))) == 1

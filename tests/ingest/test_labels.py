"""Seed types from title labels and type attributes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.ingest.labels import Seed, seed_types
from kg.ingest.page import Page


def types_of(title, **fields):
    return [seed.type for seed in seed_types(Page(title=title, **fields))]


def infobox_types(infobox, title="X", **fields):
    page = Page(title=title, infobox={key: [value] for key, value in infobox.items()}, **fields)
    return [seed.type for seed in seed_types(page) if seed.source == "infobox"]


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("英国2009年某某执导科幻片", ["科幻片"]),
        ("金庸创作的武侠小说", ["武侠小说"]),
        ("金庸創作的武俠小說", ["武俠小說"]),
        ("郁可唯演唱歌曲", ["歌曲"]),
        ("中国男演员、歌手", ["演员", "歌手"]),
        ("中國男演員兼歌手", ["演員", "歌手"]),
        ("英国、法国1996年合拍的电影", ["电影"]),
        ("歌手、演员某某演唱的歌曲", ["歌曲"]),
        ("漫画、动画《某某》中的角色", ["角色"]),
        ("某某大学文学院副教授（已退休）", ["副教授"]),
        ("1990年生巴西女子足球运动员", ["足球运动员"]),
        ("某某著军事题材小说作品", ["军事小说"]),
        ("2012年某某主演的古装剧", ["古装剧"]),
        ("某省某县下辖村", ["村"]),
        ("美国一所研究型大学", ["研究型大学"]),
        ("某地特色小吃之一", ["小吃"]),
        ("1993 film", ["film"]),
        ("1956 American Western film", ["western film"]),
        ("2005 TV series", ["TV series"]),
        ("American science fiction writer", ["science fiction writer"]),
        ("Daft Punk song", ["song"]),
        ("Band of Horses EP", ["EP"]),
        ("Lord of the Rings character", ["character"]),
        ("Bishop of London from 1900", ["bishop"]),
        ("footballer, born 1980", ["footballer"]),
        ("singer and actress", ["singer", "actress"]),
        ("novel by a comedy star", ["novel"]),
        ("coming of age film", ["coming of age film"]),
        ("British entomologist", ["entomologist"]),
    ],
)
def test_a_label_gives_its_head_with_genres(label, expected):
    assert types_of(f"某某（{label}）") == types_of(f"X ({label})") == expected


@pytest.mark.parametrize(
    "label",
    [
        *["上", "2006", "第3版", "北京市", "某省某县石桥镇", "清华大学", "消歧义", "某某之女"],
        *["《武侠小说》", "阿司匹林片", "录取通知书"],
        *["disambiguation", "Ohio", "Orange County", "The Lion King", "mathematics", "playlist"],
    ],
)
def test_a_label_that_is_no_type_gives_nothing(label):
    assert types_of(f"某某 ({label})") == []


def test_a_full_name_tells_the_kind_only_of_its_own_bearer():
    assert types_of("石桥村（某省某县石桥村）") == ["村"]
    assert types_of("张三（某省某县石桥村）") == []
    assert types_of("千岛湖（淳安县千岛湖镇）") == []
    assert types_of("牛仔（电影《牛仔》）") == ["电影"]
    assert types_of("张三（电影《牛仔》）") == []


def test_each_source_is_reported_and_given_types_stay_verbatim():
    page = Page(
        title="天龙八部（金庸创作的武侠小说）",
        types=["武侠小说", "Q36180"],
        infobox={"类型": ["武侠"]},
    )
    assert seed_types(page) == [
        Seed("武侠小说", "given"),
        Seed("Q36180", "given"),
        Seed("武侠小说", "title"),
        Seed("武侠小说", "infobox", "类型"),
        Seed("小说", "stated"),
    ]


@pytest.mark.parametrize(
    ("infobox", "fields", "expected"),
    [
        ({"类型": "武侠"}, {"title": "某某（小说）"}, ["武侠小说"]),
        ({"類型": "武俠"}, {"title": "某某（小說）"}, ["武俠小說"]),
        (
            {"类    型：": "爱情 喜剧/动作"},
            {"types": ["科幻片"]},
            ["爱情电影", "喜剧电影", "动作电影"],
        ),
        ({"类型": "武侠"}, {"abstract": "《X》是根据同名小说改编的电视剧。"}, ["武侠电视剧"]),
        ({"类型": "武侠"}, {"title": "X（图书）", "abstract": "X是一部小说。"}, ["武侠小说"]),
        ({"类型": "武侠", "片长": "90分钟", "上映时间": "1990年"}, {}, ["武侠电影"]),
        ({"游戏类型": "角色扮演类"}, {}, ["角色扮演游戏"]),
        ({"文学体裁": "长篇小说"}, {}, ["长篇小说"]),
        ({"文学体裁": "童话"}, {}, ["童话"]),
        ({"类型": "小说"}, {}, ["小说"]),
        ({"行政区类别": "地级市"}, {}, ["地级市"]),
        ({"Genre": "Historical fiction"}, {"types": ["book"]}, ["historical fiction book"]),
        ({"学校类别": "公立"}, {}, ["公立学校"]),
        ({"音乐风格": "摇滚"}, {"types": ["歌手"]}, ["摇滚歌手"]),
        ({"genre": "Comedy"}, {"types": ["movie"]}, ["comedy film"]),
        ({"Genre": "Detective fiction"}, {"abstract": "X is a 1939 novel."}, ["detective novel"]),
        ({"Genre(s)": "Science fiction"}, {"title": "X (writer)"}, ["science fiction writer"]),
        ({"Type": "Public", "Industry": "Oil", "Revenue": "$1"}, {}, ["public company"]),
        ({"Type": "Soft drink"}, {}, ["soft drink"]),
    ],
)
def test_a_type_attribute_takes_the_kind_of_its_entity(infobox, fields, expected):
    assert infobox_types(infobox, **fields) == expected


@pytest.mark.parametrize(
    ("infobox", "fields"),
    [
        ({"类型": "武侠"}, {}),
        ({"类型": "动画"}, {}),
        ({"类型": "搞笑 宠物"}, {}),
        ({"genre": "Comedy"}, {}),
        ({"类型": "摇滚"}, {"types": ["小说"]}),
        ({"类型": "小说"}, {"types": ["电影"]}),
        ({"血型": "A型", "燃料类型": "矿物"}, {}),
        ({"小说类型": "武侠小说"}, {"types": ["演员"]}),
        ({"Genre": "Short story"}, {"types": ["writer"]}),
        ({"Genre": "Novel", "Born": "1900", "Occupation": "Editor"}, {}),
        ({"音乐类型": "電子舞曲", "出生": "2000年", "职业": "歌手"}, {}),
        ({"Aircraft type": "Jet airliner"}, {}),
    ],
)
def test_a_value_that_would_make_nonsense_gives_nothing(infobox, fields):
    assert infobox_types(infobox, **fields) == []


PIECES = [*"（）()《》、，的之一片剧副 -İß", "武侠", "小說", "作品", "村", "film", "of", "Comedy"]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)


@given(TEXT, TEXT, TEXT)
def test_any_text_gives_distinct_tidy_seeds(label, value, abstract):
    seeds = seed_types(Page(title=f"X（{label}）", abstract=abstract, infobox={"类型": [value]}))
    assert len(set(seeds)) == len(seeds)
    assert all(seed.type == seed.type.strip() != "" for seed in seeds)


@pytest.mark.parametrize("unit", ["（", "《", "武侠", "之一", "a ", "is a ", "是的，"])
def test_huge_text_is_not_a_label(unit):
    text = unit * 100_000
    assert types_of(f"X（{text}）", abstract=text, infobox={"类型": [text], text: ["小说"]}) == []

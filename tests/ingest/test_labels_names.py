"""Spellings of one type, and supertypes by the head-word test."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.ingest.labels import head_phrases, type_key


@pytest.mark.parametrize(
    "spellings",
    [
        ["科幻片", "科幻电影", "科幻影片", "科幻電影"],
        ["武俠小說", "武侠小说", " 武侠 小说"],
        ["古装剧", "古装电视剧"],
        ["Science-Fiction Movie", "science fiction film", "sci-fi film", "Science_fiction_film"],
        ["ＲＰＧ游戏", "rpg游戏"],
        ["TV series", "television series"],
    ],
)
def test_spellings_of_one_type_share_a_key(spellings):
    assert len(set(map(type_key, spellings))) == 1


def test_different_types_keep_different_keys():
    names = [
        "唱片",
        "唱电影",
        "芯片",
        "芯电影",
        "照片",
        "照电影",
        "阿司匹林片",
        "阿司匹林电影",
        "电影",
    ]
    names += ["音乐剧", "音乐电视剧", "动画片", "动画电影", "film", "films", "C", "C++", "C#"]
    assert len(set(map(type_key, names))) == len(names)
    assert type_key("Q36180") == "Q36180"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("长篇武侠小说", ["武侠小说", "小说"]),
        ("長篇武俠小說", ["武俠小說", "小說"]),
        ("科幻片", ["电影"]),
        ("武俠片", ["電影"]),
        ("清华大学教授", ["大学教授", "教授"]),
        ("女演员", ["演员"]),
        ("science fiction film", ["fiction film", "film"]),
        ("coming of age film", ["film"]),
        ("Labour member of parliament", ["member of parliament"]),
    ],
)
def test_supertypes_come_longest_first(name, expected):
    assert head_phrases(name) == expected


@pytest.mark.parametrize(
    "name",
    [
        *["熊猫", "唱片", "小说家", "小说", "副总统", "Q36180", "dbo:Film", "", "film"],
        *["list of films", "member of parliament", "vice president", "food and drink"],
    ],
)
def test_a_name_without_a_narrowing_word_has_no_supertype(name):
    assert head_phrases(name) == []


PIECES = ["科幻", "武俠", "片", "影片", "剧", "小说", "副", " ", "-", "movie", "of", "TV", "Q1"]
NAMES = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6).map("".join)


@given(NAMES)
def test_a_type_is_not_its_own_supertype(name):
    phrases = head_phrases(name)
    assert type_key(name) not in map(type_key, phrases)
    assert all(phrase.strip() for phrase in phrases)

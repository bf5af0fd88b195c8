"""First sentences, and the words in them that define the subject."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.ingest.labels import defining_phrase, first_sentence


@pytest.mark.parametrize(
    ("sentence", "rest"),
    [
        ("《你好！世界。》是一部电影。", "该片讲述了一个故事。"),
        ("Dr. No is a film by J. R. Smith Jr. made in the U.S. in 1962.", " It was a hit."),
        ("Oh! What a Lovely War is a film.", " It has songs."),
        ("X (lit. Big Hill) is 3.5 km long.", " It is steep."),
        ("某某（没有右括号，是一部小说。", "第二句。"),
        ("no full stop", ""),
    ],
)
def test_the_first_sentence_ends_at_a_real_stop(sentence, rest):
    assert first_sentence(sentence + rest) == sentence


@pytest.mark.parametrize(
    ("abstract", "expected"),
    [
        ("X is a 2009 American horror film directed by a comedy star", "2009 American horror film"),
        ("X is an animated coming of age film about a war.", "animated coming of age film"),
        (
            "X (born 1950) is a singer, poet, and actor who lives in Rome.",
            "singer, poet, and actor",
        ),
        ("X is a species of moth found in Peru.", "moth"),
        ("X opened in 1900. It is a museum.", ""),
        ("《X》是由喜剧明星某某执导的恐怖电影，该片于2009年上映。", "恐怖电影"),
        ("《X》是由甲执导，根据同名小说改编，乙主演的爱情片。", "爱情片"),
        ("《X》是1972年上映的剧情，历史，战争电影，由某某执导。", "剧情，历史，战争电影"),
        ("《X》是金庸創作的武俠小說。", "武俠小說"),
        ("周杰伦（Jay Chou），1979年出生于台湾，歌手、演员、导演。", "歌手、演员、导演"),
        ("某某，毕业于某某大学，作家，代表作是一部小说。", "作家"),
        ("《X》由某某导演，改编自同名小说。", ""),
        ("《X》由甲执导，改编自乙的同名小说。", ""),
        ("《X》由某公司于1982年出品的功夫电影，由甲执导。", "功夫电影"),
        ("《X》是一部喜剧，讲述了一位年轻的歌手。", "喜剧"),
        ("X是日本的动画制作公司。", "动画制作公司"),
        ("", ""),
    ],
)
def test_the_defining_phrase_leaves_out_other_things(abstract, expected):
    assert defining_phrase(abstract) == expected


PIECES = [*"（）《》。，是的.! \n", " is a ", "film", "小说", "歌手", "Mr", " by "]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=15).map("".join))
def test_the_first_sentence_starts_the_abstract_and_holds_the_definition(abstract):
    sentence = first_sentence(abstract)
    assert abstract.lstrip().startswith(sentence)
    assert set(defining_phrase(abstract)) <= set(sentence) | set(" 、，")

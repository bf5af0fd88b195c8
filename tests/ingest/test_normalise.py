import pytest

from kg.ingest.normalise.text import (
    clean_attribute,
    clean_values,
    lookup_key,
    normalised,
    split_title,
    strip_citations,
)
from kg.ingest.normalise.value_lists import split_list
from kg.ingest.page import Page


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("简  称：", "简称"),
        ("作\xa0\xa0\xa0\xa0者", "作者"),
        ("出\u3000版\u3000社[1]", "出版社"),
        ("I S B N", "ISBN"),
        ("• Place of birth:", "Place of birth"),
    ],
)
def test_an_attribute_loses_its_layout(name, expected):
    assert clean_attribute(name) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("北京[1]", "北京"),
        ("北京 [2-3]\xa0，中国[注 1]", "北京，中国"),
        ("London[a][citation needed]", "London"),
        ("Live [2006]", "Live [2006]"),
        ("benzo[a]pyrene", "benzo[a]pyrene"),
        ("a[0]", "a[0]"),
    ],
)
def test_citation_marks_go_and_other_brackets_stay(text, expected):
    assert strip_citations(text) == expected


@pytest.mark.parametrize(
    ("attribute", "value", "expected"),
    [
        ("主演", "周润发、张国荣，狄龙等", ["周润发", "张国荣", "狄龙"]),
        ("类型", "剧情/爱情 / 剧情", ["剧情", "爱情"]),
        ("主演", "周润发 张国荣", ["周润发", "张国荣"]),
        ("代表作品", "《呐喊》《彷徨》", ["《呐喊》", "《彷徨》"]),
        ("奖项", "金像奖（导演、编剧）；金马奖", ["金像奖（导演、编剧）", "金马奖"]),
        ("等级", "专科医院、二级甲等", ["专科医院", "二级甲等"]),
        ("译名", "我，机器 / 铁心", ["我，机器", "铁心"]),
        ("外文名", "Lille[2]", ["Lille"]),
        ("Genre", "Rock, blues", ["Rock", "blues"]),
        ("Starring", "Sammy Davis, Jr., Dean Martin", ["Sammy Davis, Jr.", "Dean Martin"]),
    ],
)
def test_a_list_is_split(attribute, value, expected):
    assert clean_values([value], attribute) == expected


@pytest.mark.parametrize(
    ("attribute", "value"),
    [
        ("人数", "1,200"),
        ("代表作品", "再会，故乡"),
        ("届次", "第4、5届"),
        ("规格", "高、中、低档"),
        ("下辖地区", "东岭、西坡等村委会"),
        ("奖项", "1999年电影节最佳影片、最佳导演"),
        ("病因", "可能与遗传、感染有关"),
        ("费用", "因地而异，差别很大"),
        ("所在地", "云山省，临江市"),
        ("类型", "Buffer[64]"),
        ("Artist", "AC/DC"),
        ("Genre", "AC/DC"),
        ("Producer", "Earth, Wind & Fire"),
        ("Released", "October 28, 1886"),
        ("Born", "Portland, Oregon"),
        ("速度", "350千米/小时"),
        ("校训", "自强不息，厚德载物"),
        ("作品", "《你好，李焕英》"),
        ("网站", "https://example.org/a,b;c"),
        ("特点", "它是一种乐器，可以用来伴奏。"),
    ],
)
def test_a_name_number_or_sentence_stays_whole(attribute, value):
    assert clean_values([value], attribute) == [value]


def test_links_tell_one_name_from_a_list():
    page = Page(
        title="X",
        infobox={"Label": ["Atlantic, Stax"], "Starring": ["Tyler, The Creator"]},
        links={
            "Label": {"Atlantic": "Atlantic Records", "Stax": "Stax Records"},
            "Starring": {"Tyler, The Creator": "Tyler, The Creator"},
        },
    )
    cleaned = normalised(page, "here")
    assert cleaned.infobox == {"Label": ["Atlantic", "Stax"], "Starring": ["Tyler, The Creator"]}
    assert cleaned.links == page.links


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("三体（刘慈欣著小说）", ("三体", "刘慈欣著小说")),
        ("Dune (1984 film)", ("Dune", "1984 film")),
        ("祝福[鲁迅小说]", ("祝福", "鲁迅小说")),
        ("张三（教授（已退休））", ("张三", "教授（已退休）")),
        ("(What's the Story)", ("(What's the Story)", "")),
        ("北京[1]", ("北京", "")),
    ],
)
def test_a_title_is_split_from_its_label(title, expected):
    assert split_title(title) == expected


def test_look_ups_ignore_script_width_and_case():
    assert lookup_key("魯迅") == lookup_key("鲁迅")
    assert lookup_key("Ｌｕ_Xun ") == lookup_key("lu xun")
    assert lookup_key("鲁迅") != lookup_key("鲁班")


def test_the_surname_zhou_is_no_day_of_the_week():
    assert split_list("姜文， 周韵， 廖凡", "主演") == ["姜文", "周韵", "廖凡"]
    assert split_list("周一、三、五上午", "时间") == ["周一、三、五上午"]

"""Dates, quantities and canonical attribute names."""

import tomllib
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.ingest.normalise.attributes import CanonicalAttributes
from kg.ingest.normalise.typed_values import typed_value


@pytest.mark.parametrize(
    ("attribute", "text", "expected"),
    [
        ("备注", "1971年3月4日", ("1971-03-04", "day")),
        ("Born", "Al Ash , (1950-05-04) 4 May 1950 (age 70) St. Ives", ("1950-05-04", "day")),
        ("Released", "May 1950", ("1950-05-01", "month")),
        ("Founded", "9 years ago (2010)", ("2010-01-01", "year")),
        ("建立时间", "公元前221年", ("-0220-01-01", "year")),
        ("Died", "15 March 44 BC", ("-0043-03-15", "day")),
        ("成立時間", "一九四九年十月二十一日", ("1949-10-21", "day")),
        ("创建时间", "清光绪二十八年（1902年）", ("1902-01-01", "year")),
        ("出版时间", "2005.10", ("2005-10-01", "month")),
        ("人口", "2.67万人（2005年底）", (26700, "people")),
        ("Population", "1,762,949", (1762949, "people")),
        ("身高", "１８３cm", (1.83, "m")),
        ("Height", "6 ft 1 in (1.85 m)", (1.8542, "m")),
        ("体重", "93公斤/205磅", (93, "kg")),
        ("全长", "约12千米", (12000, "m")),
        ("片长", "1小时38分", (98, "min")),
        ("Length", "3:30", (3.5, "min")),
        ("面积", "150公顷", (1.5, "km2")),
        ("area_total_km2", "431", (431, "km2")),
        ("Box office", "$1.5 million", (1500000, "USD")),
        ("海拔", "-154米", (-154, "m")),
    ],
)
def test_a_plain_date_or_quantity(attribute, text, expected):
    assert typed_value(attribute, text) == expected


@pytest.mark.parametrize(
    ("attribute", "text"),
    [
        *[
            ("出生日期", text)
            for text in ("3/4/1950", "6月26日", "98年3月", "1950年2月30日", "0575")
        ],
        *[("出生日期", text) for text in ("1950年3月4日（农历）", "1950年代", "1950或1951年")],
        *[
            ("Born", text)
            for text in ("Before 4 May 1950", "May 4", "1950s", "1950-1951", "1950 -")
        ],
        *[("长度", text) for text in ("1-2米", "3米以上", "183", "5米×3米", "1.234,5 m", "10³ m")],
        ("电话区号", "0575"),
        ("版本", "2005.10"),
        ("历史", "300年"),
        ("评分", "9分"),
        ("网络", "4G"),
        ("开放时间", "8:30"),
        ("height_ft", "6"),
    ],
)
def test_codes_ranges_and_unclear_dates_have_none(attribute, text):
    assert typed_value(attribute, text) is None


@given(day=st.dates().filter(lambda day: 1000 <= day.year <= 2200))
def test_every_way_of_writing_a_day_gives_that_day(day):
    for form in "%Y年%m月%d日", "%Y/%m/%d", "%d %B %Y", "%b %d, %Y":
        assert typed_value("date", day.strftime(form)) == (day.isoformat(), "day")


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"0129 年月日万千米分十〇一/.,:-()$'½", "may", "km2", "1990", "bc"]))
)
def test_no_text_raises(pieces):
    for attribute in "出生日期", "片长", "population":
        found = typed_value(attribute, "".join(pieces))
        assert found is None or found[1]


@pytest.mark.parametrize(
    "names",
    [
        ["出生日期", "生日", "Born", "birth_date", "birthDate", "出生時間："],
        ["网站", "網站", "Website"],
        ["配偶", "Spouse(s)"],
        ["launch mass", "Launch_Mass"],
    ],
)
def test_one_name_for_one_attribute(names):
    assert set(map(CanonicalAttributes(), names)) == {names[0]}


def test_the_users_synonyms_rename_extend_and_correct():
    canonical = CanonicalAttributes({"生辰": ["生日", "誕生"], "出生地": ["Died"]})
    assert {canonical(name) for name in ("Born", "诞生", "生辰")} == {"生辰"}
    assert (canonical("died"), canonical("death_date")) == ("出生地", "逝世日期")


def test_no_bundled_synonym_is_in_two_groups():
    text = files("kg.ingest.normalise").joinpath("attributes.toml").read_text("utf-8")
    canonical = CanonicalAttributes()
    for head, names in tomllib.loads(text).items():
        assert {canonical(name) for name in [head, *names.split(",")]} == {head}

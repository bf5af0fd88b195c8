"""Read a value that is plainly one date, in Chinese or English."""

import calendar
import re
from typing import Literal, NamedTuple

Precision = Literal["year", "month", "day"]

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<era>ad )?(?P<year>\d{1,4})(?: ?(?P<suffix>bce?|ad|ce)\b)?"
_FORMS = [
    re.compile(rf"(?:约|大约|c\. ?|ca\. ?|circa )?(?:{form})(?!\d)")
    for form in (
        r"(?P<era>(?:公元|西元)前?|前)? ?(?P<year>\d{1,4}) ?年"
        r"(?: ?(?P<month>\d\d?) ?月份?(?: ?(?P<day>\d\d?) ?[日号]?)?)?",
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"{_DAY} (?:of )?{_MONTH},? {_YEAR}",
        rf"{_MONTH} {_DAY}(?: ?, ?| ){_YEAR}",
        rf"{_MONTH},? {_YEAR}",
    )
]
# Under another attribute these would be a number, a version or a code.
_BARE_FORMS = [
    re.compile(r"(?P<year>\d{4})[-/.](?P<month>0[1-9]|1[0-2]|[1-9])(?!\d)"),
    re.compile(r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)$"),
    re.compile(rf"(?:约|c\. ?|ca\. ?|circa )?(?!0){_YEAR}(?![\d.,]?\d)"),
]
_DATE_ATTRIBUTE = re.compile(
    r"日期|时间|年份|年代|年月|生日|出生$|逝世$|去世$|[成建创设]立$|[始创]建|上映|首播|发行$|出版$|[生卒]年|日$"
    r"|date|\b(?:born|died|year|founded|established|released?|opened|closed|published|formed|built"
    r"|launched|introduced|completed|incorporated|dissolved|premiere|debut|birthday|inception)\b"
)
_CHINESE_DATE = re.compile(
    r"([〇零○一二三四五六七八九]{4})年(?:(十?[一二三四五六七八九]?)月(?:(.{1,3})日)?)?"
)
_DIGITS = str.maketrans("〇零○一二三四五六七八九", "000123456789")
_TIME_OF_DAY = re.compile(r"^[ t,]*\d\d?[:时点]\d?\d?(?:[:分]\d?\d?秒?)?z?")
# What may follow a date without changing it. After a birth, that is often a place.
_CHINESE_TAIL = re.compile(
    r"[初底末春夏秋冬]?[季天]?(?:[上中下]旬)?(?:左右|出?生|成立|创立|建成|上映|发行|出版|首播)?"
)
_NOT_ONE_DATE = re.compile(
    r"\d|^\W*[-–—~?/至到或起前后以年月日世]|\b(?:present|century)\b"
    r"|^\W*(?:to|or|and|until|onwards?|s|ah|years?|months?|days?|hours?|min(?:ute)?s?|weeks?)\b"
)
# Ahead of a date may stand a label, a full name or a place: 日本：2014年10月, "Dresden, 1895".
_LEAD = re.compile(
    rf"\D*?(?:[,:] ?| (?={_DAY} [a-z]{{3}}))(?=\d)|\D*?[ ,:](?={_MONTH} \d)"
    r"|(?:early|mid|late|spring|summer|autumn|fall|winter)[ -]"
)
_NOT_THAT_DATE = re.compile(
    r"\b(?:before|after|between|until|by|since|from|to|or|not)"
    r"\W*$|[-–—~]\s*$(?<!mid-)|历"
)
_YEARS_AGO = re.compile(r"\d+ (?:years?|months?) ago")
_OTHER_CALENDAR = re.compile(r"\((?:农历|阴历|旧历)\)|^(?:农历|阴历|旧历)")
_LATEST_YEAR = 2200


class Date(NamedTuple):
    """`date` is ISO 8601, as Cypher's date() takes it. There 221 BC is the year -0220."""

    date: str
    date_precision: Precision


def read_date(attribute: str, text: str, notes: list[str]) -> Date | None:
    """`text` is a folded value without its bracketed `notes`."""
    if notes and any(_OTHER_CALENDAR.fullmatch(note) for note in notes):
        return None
    is_dated = bool(_DATE_ATTRIBUTE.search(attribute))
    # 清光绪二十八年（1902年）
    if is_dated and len(notes) == 1 and "年" in text and "年" in notes[0] and _is_reign_year(text):
        text = notes[0][1:-1]
    if is_dated and notes and _YEARS_AGO.fullmatch(text):
        text = notes[0][1:-1]
    text = _CHINESE_DATE.sub(_in_digits, text)
    lead = _LEAD.match(text) if is_dated and not re.match(_MONTH + r",? \d", text) else None
    if lead and not _NOT_THAT_DATE.search(lead[0]):
        text = text[lead.end() :]
    for form in _FORMS + _BARE_FORMS * is_dated:
        if match := form.match(text):
            rest = _TIME_OF_DAY.sub("", text[match.end() :]).rstrip(" .,;。")
            is_place = (
                is_dated and rest.startswith((" ", ",", ";")) and not _NOT_ONE_DATE.search(rest)
            )
            is_whole = is_place or _CHINESE_TAIL.fullmatch(rest.strip())
            return _date(match.groupdict(), is_dated) if is_whole else None
    return None


def _is_reign_year(text: str) -> bool:
    return not re.search(r"\d{3}|[至到—~-]", text)


def _in_digits(match: re.Match[str]) -> str:
    def number(word: str) -> str:
        tens, ten, ones = word.partition("十")
        return (f"{tens or '一'}{ones or '〇'}" if ten else word).translate(_DIGITS)

    parts = zip(match.groups(), "年月日", strict=True)
    return "".join(number(word) + unit for word, unit in parts if word)


def _date(parts: dict[str, str | None], is_dated: bool) -> Date | None:
    digits, month_name, day_digits = parts["year"] or "", parts.get("month"), parts.get("day")
    year, era = int(digits), parts.get("era") or parts.get("suffix") or ""
    # 98年3月 lacks its century, "May 4" its year, and 300年 may be a length of time.
    if not era and (year < 100 or (year < 1000 and not is_dated and not month_name)):
        return None
    is_before_christ = "前" in era or era.startswith("bc")
    if not year or (year > _LATEST_YEAR and not is_before_christ):
        return None
    year = 1 - year if is_before_christ else year
    month_name = month_name or ""
    month = _MONTHS.index(month_name[:3]) + 1 if month_name.isalpha() else int(month_name or 1)
    day = int(day_digits or 1)
    # Leap years repeat every 400 years.
    if not 1 <= month <= 12 or not 1 <= day <= calendar.monthrange(2000 + year % 400, month)[1]:
        return None
    precision: Precision = "day" if day_digits else "month" if month_name else "year"
    return Date(f"{'-' * (year < 0)}{abs(year):04}-{month:02}-{day:02}", precision)

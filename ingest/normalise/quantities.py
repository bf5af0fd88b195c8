"""Read a value that is plainly one quantity, and convert it to its dimension's one unit."""

import re
from math import isclose
from typing import NamedTuple

# The stored unit, then how many of it each spelling is.
_SPELLINGS: dict[str, dict[str, float]] = {
    "m": {
        "m|米|公尺|metre|meter": 1, "cm|厘米|公分|centimetre|centimeter": 0.01,
        "mm|毫米|millimetre|millimeter": 0.001, "km|公里|千米|kilometre|kilometer": 1e3,
        "ft|feet|foot|'|英尺|呎": 0.3048, 'in|inch|inches|"|英寸|吋': 0.0254, "yd|yard|码": 0.9144,
        "mi|mile|英里": 1609.344, "海里|nmi": 1852,
    },
    "kg": {
        "kg|公斤|千克|kilogram": 1, "g|克|gram": 0.001, "mg|毫克": 1e-6,
        "t|吨|公吨|tonne": 1000, "lb|磅|pound": 0.45359237,
        "oz|盎司|ounce": 0.028349523125, "st|stone": 6.35029318, "斤": 0.5,
    },
    "min": {
        "min|分钟|分|minute": 1, "h|hr|小时|个小时|时|hour": 60, "sec|秒|秒钟|second": 1 / 60,
        "天|day": 1440,
    },
    "km2": {
        "km2|平方公里|平方千米|sqkm|squarekilometre|squarekilometer": 1,
        "ha|hm2|公顷|hectare": 0.01,
        "m2|平方米|平米|平方公尺|sqm|squaremetre|squaremeter": 1e-6, "亩": 1 / 1500,
        "sqmi|mi2|平方英里|squaremile": 2.589988110336, "acre|英亩": 0.0040468564224,
        "sqft|ft2|squarefeet|平方英尺": 9.290304e-8,
    },
    "m3": {"m3|立方米": 1, "km3|立方公里|立方千米": 1e9, "升|litre|liter": 0.001, "ml|毫升": 1e-6},
    "km/h": {"km/h|公里/小时|千米/小时|公里/时|千米/时": 1, "mph": 1.609344, "m/s|米/秒": 3.6},
    "°C": {"°c|摄氏度": 1},
    "%": {"%": 1},
    "people": {"人|名|位|people|inhabitant": 1},
    "CNY": {"元|人民币|元人民币|rmb|cny": 1},
    "USD": {"美元|美金|usd|$|us$": 1},
    "EUR": {"欧元|eur|euro|€": 1},
    "GBP": {"英镑|gbp|£": 1},
    "JPY": {"日元|jpy": 1},
    "HKD": {"港元|港币|hkd|hk$": 1},
    "count": dict.fromkeys([*"个集页首卷册话字座所家户层章部台辆架艘次", "page|episode|seat"], 1),
}  # fmt: skip
_UNITS = {
    spelling: (unit, factor)
    for unit, factors in _SPELLINGS.items()
    for spellings, factor in factors.items()
    for spelling in spellings.split("|")
}
_SCALES = {
    "千": 1e3, "万": 1e4, "百万": 1e6, "千万": 1e7, "亿": 1e8, "万亿": 1e12,
    "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12,
}  # fmt: skip
_NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*|0)(?:\.\d+)?"
_PART = re.compile(
    rf"(?P<number>{_NUMBER})(?: (?P<above>\d) ?/ ?(?P<below>[248]))? ?[余多]?"
    r"(?P<scale>万亿|[百千]万|[万亿]|千(?![米克])|thousand|[mb]illion|trillion)?[余多]? ?"
    r"(?P<unit>\D*(?:(?<=[mit])[23](?![\d.])|(?<=[mit] )2$)?) ?"
)
_LEAD = re.compile(
    r"(?:[总全]?(?:面积|长|高|重|人口)|共计?|全)?"
    r"(?:大?约为?|about |approx\.? |approximately |c\. ?|~)? ?"
    r"(?P<sign>[-−])?(?P<currency>us\$|hk\$|[$€£]|人民币)? ?"
)
_CLOCK = re.compile(r"(?:(\d\d?) ?: ?)?(\d{1,3}) ?: ?([0-5]\d)")
_DURATION_ATTRIBUTE = re.compile(r"[片时]长|长度|用时|length|duration|running ?time|runtime")
_COUNT_ATTRIBUTE = re.compile(
    r"人口$|[人页集字卷册话总]数|数量|[数量]$|population|number of|no\. of|\bnum\b"
    r"|\b(?:pages|episodes|employees|students|capacity|seats|floors|count|enrollment)\b"
)
_PEOPLE_ATTRIBUTE = re.compile(r"人口|人数|population|employees|students|enrollment")
_UNIT_IN_ATTRIBUTE = re.compile(r"[ (/]((?:sq )?[^ (/)]+)\)?$")
_CODE_ATTRIBUTE = re.compile(
    r"[编代号]码|编号|型号|邮编|区号|电话|版本|名$|名称|\b(?:code|id|isbn|issn|model|version|name|title)\b"
)
_NOT_A_SIZE = re.compile(
    r"网络|内存|存储|容量|制式|评分|得分|分数|排名|名次|位次|network|memory|storage|budget|revenue|score"
)
# height_ft has the rest in height_in, and a density is per unit.
_UNIT_IS_PARTIAL = re.compile(r"density|密度|\bper\b|(?:height ft|\b(?:in|min|day|st|[a-ln-z]))$")
_COMPOUND = ("m", "kg", "min")


class Quantity(NamedTuple):
    number: float
    unit: str


def read_quantity(attribute: str, text: str) -> Quantity | None:
    """`text` is a folded value without its bracketed notes."""
    if _CODE_ATTRIBUTE.search(attribute):
        return None
    if _DURATION_ATTRIBUTE.search(attribute) and (clock := _CLOCK.fullmatch(text)):
        hours, minutes, seconds = (int(part or 0) for part in clock.groups())
        return _rounded(hours * 60 + minutes + seconds / 60, "min")
    if re.search(r"\D/ ?\d", text):  # 93公斤/205磅 says one thing twice
        first, second = (_quantity(attribute, half.strip()) for half in text.split("/", 1))
        is_same = first and second and first.unit == second.unit
        if first and second and is_same and isclose(first.number, second.number, rel_tol=0.02):
            return first
    return _quantity(attribute, text)


def _quantity(attribute: str, text: str) -> Quantity | None:
    text = text.rstrip(" .,;。").removesuffix("左右")
    lead = _LEAD.match(text)
    assert lead  # every part of it is optional
    position, total, unit, larger = lead.end(), 0.0, "", float("inf")
    while position < len(text):
        if not (part := _PART.match(text, position)):
            return None
        spelling = part["unit"].replace(" ", "")
        found = _unit(spelling or lead["currency"] or "", attribute, is_first=not unit)
        # Only 6 ft 1 in and the like go on, in ever smaller units of one dimension.
        if not found or (
            unit and (found[0] != unit or found[1] >= larger or unit not in _COMPOUND)
        ):
            return None
        if spelling and lead["currency"] and found[0] != _UNITS[lead["currency"]][0]:
            return None
        number = float(part["number"].replace(",", ""))
        number += int(part["above"]) / int(part["below"]) if part["above"] else 0
        total += number * _SCALES.get(part["scale"], 1) * found[1]
        (unit, larger), position = found, part.end()
        # 9分 is a score, and 8时 a time of day, unless the attribute or another part says not.
        is_alone = part.start() == lead.end() and position == len(text)
        is_unclear = spelling == "时" or (spelling == "分" and is_alone)
        if is_unclear and not _DURATION_ATTRIBUTE.search(attribute):
            return None
    return _rounded(-total if lead["sign"] else total, unit) if unit else None


def _unit(spelling: str, attribute: str, *, is_first: bool) -> tuple[str, float] | None:
    if spelling:
        # 4G is a network, 512M a memory and 3名 a rank.
        if len(spelling) == 1 and _NOT_A_SIZE.search(attribute) and spelling in "gmt名位分":
            return None
        return _UNITS.get(spelling) or (_UNITS.get(spelling[:-1]) if _is_plural(spelling) else None)
    if not is_first:
        return None
    # A wiki's area_km2 and a table's 身高(cm) name their unit.
    named = _UNIT_IN_ATTRIBUTE.search(attribute)
    if named and not _UNIT_IS_PARTIAL.search(attribute):
        spelling = named[1].replace(" ", "")
    if spelling in _UNITS:
        return _UNITS[spelling]
    if _COUNT_ATTRIBUTE.search(attribute) and not re.search(
        r"as of|rank|density|year|[重质]量", attribute
    ):
        return ("people" if _PEOPLE_ATTRIBUTE.search(attribute) else "count"), 1
    return None


def _is_plural(spelling: str) -> bool:
    return len(spelling) > 2 and spelling.endswith("s")


def _rounded(number: float, unit: str) -> Quantity:
    return Quantity(float(f"{number:.12g}"), unit)  # 183 × 0.01 is not quite 1.83

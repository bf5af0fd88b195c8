"""Show a workbook's number or date as its number format does: 0.85 under 0% is 85%."""

import calendar
import itertools
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from openpyxl.utils.datetime import from_excel

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|g/通用格式|am/pm|a/p|上午/下午|y+|m+|d+|h+|s+(?:\.0+)?'
    r"|a{3,4}|[0#?][0#?,]*(?:\.[0#?]*,*)?(?:e[+-]0+)?|\.[0#?]+|.",
    re.IGNORECASE | re.DOTALL,
)
# Formats that look different in each country. They are shown as ISO 8601, which is unambiguous.
_REGIONAL = re.compile(r"mm-dd-yy$|m/d/yy h:mm$|yyyy-mm-dd hh?:mm:ss$|.*\[\$-(?:F800|x-sys)", re.I)
_CONDITION_OR_FRACTION = re.compile(r"\[[<>=]|[0#?]/[\d#?]")
_HALF_DAYS = {"am/pm": ("AM", "PM"), "a/p": ("A", "P"), "上午/下午": ("上午", "下午")}
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)

Moment = datetime | date | time | timedelta


def shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        is_plain = number_format == "General" or _CONDITION_OR_FRACTION.search(number_format)
        return _general(value) if is_plain else _number(value, _sections(number_format))
    if isinstance(value, Moment):
        return _moment(value, number_format)
    return str(value)


def _general(number: float) -> str:
    return str(number) if isinstance(number, int) else f"{number:.15g}"  # as many as Excel keeps


@lru_cache(maxsize=1024)
def _sections(number_format: str) -> list[list[str]]:
    """The tokens of the formats for positive numbers, negative numbers and zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and its locale
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "[_*":  # a colour or padding
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")


def _number(number: float, sections: list[list[str]]) -> str:
    own = 1 if number < 0 else 2 if number == 0 else 0
    tokens = sections[own] if own < len(sections) else sections[0]
    sign = "-" if number < 0 and len(sections) == 1 else ""
    amount = Decimal(_general(abs(number))) * 100 ** tokens.count("%")
    patterns = [token for token in tokens if token[0] in "0#?" or token[:2] in (".0", ".#")]
    if len(patterns) > 1:  # 000-0000, as for telephone numbers
        digits = _digits(amount, "".join(patterns))
        if not digits.isdecimal():
            return _general(number)
        parts = []
        for pattern in patterns[:0:-1]:
            digits, last = digits[: -len(pattern)], digits[-len(pattern) :]
            parts.append(last)
        parts.append(digits)
    else:
        parts = [_digits(amount, pattern) for pattern in patterns]
    pieces = []
    for token in tokens:
        if token in patterns:
            pieces.append(parts.pop())
        elif token.lower() in ("general", "g/通用格式", "@"):
            pieces.append(_general(abs(number)))
        else:
            pieces.append(_literal(token))
    text = "".join(pieces).strip()
    # An accountant's dash for zero, or a format that hides the cell, would lose the value.
    return sign + text if any(map(str.isalnum, text)) else _general(number)


def _digits(amount: Decimal, pattern: str) -> str:
    pattern, _, exponent = pattern.lower().partition("e")
    amount /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    whole, _, fraction = pattern.rstrip(",").partition(".")
    if exponent:
        return f"{float(amount):.{len(fraction)}E}"
    rounded = amount.quantize(Decimal(1).scaleb(-len(fraction)), context=_EXACT)
    left, _, right = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    left = left.lstrip("0").zfill(whole.count("0"))
    right = right.rstrip("0").ljust(fraction.count("0"), "0")
    return f"{left}.{right}" if right else left


def _moment(value: Moment, number_format: str) -> str:
    if isinstance(value, timedelta):
        elapsed, moment = value, datetime.min + abs(value) % timedelta(days=1)
    else:
        day = value if isinstance(value, date) else from_excel(1)
        clock = value.time() if isinstance(value, datetime) else value
        moment = datetime.combine(day, clock if isinstance(clock, time) else time())
        elapsed = moment - datetime.combine(day, time())
    if _REGIONAL.match(number_format) or number_format == "General":
        if not isinstance(value, date):
            return str(value)
        return moment.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    tokens = _sections(number_format)[0]
    codes = [token.lower() for token in tokens]
    units = [
        (n, code.strip("[")[0]) for n, code in enumerate(codes) if re.match(r"\[?[ymdhs]", code)
    ]
    # An "m" is minutes after hours or before seconds, and a month elsewhere.
    minutes = {n for (_, before), (n, _) in itertools.pairwise(units) if before == "h"}
    minutes |= {n for (n, _), (_, after) in itertools.pairwise(units) if after == "s"}
    hour = (moment.hour % 12 or 12) if _HALF_DAYS.keys() & set(codes) else moment.hour
    pieces = []
    for index, code in enumerate(codes):
        if code in _HALF_DAYS:
            pieces.append(_HALF_DAYS[code][moment.hour >= 12])
        elif re.fullmatch(r"\[(?:h+|m+|s+)\]", code):
            count = int(elapsed.total_seconds() / {"h": 3600, "m": 60, "s": 1}[code[1]])
            pieces.append(str(count).zfill(len(code) - 2))
        elif code[0] == "h" or (code[0] == "m" and index in minutes):
            pieces.append(str(hour if code[0] == "h" else moment.minute).zfill(len(code)))
        else:
            pieces.append(_date_part(moment, code) or _literal(tokens[index]))
    return "".join(pieces).strip()


def _date_part(moment: datetime, code: str) -> str:
    unit, width = code[0], len(code)
    if unit == "y":
        return f"{moment.year:04}"[-2 if width < 3 else 0 :]
    if unit == "s":
        seconds, _, decimals = code.partition(".")
        fraction = f".{moment.microsecond:06}"[: len(decimals) + 1] if decimals else ""
        return str(moment.second).zfill(len(seconds)) + fraction
    if unit == "a" and width > 2:
        return "星期" * (width == 4) + "一二三四五六日"[moment.weekday()]
    if unit not in "md":
        return ""
    if width < 3:
        return str(moment.month if unit == "m" else moment.day).zfill(width)
    name = calendar.month_name[moment.month] if unit == "m" else calendar.day_name[moment.weekday()]
    return name if width > 3 else name[:3]

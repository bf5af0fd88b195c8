"""The templates whose text takes more than picking an argument. templates.toml names them."""

import calendar
import re
from dataclasses import dataclass, field

from kg.ingest.readers.cell_text import superscript

# Becomes a space if a word follows it, and nothing otherwise.
WORD_END = "\ufff9"

_UNITS = {"km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi", "C": "°C", "F": "°F"}
_NUMBER = re.compile(r"[-−+]?\d[\d,./+]*")


@dataclass(frozen=True)
class Call:
    """A template call whose arguments are already text."""

    name: str
    args: list[str]
    named: dict[str, str]
    page_name: str = ""
    in_prose: bool = False
    # Text -> the article that it links to. A template adds the links that it makes.
    links: dict[str, str] = field(default_factory=dict)

    def arg(self, index: int) -> str:
        return self.args[index] if index < len(self.args) else ""


def items(call: Call) -> str:
    filled = list(filter(None, call.args))
    if call.in_prose:
        return (", " if "".join(filled).isascii() else "、").join(filled)
    return "\n".join(["", *filled, ""])


def linked_items(call: Call) -> str:
    """Each argument is an article, or "article,text"."""
    pairs = [[part.strip() for part in re.split("[,，]", arg)] for arg in call.args if arg]
    texts = [
        pair[1] if pair[1:] and pair[1] not in ("", "黑幕", "del") else pair[0] for pair in pairs
    ]
    call.links.update((text, pair[0]) for text, pair in zip(texts, pairs, strict=True))
    return items(Call(call.name, texts, {}, in_prose=call.in_prose))


def lifespan(call: Call) -> str:
    born, died = call.arg(0) + call.arg(1), call.arg(2) + call.arg(3)
    return f"{born}－{died}" if died or (born and call.in_prose) else born


def birthday(call: Call) -> str:
    numbers = list(filter(None, call.args))
    if len(numbers) not in (2, 3) or not "".join(numbers).isdecimal():
        return call.arg(0)
    return "".join(map(str.__add__, numbers, "年月日"[-len(numbers) :]))


def date(call: Call) -> str:
    """The first date given, in ISO form; an age would change from day to day."""
    if re.fullmatch(r"\d{1,2}", call.arg(0)) and re.fullmatch(r"\d{3,4}", call.arg(2)):
        day, month, year = call.args[:3]  # as French and Italian wikis write it
        return f"{year}-{month:0>2}-{day:0>2}" if month.isdecimal() else f"{day} {month} {year}"
    if call.arg(0).isalpha() and call.arg(1).isdecimal():
        return " ".join(filter(None, call.args[:3]))
    parts: list[str] = []
    for part in call.args[: 1 if " year" in call.name.lower() else 3]:
        if part in calendar.month_name[1:]:
            part = str(calendar.month_name[:].index(part))
        if not part.isdecimal() or (parts and len(part) > 2):
            break
        parts.append(part.zfill(2) if parts else part)
    return "-".join(parts) or call.arg(0)


def film_dates(call: Call) -> str:
    releases = [Call("", call.args[i : i + 4], {}) for i in range(0, len(call.args), 4)]
    return "\n".join(_noted(date(release), release.arg(3)) for release in releases)


def _noted(text: str, note: str) -> str:
    return f"{text} ({note})" if note else text


def quantity(call: Call) -> str:
    """The amount as given, without the conversion: 5 ft 6 in, or 10 to 20 km."""
    words: list[str] = []
    rest = iter(call.args)
    for number in rest:
        unit = next(rest, "")
        if words and not (_NUMBER.fullmatch(number) and unit and not _NUMBER.fullmatch(unit)):
            break
        words += number, _UNITS.get(unit, unit.removesuffix("(-)"))
    return " ".join(words)


def height(call: Call) -> str:
    units = re.compile(r"c?m|ft|in|kg|lb|st|(?:centi)?met(?:er|re)s?|f(?:oo|ee)t|inch(?:es)?")
    return " ".join(f"{n} {unit}" for unit, n in call.named.items() if n and units.fullmatch(unit))


def value(call: Call) -> str:
    power = f"×10{superscript(call.named['e'])}" if call.named.get("e") else ""
    return f"{call.arg(0)}{power} {call.named.get('u') or call.named.get('ul') or ''}".rstrip()


def coordinates(call: Call) -> str:
    args = [arg for arg in call.args if arg and ":" not in arg]
    if not {"N", "S"} & set(args):
        return " ".join(f"{arg}°" for arg in args[:2])
    text, marks = "", iter("°′″")
    for arg in args[:8]:
        if arg.isalpha():
            text, marks = f"{text}{arg} ", iter("°′″")
        else:
            text += arg + next(marks, "")
    return text.strip()


def marriage(call: Call) -> str:
    return _noted(call.arg(0), "–".join(filter(None, call.args[1:3])))


def power_of_ten(call: Call) -> str:
    *factor, exponent = call.args[:2] or [""]
    return f"{''.join(factor)}×10{superscript(exponent)}"


def raised(call: Call) -> str:
    return superscript(call.arg(0))


def fraction(call: Call) -> str:
    return " ".join([*call.args[:-2], "/".join(["1", *call.args][-2:])])


def as_of(call: Call) -> str:
    return f"As of {date(call)}"


def joined(call: Call) -> str:
    return "".join(call.args)


def last(call: Call) -> str:
    return "".join(call.args[-1:])


def after_name(call: Call) -> str:
    return f"{call.name} {call.arg(0)}"


def page_name(call: Call) -> str:
    return call.page_name


def flag(call: Call) -> str:
    """In an infobox, a place often follows its country with nothing between them."""
    return (call.named.get("name") or call.arg(0)) + ("" if call.in_prose else WORD_END)

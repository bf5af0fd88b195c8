"""What common inline templates show. A dump holds their calls, not their definitions."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from kg.ingest.readers.cell_text import superscript


@dataclass(frozen=True)
class Call:
    """A template call whose arguments are already text."""

    name: str
    args: list[str]
    named: dict[str, str]

    def arg(self, index: int) -> str:
        return self.args[index] if index < len(self.args) else ""


_CHARACTERS = {
    "!": "|", "=": "=", "·": "\n", "•": "\n", "dot": "\n", "*": "\n", ",": "\n", "-": "\n",
    "br": "\n", "break": "\n", "clear": "\n", "\\": " / ", "ndash": "–", "mdash": "—", "snd": " – ",
    "snds": " – ", "spaced ndash": " – ", "nbsp": " ", "spaces": " ", "sp": " ", "thinsp": " ",
    "'": "'", "'s": "'s", "pi": "π", "extinct": "†",
}  # fmt: skip
_UNITS = {"km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi", "C": "°C", "F": "°F"}
_NUMBER = re.compile(r"[-−+]?\d[\d,./+]*")
# Flag templates are named for their country: {{USA}}, {{ITA 1861-1946}}, {{中国}}.
_COUNTRY = re.compile(r"([A-Z]{2,3}(?:-[A-Z]{2,3})?|[\u4e00-\u9fff]{2,8})(?:[ -]\d{4}(?:-\d{4})?)?")


def _list(call: Call) -> str:
    return "\n".join(["", *call.args, ""])


def _date(call: Call) -> str:
    """The first date given, in ISO form; an age would change from day to day."""
    parts: list[str] = []
    for part in call.args[: 1 if " year" in call.name.lower() else 3]:
        if part in calendar.month_name[1:]:
            part = str(calendar.month_name[:].index(part))
        if not part.isdecimal() or (parts and len(part) > 2):
            break
        parts.append(part.zfill(2) if parts else part)
    return "-".join(parts) or call.arg(0)


def _film_dates(call: Call) -> str:
    releases = [Call("", call.args[i : i + 4], {}) for i in range(0, len(call.args), 4)]
    return "\n".join(_noted(_date(release), release.arg(3)) for release in releases)


def _noted(text: str, note: str) -> str:
    return f"{text} ({note})" if note else text


def _quantity(call: Call) -> str:
    """The amount as given, without the conversion: 5 ft 6 in, or 10 to 20 km."""
    words: list[str] = []
    rest = iter(call.args)
    for number in rest:
        unit = next(rest, "")
        if words and not (_NUMBER.fullmatch(number) and unit and not _NUMBER.fullmatch(unit)):
            break
        words += number, _UNITS.get(unit, unit.removesuffix("(-)"))
    return " ".join(words)


def _height(call: Call) -> str:
    units = re.compile(r"c?m|ft|in|kg|lb|st|(?:centi)?met(?:er|re)s?|f(?:oo|ee)t|inch(?:es)?")
    return " ".join(f"{n} {unit}" for unit, n in call.named.items() if n and units.fullmatch(unit))


def _value(call: Call) -> str:
    power = f"×10{superscript(call.named['e'])}" if call.named.get("e") else ""
    return f"{call.arg(0)}{power} {call.named.get('u') or call.named.get('ul') or ''}".rstrip()


def _coordinates(call: Call) -> str:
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


def _marriage(call: Call) -> str:
    return _noted(call.arg(0), "–".join(filter(None, call.args[1:3])))


# The first pattern that matches a template's whole lower-case name says how it is shown.
_RULES: list[tuple[str, Callable[[Call], str]]] = [
    (
        r"cit[ae]\b.*|citation.*|citazione.*|sfn.*|harv.*|efn.*|refn|ref\b.*|#.*|r|rp|cn|fact|note.*"
        r"|notetag|ipa.*|respell|pronunciation.*|audio.*|link audio|listen|flag ?icon.*|flagdeco"
        r"|bandiera|.*color.*|legend.*|increase.*|decrease.*|steady|gain|loss|.* icon|webarchive"
        r"|wayback|dead link|anchor|clarify|when|who|by whom|update.*|.*\bneeded|.*map\b.*"
        r"|photomontage|multiple images?|defaultsort|displaytitle|来源请求|來源請求|fake.*",
        lambda call: "",
    ),
    (
        r"(?:plain|flat|h|ub|unbulleted|bulleted|ordered|collapsible|v?unb|comma separated) ?list"
        r"|ubl|ubil|br separated entries|br list|columns-list|taxon list",
        _list,
    ),
    (r"film ?date", _film_dates),
    (r"(?:birth|death|start|end|release)[ -]?(?:date|year).*|bda|dda|dob|dts|date", _date),
    (r"convert|cvt", _quantity),
    (r"height|weight", _height),
    (r"val", _value),
    (r"coord", _coordinates),
    (r"marriage|married", _marriage),
    (r"e|exp", lambda call: f"×10{superscript(call.arg(0))}"),
    (r"sup", lambda call: superscript(call.arg(0))),
    (r"s?frac", lambda call: " ".join([*call.args[:-2], "/".join(["1", *call.args][-2:])])),
    (r"circa|c\.", lambda call: f"c. {call.arg(0)}"),
    (r"as of", lambda call: f"As of {_date(call)}"),
    (r"based on", lambda call: " by ".join(call.args[:2])),
    (
        r"(?:lang|langx|native name|native phrase)",
        lambda call: call.arg(1) or call.named.get("text", ""),
    ),
    (
        r"transl|transliteration|resize|longitem|sort|font|script",
        lambda call: "".join(call.args[-1:]),
    ),
    (r"sortname", lambda call: " ".join(call.args[:2])),
    (r"linktext|chem", lambda call: "".join(call.args)),
    (r"tsl", lambda call: call.arg(3) or call.arg(2) or call.arg(1)),
    (r"zh|lang-zh", lambda call: next(filter(None, map(call.named.get, "cst")), call.arg(0))),
    (r"(?:us|hk|nt|a)\$|usd|cny|eur|gbp", lambda call: f"{call.name} {call.arg(0)}"),
    (
        r"lang-.*|link-\w+|le|lj|ill|interlanguage link.*|nihongo.*|no(?:wrap|br|bold|italic)"
        r"|small(?:er|caps)?|sc|big|larger?|sub|center|em|strong|abbr|tooltip|flag\w*|url|formatnum"
        r"|official (?:website|url)|nastaliq|nq|unicode|math|mvar|nts|code|pre|polytonic",
        lambda call: call.arg(0),
    ),
]


@lru_cache(maxsize=4096)
def _rule(name: str) -> Callable[[Call], str] | None:
    return next((show for pattern, show in _RULES if re.fullmatch(pattern, name)), None)


def show_template(call: Call, *, guess: bool) -> str:
    """The text of a call. With `guess`, an unknown template shows its arguments or its country."""
    name = call.name.lower()
    if name in _CHARACTERS:
        return _CHARACTERS[name]
    if len(name) < 100 and (show := _rule(name)):
        return show(call)
    if not guess:
        return ""
    if any(call.args):
        return " ".join(call.args)
    return country[1] if (country := _COUNTRY.fullmatch(call.name)) else ""

"""Split an infobox value that is a list, and leave names, numbers, dates and prose whole.

A wrong split makes up facts, while a missed one only hides a shared value, so the doubtful cases
(above all a comma) stay whole unless the attribute or the links say otherwise.
"""

import re
from collections.abc import Callable

from kg.ingest.limits import MAX_LIST_CHARS
from kg.ingest.normalise import list_shapes as shapes
from kg.ingest.normalise.list_shapes import HAN

_HIDDEN = "\ufffc"
_CLOSER_OF = dict(zip("(（[【《〈「『“{", "))]】》〉」』”}", strict=True))

_BRACKET = re.compile(r'[(（\[【《〈「『“{)）\]】》〉」』”}"]')
_ATOM = re.compile(
    r"(?:https?://|www\.)[!-~]*[^\s,;、，；]"  # an address
    r"|(?<=\d)[,，](?=\d{3}(?!\d))"  # 1,200
    r"|&#?\w{2,8};"  # an HTML entity
    r"|(?<=[A-Za-z.] \d),(?= ?\d{4})|(?<=[A-Za-z.] \d\d),(?= ?\d{4})"  # October 28, 1886
    r"|,(?= ?(?:Jr|Sr|Inc|Ltd|LTD|LLC|Co|II|III|IV|Ph\.?D|S\.A)\b)"
)
_ANY_SEPARATOR = re.compile(r"[、，,；;/／| \u3000]|》《")
_SEMICOLON = re.compile(rf"；|;(?=\s|[{HAN}]|$)|(?<=[{HAN}]);|\s\|\s|(?<=[{HAN}])\|(?=[{HAN}])")
_ENUMERATION = re.compile("、")
_WIDE_COMMA = re.compile(rf"，|(?<=[{HAN}》]),|,(?=\s?[{HAN}《])|(?<=\s),(?=\s)")
_COMMA = re.compile(",")
_SLASH = re.compile(rf"(?<=\s)[/／](?=\s)|(?<=[{HAN})）》])[/／](?=\s?[{HAN}《])")
_BARE_SLASH = re.compile("/")
_SPACE = re.compile(r"[ \u3000]+")
_BETWEEN_WORKS = re.compile(r"(?<=》)\s*(?=《)")
_NAME_SEPARATOR = re.compile(rf"[,，、;；|\n]|##|(?<=[{HAN}])[/／]|[/／](?=[{HAN}])|\s[/／]\s")

# 等 is "and so on" only where it does not end a grade, such as 三级甲等, or a word, such as 平等.
_ET_CETERA = re.compile(
    r"(?<=..)(?<![平高中初低同对對相均上下优優劣特头頭次超何等一二三四五六七八九甲乙丙丁])\s?等等?$"
)

# Strongest separator first: the items of a list are split again by the caller.
_RULES: list[tuple[re.Pattern[str], Callable[[list[str], str], bool]]] = [
    (_SEMICOLON, shapes.are_phrases),
    (_SLASH, shapes.are_alternatives),
    (re.compile(f"{_ENUMERATION.pattern}|{_WIDE_COMMA.pattern}"), shapes.are_listed),
    (_ENUMERATION, shapes.are_enumerated),
    (_BETWEEN_WORKS, shapes.are_works),
    (_COMMA, shapes.are_comma_items),
    (_BARE_SLASH, shapes.are_kinds),
    (_SPACE, shapes.are_spaced_names),
]


def split_list(
    value: str, attribute: str = "", is_linked: Callable[[str], object] = lambda _: False
) -> list[str]:
    """The items of `value`, after one round of splitting; `[value]` if it is no list.

    `attribute` is a look-up key. `is_linked` tells whether a text is a link, and so one name.
    """
    if len(value) > MAX_LIST_CHARS or not _ANY_SEPARATOR.search(value) or "\n" in value:
        return [value]
    if is_linked(value) or shapes.PROSE_ATTRIBUTE.search(attribute):
        return [value]
    outline = _hide_nested(value)
    if shapes.SENTENCE.search(outline):
        return [value]
    for separator, is_list in _RULES:
        cuts = [match.span() for match in separator.finditer(outline)]
        if not cuts:
            continue
        spans = list(zip([0, *(e for _, e in cuts)], [*(s for s, _ in cuts), None], strict=True))
        items = [item for start, end in spans if (item := value[start:end].strip())]
        outlines = [
            outline[start:end].replace(_HIDDEN, "").strip()
            for start, end in spans
            if value[start:end].strip()
        ]
        all_linked = "," in separator.pattern and all(
            is_linked(i) and not i.isdigit() for i in items
        )
        if all_linked and not shapes.PLACE_OR_NAME_ATTRIBUTE.search(attribute):
            return items
        if items and is_list(outlines, attribute):
            return [*items[:-1], _ET_CETERA.sub("", items[-1])]
    return [value]


def split_names(text: str) -> list[str]:
    """The names in a cell of types, tags or aliases, which is known to be a list."""
    if text.isalnum():
        return [text]
    cuts = [match.span() for match in _NAME_SEPARATOR.finditer(_hide_nested(text))]
    spans = zip([0, *(end for _, end in cuts)], [*(start for start, _ in cuts), None], strict=True)
    return [name for start, end in spans for name in _split_kinds(text[start:end].strip())]


def _split_kinds(name: str) -> list[str]:
    """剧情 爱情 and Drama/Romance are two kinds each; TCP/IP and "science fiction" are one."""
    for separator, is_list in ((_BARE_SLASH, shapes.are_kinds), (_SPACE, shapes.are_spaced_names)):
        if len(items := separator.split(name)) > 1 and is_list(items, "genre"):
            return items
    return [name]


def _hide_nested(value: str) -> str:
    """`value` at the same length, with what must not be cut blanked out."""
    outline = list(_ATOM.sub(lambda match: _HIDDEN * len(match[0]), value))
    closers: list[str] = []
    start = 0
    for match in _BRACKET.finditer(value):
        # Crowd editors open with one width of round bracket and close with the other.
        mark = match[0].replace("）", ")")
        if closers and mark == closers[-1]:
            closers.pop()
            if not closers:
                outline[start : match.start()] = _HIDDEN * (match.start() - start)
        elif mark in _CLOSER_OF or mark == '"':
            start = start if closers else match.end()
            closers.append(_CLOSER_OF.get(mark, mark))
        elif mark == "》" and not closers:  # its 《 was lost, so where the name starts is unknown
            outline[: match.start()] = _HIDDEN * match.start()
    if closers:
        outline[start:] = _HIDDEN * (len(value) - start)
    return "".join(outline)

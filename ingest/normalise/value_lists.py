"""Split an infobox value that is a list, and leave names, numbers, dates and prose whole.

A wrong split makes up facts, while a missed one only hides a shared value, so the doubtful cases
(above all a comma between Latin words) stay whole unless the attribute or the links say otherwise.
"""

import re
from collections.abc import Callable

from kg.ingest.limits import MAX_LIST_CHARS

HAN = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_CLOSER_OF = dict(zip("(（[【《〈「『“{", "))]】》〉」』”}", strict=True))
_HIDDEN = "\ufffc"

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

_HAS_HAN = re.compile(f"[{HAN}]")
_HAN_NAME = re.compile(f"[{HAN}·•]{{2,12}}")
_SENTENCE_END = re.compile(r"。|[a-z]{3}\. [A-Z]")
_CHINESE_CLAUSE = re.compile("[是了的在于为与而但则也并被把将从以]|具有|包括|主要|可以|用来")
_CLIPPED_WORDS = re.compile(f"(?:^|[，、])[{HAN}]、[{HAN}]{{6}}")
_ENGLISH_CLAUSE = re.compile(r"\b(?:is|are|was|were|has|have|had|it|he|she|they|which|who|but)\b")
_CONTINUATION = re.compile(r"(?:the|a|an|and|or|of|in|on|at|to|by|for|with|from|as|then)\b")
_CONJUNCTION = re.compile(r"(?:^| )(?:&|and) ")
_UNIT = re.compile(r"(?:平方|立方)?(?:公里|千米|厘米|毫米|米)|小时|分钟|公顷|千克|公斤|毫升|摩尔|.")
_ET_CETERA = re.compile(r"(?<=..)(?<![平高中初同对相一二三上下优劣])\s?等等?$")

_PROSE_ATTRIBUTE = re.compile(
    r"校训|院训|格言|名言|口号|宗旨|理念|简介|介绍|描述|释义|解释|定义|含义|出处|例句|地址"
    r"|\b(?:motto|slogan|description|summary|caption|address|quote|catchphrase|coordinates)",
    re.IGNORECASE,
)
_PLACE_OR_NAME_ATTRIBUTE = re.compile(
    r"(?:[文本书片原全]名|名称|地|地点)$|place|location|\b(?:born|died|residence|headquarters|venue"
    r"|city|town|origin|founded|buried|burial|name|title|studio|recorded)\b",
    re.IGNORECASE,
)
_KIND_ATTRIBUTE = re.compile(
    r"类型|類型|类别|职业|職業|语言|語言|风格|标签|\b(?:genre|occupation|profession|language|tag)s?\b",
    re.IGNORECASE,
)
_LIST_ATTRIBUTE = re.compile(
    r"主演|演员|演員|导演|導演|编剧|編劇|制片人|配音|成员|成員|作者"
    r"|\b(?:starring|cast|actors|(?:author|director|writer|producer|founder|member|instrument"
    r"|platform|product|service|field|interest|subject|ingredient|colou?r)s?|countries|country"
    r"|industry|nationality|children|(?:directed|written|produced) by)\b",
    re.IGNORECASE,
)


def split_list(
    value: str, attribute: str = "", is_linked: Callable[[str], object] = lambda _: False
) -> list[str]:
    """The items of `value`, after one round of splitting; `[value]` if it is no list.

    `is_linked` tells whether a text is a link on the page, and so a single name.
    """
    if len(value) > MAX_LIST_CHARS or not _ANY_SEPARATOR.search(value) or "\n" in value:
        return [value]
    attribute = attribute.replace("_", " ")
    if is_linked(value) or _PROSE_ATTRIBUTE.search(attribute):
        return [value]
    outline = _hide_nested(value)
    if _is_prose(outline):
        return [value]
    for separator, is_list in _RULES:
        cuts = [match.span() for match in separator.finditer(outline)]
        if not cuts:
            continue
        spans = list(zip([0, *(e for _, e in cuts)], [*(s for s, _ in cuts), None], strict=True))
        items = [item for start, end in spans if (item := value[start:end].strip())]
        shapes = [
            outline[start:end].replace(_HIDDEN, "").strip()
            for start, end in spans
            if value[start:end].strip()
        ]
        all_linked = separator is _COMMA and all(is_linked(i) and not i.isdigit() for i in items)
        if all_linked and not _PLACE_OR_NAME_ATTRIBUTE.search(attribute):
            return items
        if items and is_list(shapes, attribute):
            return [*items[:-1], _ET_CETERA.sub("", items[-1])]
    return [value]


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
    if closers:
        outline[start:] = _HIDDEN * (len(value) - start)
    return "".join(outline)


def _is_prose(outline: str) -> bool:
    if _SENTENCE_END.search(outline) or _ENGLISH_CLAUSE.search(outline):
        return True
    # 英、日两国结成同盟: the 、 joins two words inside a clause.
    if _CLIPPED_WORDS.search(outline):
        return True
    clauses = _WIDE_COMMA.split(outline.replace(_HIDDEN, ""))
    if len(clauses) == 1:
        return False
    items = [item.strip() for clause in clauses for item in re.split("[、；;/]", clause)]
    wordy = sum(len(i) >= 5 and "·" not in i and bool(_CHINESE_CLAUSE.search(i)) for i in items)
    # One title such as 我的父亲母亲 does not make a long list a sentence.
    return wordy * 4 >= len(items)


def _width(item: str) -> int:
    """Roughly how much is said: a Chinese character counts as three letters."""
    return len(item) + 2 * len(_HAS_HAN.findall(item))


def _are_phrases(items: list[str], attribute: str) -> bool:
    return all(_width(item) <= 120 for item in items)


def _are_short(items: list[str], attribute: str) -> bool:
    return all(_width(item) <= 75 for item in items)


def _are_comma_items(items: list[str], attribute: str) -> bool:
    if _PLACE_OR_NAME_ATTRIBUTE.search(attribute) or not _are_short(items, attribute):
        return False
    if any(_CONTINUATION.match(item) or item[:1].isdigit() for item in items[1:]):
        return False
    if _KIND_ATTRIBUTE.search(attribute):
        return True
    if _CONJUNCTION.search(items[-1]):  # Earth, Wind & Fire
        return False
    if _LIST_ATTRIBUTE.search(attribute):
        return True
    common_nouns = all(item[:1].islower() and item.count(" ") < 3 for item in items[1:])
    full_names = len(items) > 2 and all(item.istitle() and " " in item for item in items)
    return full_names or (common_nouns and items[0][:1].isalpha())


def _are_alternatives(items: list[str], attribute: str) -> bool:
    is_ratio = any(item[-1:].isdigit() for item in items[:-1]) and items[-1][:1].isdigit()
    is_rate = bool(_UNIT.fullmatch(items[-1])) and not _KIND_ATTRIBUTE.search(attribute)
    is_title = attribute in ("中文名", "中文名称", "作品名称")
    return not (is_ratio or is_rate or is_title) and _are_short(items, attribute)


def _are_kinds(items: list[str], attribute: str) -> bool:
    return bool(_KIND_ATTRIBUTE.search(attribute)) and all(
        len(item) > 2 and item[0].isalpha() and not item.isupper() for item in items
    )


def _are_spaced_names(items: list[str], attribute: str) -> bool:
    takes_list = _LIST_ATTRIBUTE.search(attribute) or _KIND_ATTRIBUTE.search(attribute)
    return bool(takes_list) and all(_HAN_NAME.fullmatch(item) for item in items)


# Strongest separator first: the items of a list are split again by the caller.
_RULES: list[tuple[re.Pattern[str], Callable[[list[str], str], bool]]] = [
    (re.compile(f"{_SEMICOLON.pattern}|{_ENUMERATION.pattern}|{_WIDE_COMMA.pattern}"), _are_short),
    (_SEMICOLON, _are_phrases),
    (_BETWEEN_WORKS, _are_short),
    (_SLASH, _are_alternatives),
    (_COMMA, _are_comma_items),
    (_BARE_SLASH, _are_kinds),
    (_SPACE, _are_spaced_names),
]

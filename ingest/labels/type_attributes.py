"""Types from the attributes that mean "type", such as 类型 and genre."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from kg.ingest.labels import chinese, english
from kg.ingest.labels.cues import attribute_key, cues
from kg.ingest.labels.lexicon import CHINESE, ENGLISH, Phrase
from kg.ingest.labels.sentences import defining_phrase, read_label
from kg.ingest.labels.taxonomy import taxonomy
from kg.ingest.labels.text import MAX_PHRASE, fold, has_han, in_script_of, spelling, without_asides
from kg.ingest.page import Page

_TYPE_ATTRIBUTE = re.compile(
    r"(?P<zh>.{0,4}?)(?:类型|类别|体裁|题材)|(?:音乐|歌曲)风格|曲风"
    r"|(?P<en>.{0,12}?)(?:genres?|genre\(s\)|type)"
)
# 作品类型 is the page's own type, whereas 燃料类型 is that of something else.
_OWN_TYPE = re.compile(
    r"|作品|文学|所属|音乐|图书|书籍|期刊|行政区划?|机场|网站|literary|music(?:al)?"
)
_VALUE_SEPARATOR = re.compile(r"[、，,;；/／|\n]|(?<=[\u3400-\u9fff])\s+")
_WRITINGS = ("文学作品", "出版物", "漫画")


def attribute_types(page: Page, labelled: list[Phrase]) -> Iterator[tuple[str, str]]:
    """Each type with the attribute that it was read from. `labelled` is what the title says."""
    attributes = dict(_type_attributes(page))
    subjects = _subjects(page, labelled) if attributes else []
    for attribute, named in attributes.items():
        items = listed_items(page.infobox[attribute])
        # The 小说类型 of a novelist is not the novelist's own.
        is_person = any(subject.category.root == "person" for subject in subjects)
        agreed = subjects if named is None or is_person else [named]
        if agreed or "体裁" in attribute_key(attribute):
            types = [_value_type(item, agreed or sure_phrases("图书")) for item in items]
        else:
            types = _types_of_unknown_kind(items)
        yield from ((found, attribute) for found in types if found and not is_vague(found))


def is_vague(name: str) -> bool:
    """Whether the name is a root's. 人物 may be a person or a character, and 概念 anything."""
    category = taxonomy().find(name)
    return category is not None and not category.depth and category.root != "character"


def listed_items(values: list[str]) -> list[str]:
    return [
        item.strip()
        for value in values
        for item in _VALUE_SEPARATOR.split(without_asides(value[: 4 * MAX_PHRASE]))
        if len(item) <= MAX_PHRASE
    ]


def sure_phrases(text: str, name: str = "") -> list[Phrase]:
    """Those that need no other evidence: common nouns with one usual sense."""
    return [phrase for phrase in read_label(text, name) if not (phrase.loose or phrase.in_name)]


@lru_cache(maxsize=50_000)
def _as_type_attribute(attribute: str) -> re.Match[str] | None:
    return _TYPE_ATTRIBUTE.fullmatch(attribute_key(attribute))


def _type_attributes(page: Page) -> Iterator[tuple[str, Phrase | None]]:
    """The attributes that mean "type", each with the kind that its name gives (游戏类型)."""
    for attribute, match in zip(page.infobox, map(_as_type_attribute, page.infobox), strict=True):
        if not match:
            continue
        subject = (match["zh"] or match["en"] or "").strip()
        if _OWN_TYPE.fullmatch(subject):
            yield attribute, None
        elif (named := sure_phrases(subject)) and named[0].kind.bare_genres:
            yield attribute, named[0]


def _subjects(page: Page, labelled: list[Phrase]) -> list[Phrase]:
    """What the page is about, surest first. Weaker evidence may narrow that, not contradict it."""
    subjects: list[Phrase] = []
    for evidence in (
        labelled,
        [phrase for given in page.types for phrase in sure_phrases(given)],
        [phrase for phrase in read_label(defining_phrase(page.abstract)) if not phrase.loose],
        _told_by_attributes(page),
    ):
        surer = list(subjects)
        subjects += [p for p in evidence if not surer or any(_can_be(s, p) for s in surer)]
    return subjects


def _told_by_attributes(page: Page) -> list[Phrase]:
    told = cues().told_by(page.infobox)
    if not told or (told[1:] and len(told[1][1]) == len(told[0][1])):
        return []
    category, attributes = told[0]
    return sure_phrases(category.chinese[0] if has_han(attributes[0]) else category.english[0])


def _value_type(value: str, subjects: list[Phrase]) -> str:
    for subject in subjects:
        if subject.kind.bare_genres and (joined := _with_genre(value, subject)):
            return joined
    phrases = sure_phrases(value)
    if len(phrases) != 1:
        return ""
    return phrases[0].type if any(_can_be(subject, phrases[0]) for subject in subjects) else ""


@cache
def _work_genres() -> set[str]:
    kinds = (item for lexicon in (CHINESE, ENGLISH) for item in lexicon.kinds.items())
    return {genre for category, kind in kinds if category.root == "work" for genre in kind.genres}


def _types_of_unknown_kind(items: list[str]) -> list[str]:
    """The items that are types by themselves. 动画 may be a genre, and so may its fellows."""
    nouns = [item for item in items if spelling(item) not in _work_genres()]
    # "Oil on canvas" is no oil.
    whole = (item for item in nouns if english.noun_phrase(item) == item)
    phrases = [found[0] for found in map(sure_phrases, whole) if len(found) == 1]
    among_genres = len(nouns) < len(items)
    # Where the page does not say that it is about a concept, such a value is mostly its topic.
    return [
        phrase.type
        for phrase in phrases
        if phrase.category.root == "work" or not (among_genres or phrase.category.root == "concept")
    ]


def _with_genre(value: str, subject: Phrase) -> str:
    """武侠 and 小说 make 武侠小说; a genre that the kind does not take makes nothing."""
    head = subject.head
    if has_han(head):
        if subject.category.root == "work" and fold(head) != "短片":
            head = subject.kind.noun
        genre = chinese.bare_genre(re.sub("(?<=..)(?:音乐|音樂)$", "", value), subject.kind)
        if not genre or fold(genre) in fold(head):
            return ""
        return genre + in_script_of(genre + subject.type, head)
    genre = english.bare_genre(value, subject.kind)
    if subject.category.root != "person":
        head = subject.kind.noun if subject.kind.noun != "game" else head.split()[-1]
    return f"{genre} {head}" if genre and genre not in head.split() else ""


def _can_be(subject: Phrase, value: Phrase) -> bool:
    """Whether one thing can be both. A writer whose genre is the short story is no story."""
    ends = (subject.category, value.category)
    if all(end.depth and end.lineage[1].key in _WRITINGS for end in ends):
        return True
    kinds = {subject.kind.noun, value.kind.noun}
    is_other_medium = subject.category.root == "work" and len(kinds - {""}) > 1
    return subject.category.goes_with(value.category) and not is_other_medium

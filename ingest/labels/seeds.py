"""A page's seed types: given, from its title's label, and from attributes that mean "type"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from kg.ingest.labels import chinese, english
from kg.ingest.labels.lexicon import CHINESE, ENGLISH, Kind, Phrase
from kg.ingest.labels.sentences import defining_phrase
from kg.ingest.labels.text import MAX_PHRASE, fold, has_han, in_script_of, without_asides
from kg.ingest.normalise.text import split_title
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
_KINDS = [*CHINESE.kinds.values(), *ENGLISH.kinds.values()]
_WORK_GENRES = {genre for kind in _KINDS if kind.group == "work" for genre in kind.genres}


@dataclass(frozen=True)
class Seed:
    """A type that a page claims. `attribute` is the infobox attribute it came from, if any."""

    type: str
    source: Literal["given", "title", "infobox"]
    attribute: str = ""


def seed_types(page: Page) -> list[Seed]:
    """Every seed of `page`, unfiltered. One type may come from several sources."""
    name, label = split_title(page.title)
    labelled = _read(label, name)
    seeds = [Seed(given, "given") for given in page.types]
    seeds += [Seed(phrase.type, "title") for phrase in labelled]
    attributes = dict(_type_attributes(page))
    subjects = _subjects(page, labelled) if attributes else []
    for attribute, named in attributes.items():
        items = [
            item.strip()
            for value in page.infobox[attribute]
            for item in _VALUE_SEPARATOR.split(without_asides(value[: 4 * MAX_PHRASE]))
            if len(item) <= MAX_PHRASE
        ]
        agreed = _agreed(named, subjects)
        if agreed or "体裁" in fold(attribute[:MAX_PHRASE]):
            types = [_value_type(item, agreed or _read("图书")) for item in items]
        else:
            types = _types_of_unknown_kind(items)
        seeds += [Seed(found, "infobox", attribute) for found in types if found]
    return list(dict.fromkeys(seeds))


def _read(text: str, name: str = "") -> list[Phrase]:
    if len(text) > MAX_PHRASE:
        return []
    return chinese.read_label(text, name) if has_han(text) else english.read_label(text)


@lru_cache(maxsize=50_000)
def _attribute_key(attribute: str) -> str:
    key = " ".join(fold(attribute[:MAX_PHRASE]).replace("_", " ").split()).rstrip(": ")
    return key.replace(" ", "") if has_han(key) else key


@lru_cache(maxsize=50_000)
def _as_type_attribute(attribute: str) -> re.Match[str] | None:
    return _TYPE_ATTRIBUTE.fullmatch(_attribute_key(attribute))


def _type_attributes(page: Page) -> Iterator[tuple[str, Phrase | None]]:
    """The attributes that mean "type", each with the kind that its name gives (游戏类型)."""
    for attribute, match in zip(page.infobox, map(_as_type_attribute, page.infobox), strict=True):
        if not match:
            continue
        subject = (match["zh"] or match["en"] or "").strip()
        if _OWN_TYPE.fullmatch(subject):
            yield attribute, None
        elif (named := _read(subject)) and named[0].kind.bare_genres:
            yield attribute, named[0]


def _subjects(page: Page, labelled: list[Phrase]) -> list[Phrase]:
    """What the page is about, surest first. Weaker evidence may narrow that, not contradict it."""
    subjects: dict[Kind, Phrase] = {}
    for evidence in (
        labelled,
        [phrase for given in page.types for phrase in _read(given)],
        _read(defining_phrase(page.abstract)),
        _told_by_attributes(page),
    ):
        surer = list(subjects.values())
        for phrase in evidence:
            if not surer or any(_can_be(subject, phrase) for subject in surer):
                subjects.setdefault(phrase.kind, phrase)
    return list(subjects.values())


def _told_by_attributes(page: Page) -> list[Phrase]:
    attributes = set(map(_attribute_key, page.infobox))
    counts = [len(kind.tells & attributes) for kind in _KINDS]
    best = max(counts)
    if best < 2 or counts.count(best) > 1:
        return []
    kind = _KINDS[counts.index(best)]
    return [Phrase(kind.noun, kind.noun, kind)]


def _agreed(named: Phrase | None, subjects: list[Phrase]) -> list[Phrase]:
    """The attribute's own kind, unless the page is about a person: 小说类型 of a novelist."""
    if named is None or any(subject.kind.group == "person" for subject in subjects):
        return subjects
    return [named]


def _value_type(value: str, subjects: list[Phrase]) -> str:
    for subject in subjects:
        if subject.kind.bare_genres and (joined := _with_genre(value, subject)):
            return joined
    phrases = _read(value)
    if len(phrases) != 1:
        return ""
    return phrases[0].type if any(_can_be(subject, phrases[0]) for subject in subjects) else ""


def _types_of_unknown_kind(items: list[str]) -> list[str]:
    """The items that are types by themselves. 动画 may be a genre, and so may its fellows."""
    nouns = [item for item in items if english.spelling(fold(item)) not in _WORK_GENRES]
    phrases = [found[0] for found in map(_read, nouns) if len(found) == 1]
    among_genres = len(nouns) < len(items)
    return [phrase.type for phrase in phrases if phrase.kind.group == "work" or not among_genres]


def _with_genre(value: str, subject: Phrase) -> str:
    """武侠 and 小说 make 武侠小说; a genre that the kind does not take makes nothing."""
    head = subject.head
    if has_han(head):
        if subject.kind.noun in ("电影", "小说", "电视剧", "歌曲") and fold(head) != "短片":
            head = subject.kind.noun
        genre = chinese.bare_genre(re.sub("(?<=..)(?:音乐|音樂)$", "", value), subject.kind)
        if not genre or fold(genre) in fold(head):
            return ""
        return genre + in_script_of(genre + subject.type, head)
    genre = english.bare_genre(value, subject.kind)
    if not genre or genre in head.split():
        return ""
    return f"{genre} {'film' if subject.kind.noun == 'film' else head}"


def _can_be(subject: Phrase, value: Phrase) -> bool:
    """Whether one thing can be both. A writer whose genre is the short story is no story."""
    if subject.kind.group != value.kind.group:
        return False
    if subject.kind.group != "work" or subject.kind.noun == value.kind.noun:
        return True
    return any(
        {subject.kind.noun, value.kind.noun} <= family
        for family in ({"图书", "小说", "漫画"}, {"book", "novel", "poem"})
    )

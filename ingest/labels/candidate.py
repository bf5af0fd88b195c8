"""A type that a page suggests for itself, and the rules by which such types are read."""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

import rjieba

from kg.ingest.labels import chinese, english
from kg.ingest.labels.lexicon import Phrase
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import fold, has_han, spelling

_MOST_MODIFIERS = 5
# Nouns before a head that say where, when or how good, and not what kind.
_NO_MODIFIER = re.compile(
    "著名|知名|重要|主要|大型|小型|中型|国家|全国|世界|国际|地区|时期|时代|年代|当代|现代|古代|近代|历史"
    "|背景|主演|导演|执导|演唱|出品|出版|制作|发行|编著|研发|旗下|性质|基本|题材|代表|创作|话题|大陆|行业|娱乐|股票|男|女|省|市|县|区|州|国|级|人|下辖|所辖|系列|类型|同名|常见|特有|传统|专业|职业|资深|青年|外籍|原|前"
)


class Rule(Enum):
    """Where a candidate is read, and how often one from there is taken to be right beforehand."""

    GIVEN = ("given", 0.99)
    TAXON = ("infobox", 0.97)
    LABEL = ("title", 0.95)
    DEFINITION = ("abstract", 0.93)
    OCCUPATION = ("infobox", 0.92)
    TYPE_ATTRIBUTE = ("infobox", 0.90)
    TEMPLATE = ("template", 0.88)
    APPOSITION = ("abstract", 0.87)
    OFFICE = ("abstract", 0.84)
    TAG = ("tags", 0.82)
    OWN_NAME = ("name", 0.81)
    NAME_ENDING = ("name", 0.88)
    LAST_CHARACTER = ("name", 0.75)
    ATTRIBUTES = ("infobox", 0.85)
    WORDING = ("abstract", 0.86)
    LATER_SENTENCE = ("abstract", 0.66)
    KIND_ATTRIBUTE = ("infobox", 0.70)
    ONE_ATTRIBUTE = ("infobox", 0.58)
    NAMED_LABEL = ("title", 0.55)

    # Enum's own hash is written in Python, and rules are looked up many times for each page.
    __hash__ = object.__hash__

    def __init__(self, source: str, prior: float) -> None:
        self.source, self.prior = source, prior


class Candidate(NamedTuple):
    name: str  # as the page spells it
    # What the name may stand for. For a `new` type, what its head may; none if that is unknown too.
    senses: tuple[Category, ...]
    rule: Rule
    quote: str
    loose: bool = False  # the word has other senses as well
    new: bool = False  # the taxonomy lacks it


def candidates_of(phrase: Phrase, rule: Rule, quote: str) -> Iterator[Candidate]:
    """The head, and the narrower types that its modifiers make of it."""
    known = taxonomy()
    new = spelling(phrase.head) not in known.senses
    # 人物 may stand for a novel's character here, but is no name of that type.
    is_name = new or phrase.category in known.senses[spelling(phrase.head)]
    yield Candidate(phrase.head * is_name, phrase.senses, rule, quote, phrase.loose, new)
    if phrase.in_name or not phrase.before:
        return
    # A chemical bond is no bond, and a "cat species" only a cat.
    extends = not phrase.loose and len(phrase.senses) == 1
    extends = extends and not phrase.category.is_under(known["分类单元"])
    narrowed = _chinese_compounds if has_han(phrase.head) else _english_compounds
    for name, adjoins in narrowed(phrase):
        is_genre = adjoins and name.startswith(tuple(phrase.kind.genres))
        category = known.find(name)
        if category and any(category.root == sense.root for sense in phrase.senses):
            yield Candidate(name, (category,), rule, quote)
        elif extends and not category and (is_genre or (adjoins and _is_free(name, rule, quote))):
            yield Candidate(name, phrase.senses, rule, quote, phrase.loose, new=True)


def _is_free(name: str, rule: Rule, quote: str) -> bool:
    """Whether any noun may narrow the head here. Before an office, it is the employer, and in a
    longer tag mostly the end of a name: 休斯敦火箭队球员."""
    return rule in (Rule.DEFINITION, Rule.LABEL) or (rule is Rule.TAG and name == quote)


def _chinese_compounds(phrase: Phrase) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it may be a new type."""
    if re.search(r"\d(?:年代?)?$", phrase.before):
        return
    noun = phrase.kind.noun if phrase.category.root == "work" else ""
    before = phrase.before + (phrase.head.removesuffix(noun).removesuffix("片") if noun else "")
    genres = list(chinese.genres_of(before, phrase.kind))
    yield from ((genre + (noun or phrase.head), True) for genre in genres)
    if not genres and len(phrase.head) > 1:
        nouns = takewhile(_is_modifier, rjieba.tag(fold(phrase.before[-12:]))[:-3:-1])
        if length := sum(len(word) for word, _ in nouns):
            yield phrase.before[-length:] + phrase.head, True


def _is_modifier(token: tuple[str, str]) -> bool:
    word, tag = token
    return tag in ("n", "vn", "l") and len(word) > 1 and not _NO_MODIFIER.search(word)


def _english_compounds(phrase: Phrase) -> Iterator[tuple[str, bool]]:
    words, (*inner, noun) = phrase.before.split()[-_MOST_MODIFIERS:], phrase.head.split()
    if not inner and english.is_modifier(words[-1]):
        yield f"{words[-1]} {noun}", True
    # A science fiction horror film is both. But no word of "live action" counts by itself.
    end = len(words)
    while end:
        names = (f"{' '.join(words[start:end])} {noun}".lower() for start in range(end))
        name = next(filter(taxonomy().find, names), "")
        if name and words[end - len(name.split()) :][:1] != ["non"]:
            yield name, False
        end -= max(1, len(name.split()) - 1)

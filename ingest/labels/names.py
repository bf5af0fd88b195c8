"""When two type names are one type, and which names are a type's supertypes."""

import re
from functools import lru_cache

import rjieba

from kg.ingest.labels import chinese, english
from kg.ingest.labels.lexicon import CHINESE
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import MAX_PHRASE, fold, has_han, in_script_of
from kg.ingest.normalise.text import lookup_key

_IDENTIFIER = re.compile(r"[A-Za-z]{0,3}\d+|[A-Za-z]+:\S+")
_SYNONYMS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in [
        (r"(?<![电摄])影片$|电影片$", "电影"),
        (r"记录(?=电影$)", "纪录"),
        (r"电视连续剧$", "电视剧"),
        (r"网游$", "网络游戏"),
        (r"手游$", "手机游戏"),
        (r"网剧$", "网络剧"),
        (r"^音乐专辑$", "专辑"),
        (r"^书籍$", "图书"),
        (r"^汉语(?=汉字$|成语$)", ""),
        (r"^汉语词汇?$", "汉语词语"),
        (r"地铁车站$", "地铁站"),
        (r"铁路车站$", "火车站"),
        (r"\b(?:movie|motion picture)$", "film"),
        (r"\bsci fi\b", "science fiction"),
        (r"\btv\b", "television"),
    ]
]
_NEGATING, _NEGATING_WORDS = (*chinese.NEGATING, "前"), (*english.NEGATING, "former")
_LINKING_WORDS = ("and", "or", "&", "of", "to")


@lru_cache(maxsize=65536)
def type_key(name: str) -> str:
    """A key that is equal for the spellings of one type."""
    name = name.strip()
    if _IDENTIFIER.fullmatch(name):
        return name
    key = " ".join(filter(None, map(lookup_key, re.split(r"[\s_\-‐–－]+", name)))) or name
    if has_han(key):
        key = key.replace(" ", "")
        # 动画片 are mostly series, so they are not the same as 动画电影.
        if (head := chinese.short_form(key)) and not key.endswith("动画片"):
            key = key[:-1] + head
    for pattern, spelling in _SYNONYMS:
        key = pattern.sub(spelling, key)
    return key


def head_phrases(name: str) -> list[str]:
    """The proper suffixes of `name` that are its supertypes, longest first."""
    name = name.strip()
    if len(name) > MAX_PHRASE or _IDENTIFIER.fullmatch(name):
        return []
    phrases = _chinese_heads(name) if has_han(name) else _english_heads(name)
    own, found = type_key(name), []
    # The taxonomy knows that a live action film, however it is narrowed, is no action film.
    known = category_of(name)
    for phrase in phrases:
        category = category_of(phrase)
        if type_key(phrase) != own and not (known and category and not known.is_under(category)):
            found.append(phrase)
            known = known or category
    return found


def category_of(name: str) -> Category | None:
    """The type of the taxonomy that has this name."""
    return taxonomy().find(name) or taxonomy().find(type_key(name))


def _english_heads(name: str) -> list[str]:
    spaced = " ".join(name.replace("_", " ").split())
    core = english.noun_phrase(spaced.lower())
    words = spaced.split()[: len(core.split())]
    if len(words) > 1 and words[-2].lower() in _LINKING_WORDS:  # "food and drink" has two heads
        return []
    # What follows the head stays: "Labour member of parliament" is a "member of parliament".
    tail = spaced.split()[len(words) :]
    phrases = []
    for start in range(1, len(words)):
        before, word = words[start - 1].lower(), words[start].lower()
        if before in _NEGATING_WORDS:
            break
        if word[0].isalpha() and before not in _LINKING_WORDS and word not in _LINKING_WORDS:
            phrases.append(" ".join(words[start:] + tail))
    return phrases


def _chinese_heads(name: str) -> list[str]:
    folded = fold(name)
    if not folded[-1].isalpha():
        return []
    starts = [start for start in _word_starts(folded) if 0 < start < len(folded) - 1]
    phrases = []
    for start in starts:
        if folded[start - 1] in _NEGATING and start - 1 in (0, *starts):
            break
        if folded[start].isalpha() and folded[start] not in "的之和与及类各":
            phrases.append(name[start:])
    if (head := chinese.short_form(folded)) and not folded.endswith("动画片"):
        phrases.append(in_script_of(name, head))
    return phrases


def _word_starts(folded: str) -> list[int]:
    """Where words start, also inside the compounds that the segmenter keeps whole."""
    starts, position = [], 0
    for word in rjieba.cut(folded):
        starts.append(position)
        for cut in range(1, len(word) - 1 if has_han(word) else 0):
            left, right = word[:cut], word[cut:]
            is_head = right in taxonomy().names or right in CHINESE.genres
            if is_head and (cut > 1 or left in "男女副轻微小总老名"):
                starts.append(position + cut)
        position += len(word)
    return starts

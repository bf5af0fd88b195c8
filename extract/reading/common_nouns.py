"""Tell a common noun from a name, and find the one that introduces a name."""

import re

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from kg.extract.facts.kinds import ROOT_OF, Kind, kind_of
from kg.extract.facts.sentences import segments
from kg.extract.text import Range, is_quoted, is_unspaced
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import spelling

_PROPER_NOUNS = ("nr", "ns", "nt", "nz", "eng", "x")
_DESCRIPTION = re.compile(r"(?:The|An?|This|Its|His|Her) [a-z].*|[该此].{1,2}")
_LONGEST_NOUN = 8


def is_common_noun(name: str, kind: Kind, *, vouched: bool) -> bool:
    """A pen name may be made of common words, so if a fact or a page has `vouched` for the name,
    it takes more to be one."""
    if spelling(name) in taxonomy().senses:
        return True
    if _DESCRIPTION.fullmatch(name):
        return True
    if not any(map(is_unspaced, name)):
        return name.lower() in ENGLISH_STOP_WORDS or (
            name.islower() and not (vouched and kind in (Kind.PERSON, Kind.WORK))
        )
    words = segments(name, guess_names=False)
    if len(name) < 2:
        return True
    # 中国足球运动员 is no one's name, but 中国足球协会 is.
    head = name[words[-1][0][0] :]
    if len(head) > 2 and (category := taxonomy().find(head)) and category.root == "person":
        return True
    if any(part.startswith(_PROPER_NOUNS) for _, part in words):
        return False
    if len(words) == 1:
        return len(name) == 2 or not vouched
    if any(end - start == 1 for (start, end), _ in words):
        return False
    if kind in (Kind.ORGANIZATION, Kind.PLACE):
        return kind_of(name) is not kind
    return not vouched


def noun_before(text: str, pos: Range, kind: Kind) -> tuple[str, Category] | None:
    """The type that is named just before a name, as in 电视剧《风筝》 or "the painter Ann Lee"."""
    end = pos[0] - is_quoted(text, pos)
    before = text[max(end - 5 * _LONGEST_NOUN, 0) : end]
    if before.endswith(" "):
        words = before.split()
        nouns = [" ".join(words[-size:]) for size in (3, 2, 1)]
    else:
        nouns = [before[-size:] for size in range(_LONGEST_NOUN, 1, -1)]
    for noun in nouns:
        category = taxonomy().find(noun) if noun.replace(" ", "").isalpha() else None
        if category and category.root == ROOT_OF.get(kind, category.root):
            # Before a place or a company it is mostly the end of another name: 河北省保定.
            return (noun, category) if category.root in ("person", "work") else None
    return None

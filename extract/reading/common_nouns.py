"""Tell a common noun from a name."""

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from kg.extract.facts.kinds import Kind, kind_of
from kg.extract.facts.sentences import segments
from kg.extract.text import is_unspaced

_PROPER_NOUNS = ("nr", "ns", "nt", "nz", "eng", "x")


def is_common_noun(name: str, kind: Kind, *, vouched: bool) -> bool:
    """A pen name may be made of common words, so if a fact or a page has `vouched` for the name,
    it takes more to be one."""
    if not any(map(is_unspaced, name)):
        return name.lower() in ENGLISH_STOP_WORDS or (name.islower() and not vouched)
    words = segments(name, guess_names=False)
    if len(name) < 2:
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

"""What sort of thing the end of a fact is, judged by how such ends are written."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum

from kg.extract.facts.sentences import Example, segments
from kg.extract.text import is_unspaced


class Kind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    ORGANIZATION = "organization"
    WORK = "work"
    NAME = "name"  # of anything else
    DATE = "date"
    QUANTITY = "quantity"
    TERM = "term"  # a common noun, such as a profession, or another name of the subject


LITERALS = (Kind.DATE, Kind.QUANTITY, Kind.TERM)
ROOT_OF: dict[Kind, str] = {
    kind: kind.value for kind in (Kind.PERSON, Kind.PLACE, Kind.ORGANIZATION, Kind.WORK)
}

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
DATE = re.compile(
    r"(?<![\d.])(?:(?:公元前?|前)?\d{2,4}年(?!代)(?:\d{1,2}月(?:\d{1,2}[日号])?)?"
    r"|[12]\d{3}[-./]\d{1,2}(?:[-./]\d{1,2})?(?!\d)"
    rf"|\b(?:\d{{1,2}} )?{_MONTH}(?: \d{{1,2}},)? \d{{4}}|(?:1\d|20)\d\d(?![\d.]))"
)
_ENDINGS = {
    Kind.ORGANIZATION: re.compile(
        r".(?:公司|集团|[大中小]学|学[院校]|[版英谈]社|[厂台会队局网]|书馆|影业|传媒|唱片)$"
        r"|\b(?:Inc|Ltd|Company|University|College|Pictures|Studios|Records|Press)\b"
    ),
    Kind.PLACE: re.compile(r".[省市县区州村镇乡]$"),
}
_BY_PART_OF_SPEECH = {"nr": Kind.PERSON, "ns": Kind.PLACE, "nt": Kind.ORGANIZATION}
# These attributes give other names of the subject itself.
OWN_NAME = re.compile(r"名$|名称|[别简全又旧]称|^[字号]+$|name|title|alias|known as", re.IGNORECASE)
# The segmenter knows only some names, so a minority decides.
_TELLING_SHARE = 0.4
# Many titles and places are two capitalised words too, but not nearly all.
_PERSONAL = re.compile(r"(?!The |An? )[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){1,2}")
_NEARLY_ALL = 0.85


def kind_of(name: str, text: str = "") -> Kind:
    if f"《{name}》" in text:
        return Kind.WORK
    if DATE.fullmatch(name):
        return Kind.DATE
    if re.match(r"[约近]?\d[\d.,]*(?![Kk])[^\d镇乡村区]{0,7}$", name):
        return Kind.QUANTITY
    for kind, ending in _ENDINGS.items():
        if ending.search(name):
            return kind
    if not any(map(is_unspaced, name)):
        return Kind.TERM if name.islower() else Kind.NAME
    if "·" in name:
        return Kind.PERSON
    parts = [part for _, part in segments(name, guess_names=True)]
    if parts[-1] == "ns" or len(name) <= 4 or len(parts) == 1:
        for part in parts:
            if part[:2] in _BY_PART_OF_SPEECH:
                return _BY_PART_OF_SPEECH[part[:2]]
    return Kind.TERM


def usual_kind(names: Sequence[tuple[str, str]]) -> Kind:
    """Of names that play one part, each with the text that it stands in."""
    counts = Counter(kind_of(name, text) for name, text in names)
    named = (kind for kind, n in counts.most_common() if n >= _TELLING_SHARE * len(names))
    kind = next((kind for kind in named if kind is not Kind.TERM), Kind.TERM)
    personal = sum(_PERSONAL.fullmatch(name) is not None for name, _ in names)
    return Kind.PERSON if kind is Kind.NAME and personal >= _NEARLY_ALL * len(names) else kind


def relation_kinds(examples: Sequence[Example]) -> dict[str, tuple[Kind, Kind]]:
    """For each relation, the usual kinds of its subject and of its value."""
    found: dict[str, list[list[tuple[str, str]]]] = defaultdict(list)
    for example in examples:
        for subject, relation, value in example.triples:
            found[relation].append([(subject, example.text), (value, example.text)])
    kinds = {}
    for relation, pairs in sorted(found.items()):
        head, tail = (usual_kind(end) for end in zip(*pairs, strict=True))
        kinds[relation] = (
            Kind.NAME if head in LITERALS else head,
            Kind.TERM if OWN_NAME.search(relation) else tail,
        )
    return kinds

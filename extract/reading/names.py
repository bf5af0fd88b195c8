"""Which stretches of a sentence are names."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kg.extract.distant.gazetteer import Gazetteer
from kg.extract.facts.kinds import LITERALS, ROOT_OF, Kind, kind_of
from kg.extract.facts.sentences import guessed_names, segments
from kg.extract.ner.corpus import Sentence
from kg.extract.reading.common_nouns import is_common_noun
from kg.extract.reading.findings import Mention
from kg.extract.reading.statements import Stretch
from kg.extract.text import QUOTED, Range, Span, Unit, is_quoted, is_unspaced, overlap
from kg.ingest.labels.taxonomy import taxonomy

# The fact model's tagger adds a name that is in no fact from this chance on,
_SURE = 0.8
# and shows from this one that a known name is only part of a longer one.
_POSSIBLE = 0.1
# From this chance on, it overrules the signs that a known name is cut short.
_LIKELY = 0.5
# What runs on from a name and makes a longer one of it: 功夫2, 北京饭店, 约翰·史密斯.
_GOES_ON = re.compile(
    r"[·•・ⅠⅡⅢⅣ]|\d(?![\d年月日岁个部次.])|(?:(?![的在是和与及于了到从由为任])\w){0,14}?"
    r"(?:公司|集团|[大中小]学|学[院校]|[版志]社|电视台|卫视|[协学]会|研究[院所]|[饭酒]店|银行|[医剧画]院"
    r"|委员会|[影乐]节|党|中心|俱乐部|馆|奖)"
)
# The segmenter cuts 高明远 after 高明. Any other lone character may be a name's last.
_AFTER_A_NAME = frozenset(
    "的是在和与及等也就都曾还则说称于为被把对从将向已所又却便能会要有跟同并而了到让给不没"
    "饰演写唱去来看做当用带找问讲拍住"
)
_TITLE_MARKS = ("《》", "“”", "「」", "【】")
_GOES_ON_IN_ENGLISH = re.compile(r" (?:[A-Z]\w|[IVX]+\b|\d\b)")
_COMES_AFTER_IN_ENGLISH = re.compile(r"[\w,] [A-Z][\w.]* $")


def sentence_names(
    sentence: Sentence,
    gazetteer: Gazetteer,
    *,
    in_facts: Iterable[Stretch],
    possible: Sequence[Stretch],
    recognised: Sequence[Span] | None,
) -> list[Mention]:
    """The names do not overlap. The ends of facts come first, and then the longest.

    A recogniser's spans, if there is one, take the place of titles and of the tagger's guesses.
    """
    text, whole = sentence.text, (sentence.tokens[0][0], sentence.tokens[-1][1])
    titles = [match.span() for match in QUOTED.finditer(text, *whole)]
    types = {(span.start, span.end): span.type for span in recognised or ()}

    words = segments(text[slice(*whole)], guess_names=True)
    lone = (whole[0] + start for (start, end), _ in words if end - start == 1)
    stray = {
        place for place in lone if is_unspaced(text[place]) and text[place] not in _AFTER_A_NAME
    }

    def mention(pos: Range, kind: Kind, confidence: float) -> Mention:
        name, kind = text[slice(*pos)], Kind.WORK if pos in titles else kind
        pages = tuple(gazetteer.pages_named(name, as_title=kind is Kind.WORK))
        return Mention(pos, whole, name, kind, confidence, pages, types.get(pos, ""))

    def guesses() -> Iterator[Mention]:
        yield from (mention(pos, Kind.WORK, 1) for pos in titles if text[slice(*pos)].strip())
        for pos, kind, chance in possible:
            pos = pos[0], pos[1] - text.endswith("等", *pos)
            if (
                chance >= _SURE
                and kind not in LITERALS
                and not (kind is Kind.PERSON and pos[1] in stray)
                and not _is_part(text, pos, [], gazetteer.unit)
            ):
                written_as = kind_of(text[slice(*pos)])
                yield mention(pos, written_as if written_as in ROOT_OF else kind, chance)

    def known() -> Iterator[Mention]:
        longer = [*(end.pos for end in possible if end.chance >= _POSSIBLE)]
        longer += [(whole[0] + a, whole[0] + b) for a, b in guessed_names(text[slice(*whole)])]
        sure = [*titles, *(end.pos for end in possible if end.chance >= _LIKELY)]
        for match in gazetteer(sentence):
            is_cut = match.pos[1] in stray and match.pos[1] - match.pos[0] == 2
            if match.pos in sure or not (
                is_cut or _is_part(text, match.pos, longer, gazetteer.unit)
            ):
                kind = gazetteer.knowledge.kind_named(text[slice(*match.pos)])
                is_title = is_quoted(text, match.pos, _TITLE_MARKS)
                if match.entities:
                    roots = map(gazetteer.knowledge.root, match.entities)
                    kind = Kind.WORK if is_title and "work" in roots else Kind.NAME
                found = mention(match.pos, kind, 1)
                if found.pages or not (match.entities or kind in LITERALS):
                    yield found

    def is_name(found: Mention, *, in_fact: bool) -> bool:
        if found.pos in titles or found.type:
            return True
        if any(overlap(found.pos, title) for title in titles):
            return False
        return not is_common_noun(found.name, found.kind, vouched=in_fact or bool(found.pages))

    ends = [mention(pos, kind, 1) for pos, kind, _ in in_facts if kind not in LITERALS]
    others = [mention(s[:2], _kind_of_type(s.type), s.confidence) for s in recognised or ()]
    others = [*known(), *(others if recognised is not None else guesses())]
    kept: list[Mention] = []
    for group in (ends, others):
        for found in sorted(group, key=lambda found: -len(found.name)):
            if not any(overlap(found.pos, other.pos) for other in kept) and is_name(
                found, in_fact=group is ends
            ):
                kept.append(found)
    return kept


def _kind_of_type(name: str) -> Kind:
    """People are told from the rest, because their names are not unique."""
    category = taxonomy().find(name)
    is_person = category.root == "person" if category else name.upper() in ("PER", "人名")
    return Kind.PERSON if is_person else Kind.NAME


def _is_part(text: str, pos: Range, longer: list[Range], unit: Unit) -> bool:
    start, end = pos
    if any(a <= start and end <= b and (a, b) != pos for a, b in longer):
        return True
    if unit is Unit.WORD:
        before = text[max(start - 30, 0) : start]
        return bool(_GOES_ON_IN_ENGLISH.match(text, end) or _COMES_AFTER_IN_ENGLISH.search(before))
    return text[start - 1 : start] in ("·", "•", "・") or bool(_GOES_ON.match(text, end))

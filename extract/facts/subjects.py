"""Sentences that leave their subject to the paragraph."""

import re
from typing import NamedTuple

from kg.extract.facts.kinds import Kind
from kg.extract.facts.sentences import segments
from kg.extract.text import Range, Unit

_WHEN = re.compile(
    r"(?:(?:\d[\d年月日至到\-—~]*[年月日][初底末间起]?|同年|次年|随后|此后|之后|后来|目前|其后)[，,]?)*"
)
_WHEN_IN_ENGLISH = re.compile(r"(?:(?:In|On|From|Since) [^,]{0,20}\d{4},? |Later,? )?")
_PERSON = re.compile(r"[他她](?![们人])|(?i:s?he)\b")
_THING = re.compile(
    r"它(?!们)|(?:[该本此]|这[部首本家所张座款])?"
    r"(?:影片|电影|电视剧|歌曲|小说|专辑|作品|游戏|公司|学校|乐队)(?![《：:])"
    r"|[该本此全][片剧书曲歌校作]|该[村镇县市区馆院园]|这[部首本](?:[片剧书歌]子?)"
    r"|(?i:it|the (?:film|movie|novel|book|song|album|series|game|band|company|school))\b(?!['’])"
)
# Words that go on about a subject already named. Most verbs do too.
_CONTINUES = re.compile("..于|[于由曾现后原并又字号]|先后|历任|祖籍|籍贯|总部|代表作|身高")
_REPORTS = re.compile("据|记者|有|没有|说|看|让|请|如|例如")


class Slot(NamedTuple):
    """Where the subject belongs: in place of a pronoun, or at an empty range."""

    pos: Range
    for_person: bool | None  # None if either a person or a thing fits

    def fits(self, kind: Kind) -> bool:
        if self.for_person is None:
            return True
        return kind in (Kind.PERSON, Kind.NAME) if self.for_person else kind is not Kind.PERSON

    def filled(self, sentence: str, subject: str) -> str:
        return sentence[: self.pos[0]] + subject + sentence[self.pos[1] :]


def subject_slot(sentence: str, unit: Unit) -> Slot | None:
    when = (_WHEN if unit is Unit.CHARACTER else _WHEN_IN_ENGLISH).match(sentence)
    start = when.end() if when else 0
    for pattern, for_person in ((_PERSON, True), (_THING, False)):
        if pronoun := pattern.match(sentence, start):
            return Slot(pronoun.span(), for_person)
    if unit is Unit.WORD or start == len(sentence) or _REPORTS.match(sentence, start):
        return None
    rest = sentence[start:]
    words = segments(rest, guess_names=True)
    # A name that opens a later clause is the subject: 毕业后，李四去了北京。
    if any(p.startswith("nr") and (not a or rest[a - 1] in "，,") for (a, _), p in words):
        return None
    return Slot((0, 0), None) if words[0][1] == "v" or _CONTINUES.match(rest) else None

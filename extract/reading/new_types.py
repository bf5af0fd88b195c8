"""Type new entities. What a text says of each is made into a page, for the verifier of pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from kg.core.batching import batches
from kg.extract.facts.kinds import ROOT_OF, Kind
from kg.extract.reading.common_nouns import noun_before
from kg.extract.reading.findings import Fact, Findings, Mention
from kg.extract.text import is_quoted
from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.taxonomy import taxonomy
from kg.ingest.page import Page
from kg.model.candidates.finding import Finding
from kg.model.candidates.reading import Reading, read_page
from kg.model.candidates.stated import finest
from kg.model.candidates.verifier import Verifier

_MENTIONS_READ = 10
_VALUES_READ = 10
_PAGES_AT_ONCE = 1000
_AFTER_A_SUBJECT = re.compile(r"[，,（(是为]| (?:is|was|\()")
# A person or a title may be called anything, and 香港 is no harbour. Only these endings tell.
_TELLING_ENDINGS = {"organization": ("",), "place": tuple("省市县区村镇乡")}
_ALSO = {"person": "character", "organization": "place"}


@dataclass(frozen=True)
class NewTypes:
    verifier: Callable[[], Verifier]
    # The name under which a finding is written, or "" if it is not.
    name_of: Callable[[Finding], str]

    def __call__(self, text: str, found: Findings) -> Findings:
        """A type that a recogniser gave stays."""
        mentions: dict[object, list[Mention]] = defaultdict(list)
        facts: dict[object, list[Fact]] = defaultdict(list)
        for mention in found.mentions:
            if not mention.pages and not mention.type:
                mentions[mention.referent].append(mention)
        for fact in found.facts:
            facts[fact.head.referent].append(fact)
        best: dict[object, Finding] = {}
        for names in batches(mentions, _PAGES_AT_ONCE):
            readings = [_reading(text, mentions[name], facts[name]) for name in names]
            for name, findings in zip(names, self.verifier()(readings), strict=True):
                # So short a page resembles too many others for their fine types to carry over.
                stated = [f for f in findings if f.is_root or f.source != "graph"]
                if kept := finest([finding for finding in stated if self.name_of(finding)]):
                    best[name] = kept[0]

        def typed(mention: Mention) -> Mention:
            if mention.type or not (finding := best.get(mention.referent)):
                return mention
            return replace(mention, type=self.name_of(finding), finding=finding)

        return replace(found, mentions=list(map(typed, found.mentions)))


def _reading(text: str, mentions: Sequence[Mention], facts: Sequence[Fact]) -> Reading:
    infobox: dict[str, list[str]] = defaultdict(list)
    for fact in facts:
        if len(values := infobox[fact.relation]) < _VALUES_READ:
            values.append(fact.tail.name)
    # Only a sentence that it is the subject of says what it is.
    opening = (m for m in mentions if _opens_its_sentence(text, m))
    subject = facts[0].head if facts else next(opening, None)
    abstract = ""
    if subject:
        abstract = text[subject.pos[0] - is_quoted(text, subject.pos) : subject.sentence[1]]
    reading = read_page(Page(title=mentions[0].name, abstract=abstract, infobox=infobox))
    candidates = [*reading.candidates, *_from_context(text, mentions[:_MENTIONS_READ])]
    kinds = Counter(mention.kind for mention in mentions if mention.kind is not Kind.NAME)
    if kinds and (root := ROOT_OF.get(kinds.most_common(1)[0][0])):
        endings, allowed = _TELLING_ENDINGS.get(root, ()), (root, _ALSO.get(root))
        candidates = [
            candidate
            for candidate in candidates
            if any(sense.root in allowed for sense in candidate.senses)
            and (candidate.rule.source != "name" or mentions[0].name.endswith(endings))
        ]
        candidates.append(Candidate("", (taxonomy()[root],), Rule.LABEL, ""))
    return reading._replace(candidates=candidates)


def _opens_its_sentence(text: str, mention: Mention) -> bool:
    marks = is_quoted(text, mention.pos)
    opens = mention.pos[0] - marks == mention.sentence[0]
    return opens and _AFTER_A_SUBJECT.match(text, mention.pos[1] + marks) is not None


def _from_context(text: str, mentions: Sequence[Mention]) -> Iterator[Candidate]:
    for mention in mentions:
        if found := noun_before(text, mention.pos, mention.kind):
            yield Candidate(found[0], (found[1],), Rule.APPOSITION, found[0])

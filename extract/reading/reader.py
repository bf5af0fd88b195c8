"""From a text to its findings."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kg.core.batching import batches
from kg.core.progress import counted
from kg.extract.distant.readings import Reader
from kg.extract.facts.extractor import FactExtractor
from kg.extract.facts.kinds import LITERALS, Kind
from kg.extract.ner.corpus import LONGEST_SENTENCE, Sentence
from kg.extract.ner.recogniser import Recogniser
from kg.extract.reading.findings import Fact, Findings, Literal, Mention
from kg.extract.reading.linking import PageLinker
from kg.extract.reading.names import sentence_names
from kg.extract.reading.new_types import NewTypes
from kg.extract.reading.pair_facts import pair_facts
from kg.extract.reading.statements import Statement, StatementReader, Stretch
from kg.extract.relations.extractor import RelationExtractor
from kg.extract.text import (
    Range,
    Span,
    Unit,
    in_windows,
    overlap,
    sentences_of,
    tokens_of,
    unit_for,
)
from kg.model.confidence.policy import least_confidence, mean_threshold

_SENTENCES_AT_ONCE = 250
_MOST_CLAIMS = 30


@dataclass(frozen=True, kw_only=True)
class TextReader:
    graph: Reader
    facts: Callable[[Unit], FactExtractor | None]
    recogniser: Recogniser | None = None
    linker: PageLinker | None = None
    # If there is one, the facts are its own, and the fact model only helps to find the names.
    pairs: RelationExtractor | None = None
    types: NewTypes | None = None
    precision: float

    def __call__(self, text: str) -> Findings:
        found = self._untyped(text)
        return self.types(text, found) if self.types else found

    def _untyped(self, text: str) -> Findings:
        names, statements = list[Mention](), list[Statement]()
        sentences = [(pos, unit_for([text[slice(*pos)]])) for pos in sentences_of(text)]
        for unit in sorted({unit for _, unit in sentences}):
            own = [pos for pos, of in sentences if of is unit]
            for found, stated in self._read(text, own, unit):
                names += found
                statements += stated
        names.sort(key=lambda mention: mention.pos)
        if self.linker:
            names = self.linker(text, names, _claims(text, names, statements))
        if self.pairs:
            mentions = self._surest(names, set())
            knowledge = self.graph.knowledge
            return Findings(
                mentions, pair_facts(text, mentions, self.pairs, knowledge, self.precision)
            )
        facts = _facts(text, names, statements)
        ends = {end.pos for fact in facts for end in (fact.head, fact.tail)}
        return Findings(self._surest(names, ends), facts)

    def _read(
        self, text: str, ranges: list[Range], unit: Unit
    ) -> Iterator[tuple[list[Mention], list[Statement]]]:
        # Asked for first, so that it does not train in the middle of the progress bar.
        model, gazetteer = self.facts(unit), self.graph.gazetteer(unit)
        read = StatementReader(text, model, self.precision) if model else None
        windows = (
            Sentence(text, tokens)
            for pos in ranges
            for tokens in in_windows(text, tokens_of(text, unit, pos), LONGEST_SENTENCE)
        )
        total = sum(end - start for start, end in ranges)
        for part in counted(batches(windows, _SENTENCES_AT_ONCE), _characters, "Reading", total):
            places = [(sentence.tokens[0][0], sentence.tokens[-1][1]) for sentence in part]
            statements, possible = read(places) if read else ([], [[] for _ in part])
            in_facts: list[list[Stretch]] = [[] for _ in part]
            starts = [start for start, _ in places]
            for statement in sorted(statements, key=lambda statement: -statement.confidence):
                for end in (statement.subject, statement.value):
                    if number := bisect_right(starts, end.pos[0]):
                        in_facts[number - 1].append(end)
            found = zip(part, in_facts, possible, self._recognised(part), strict=True)
            names = [
                sentence_names(sentence, gazetteer, in_facts=ends, possible=maybe, recognised=spans)
                for sentence, ends, maybe, spans in found
            ]
            yield [name for own in names for name in own], statements

    def _recognised(self, sentences: list[Sentence]) -> Sequence[list[Span] | None]:
        if not (recogniser := self.recogniser):
            return [None] * len(sentences)
        threshold, found = (
            recogniser.threshold(self.precision),
            recogniser.find_in_tokens(sentences),
        )
        return [
            [
                *(span for span in spans if span.confidence >= threshold),
                *recogniser.listed(sentence),
            ]
            for sentence, spans in zip(sentences, found, strict=True)
        ]

    def _surest(self, mentions: list[Mention], needed: set[Range]) -> list[Mention]:
        """Sort by confidence, and keep mentions while their mean stays above the precision. The
        ends of facts are always kept."""
        confidences = np.array([mention.confidence for mention in mentions], dtype=float)
        least = max(mean_threshold(confidences, self.precision), least_confidence(self.precision))
        return [m for m in mentions if m.confidence >= least or m.pos in needed]


def _characters(sentences: list[Sentence]) -> int:
    return sum(sentence.tokens[-1][1] - sentence.tokens[0][0] for sentence in sentences)


def _claims(
    text: str, names: list[Mention], statements: list[Statement]
) -> list[list[tuple[str, str]]]:
    """For each name, what its paragraph says of that name."""
    breaks = [match.start() for match in re.finditer("[\r\n]", text)]

    def key(pos: Range) -> tuple[int, str]:
        return bisect_right(breaks, pos[0]), text[slice(*pos)]

    said: dict[tuple[int, str], dict[tuple[str, str], None]] = defaultdict(dict)
    for subject, relation, value, _, _ in statements:
        if len(own := said[key(subject.pos)]) < _MOST_CLAIMS:
            own[relation, text[slice(*value.pos)]] = None
    return [list(said.get(key(name.pos), ())) for name in names]


def _facts(text: str, names: list[Mention], statements: list[Statement]) -> list[Fact]:
    """The statements whose ends turned out to be names, each from its surest sentence."""
    at, best = {name.pos: name for name in names}, dict[tuple[object, ...], Fact]()
    starts = [name.pos[0] for name in names]
    for subject, relation, value, confidence, sentence in statements:
        head, tail = at.get(subject.pos), at.get(value.pos)
        around = names[bisect_right(starts, value.pos[0]) - 1] if names else None
        # 中国 in 中国传媒大学 may tell a nationality, but is no mention.
        is_inside = not tail and around is not None and overlap(around.pos, value.pos)
        # A director must have a name, but a genre need not.
        is_literal = value.kind in LITERALS or (not tail and value.kind is Kind.NAME)
        end = Literal(value.pos, text[slice(*value.pos)]) if is_literal or is_inside else tail
        if head and end and head.referent != end.referent:
            key = (head.referent, relation, end.referent)
            if key not in best or confidence > best[key].confidence:
                best[key] = Fact(head, relation, end, confidence, sentence)
    return sorted(best.values(), key=lambda fact: (fact.sentence, fact.head.pos, fact.tail.pos))

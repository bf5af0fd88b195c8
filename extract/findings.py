"""What a text says: the entities that it mentions, and the relations that it states."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, permutations, product
from typing import NamedTuple

import numpy as np

from kg.core.batching import batches
from kg.core.progress import counted
from kg.extract.distant.for_relations import MOST_NAMES_A_SENTENCE
from kg.extract.distant.knowledge import UNTYPED
from kg.extract.distant.readings import Reader
from kg.extract.link.linker import Linker
from kg.extract.link.mentions import NO_MATCH
from kg.extract.link.mentions import Document as Problem
from kg.extract.link.mentions import Mention as Question
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.recogniser import Recogniser
from kg.extract.relations.extractor import RelationExtractor
from kg.extract.relations.instances import End, Instance, is_no_relation
from kg.extract.text import Range, Span, Unit, sentences_of, tokens_of, unit_for
from kg.ingest.normalise.text import lookup_key
from kg.model.confidence.policy import least_confidence

_SENTENCES_AT_ONCE = 1000


@dataclass(frozen=True)
class Mention:
    pos: Range
    sentence: Range
    name: str
    kind: str  # its type, or UNTYPED
    confidence: float
    # The pages that it may be. Once linked, there is one, or none for a new entity.
    pages: tuple[int, ...] = ()

    @property
    def referent(self) -> int | str:
        return self.pages[0] if self.pages else lookup_key(self.name)


class Fact(NamedTuple):
    head: Mention
    relation: str
    tail: Mention
    confidence: float


@dataclass(frozen=True)
class Findings:
    mentions: list[Mention] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class TextReader:
    graph: Reader
    recogniser: Callable[[Unit], Recogniser | None]
    linker: Linker | None
    # Where each of the graph's pages is in the linker's catalogue, or -1.
    places: list[int]
    relations: RelationExtractor | None
    precision: float

    def __call__(self, text: str) -> Findings:
        sentences = [(pos, unit_for([text[slice(*pos)]])) for pos in sentences_of(text)]
        # Asked for first, so that none trains in the middle of the bar.
        recognisers = {unit: self.recogniser(unit) for unit in sorted({u for _, u in sentences})}
        parts = counted(batches(sentences, _SENTENCES_AT_ONCE), len, "Reading", len(sentences))
        found = [
            mention
            for part in parts
            for unit, recogniser in recognisers.items()
            for mention in self._names(text, [s for s, u in part if u is unit], unit, recogniser)
        ]
        mentions = self._surest(self._linked(text, sorted(found, key=lambda mention: mention.pos)))
        return Findings(mentions, self._facts(text, mentions))

    def _names(
        self, text: str, ranges: list[Range], unit: Unit, recogniser: Recogniser | None
    ) -> Iterator[Mention]:
        sentences = [Sentence(text, tokens_of(text, unit, pos)) for pos in ranges]
        sure: list[list[Span]] = [[] for _ in sentences]
        if recogniser and sentences:
            bar, found = recogniser.threshold(self.precision), recogniser.find_in_tokens(sentences)
            sure = [
                [*(span for span in spans if span.confidence >= bar), *recogniser.listed(sentence)]
                for sentence, spans in zip(sentences, found, strict=True)
            ]
        for sentence, spans in zip(sentences, sure, strict=True):
            yield from self._merged(sentence, unit, spans)

    def _merged(self, sentence: Sentence, unit: Unit, spans: list[Span]) -> Iterator[Mention]:
        """Of two names that overlap the longer stays, and of two alike, the graph's."""
        text, whole = sentence.text, (sentence.tokens[0][0], sentence.tokens[-1][1])
        recognised = {(span.start, span.end): span.type for span in spans}
        found = []
        for pos, _, kind, pages in self.graph.gazetteer(unit)(sentence):
            kind = recognised.get(pos, kind) if kind == UNTYPED else kind
            found.append(Mention(pos, whole, text[slice(*pos)], kind, 1, tuple(pages)))
        for start, end, kind, confidence in spans:
            pages = self.graph.gazetteer(unit).pages_named(text[start:end])
            found.append(
                Mention((start, end), whole, text[start:end], kind, confidence, tuple(pages))
            )
        taken = np.zeros(whole[1] - whole[0], dtype=bool)
        for mention in sorted(found, key=lambda mention: -len(mention.name)):
            if not (own := taken[mention.pos[0] - whole[0] : mention.pos[1] - whole[0]]).any():
                own[:] = True
                yield mention

    def _linked(self, text: str, mentions: list[Mention]) -> list[Mention]:
        if not self.linker:
            return mentions
        listed = [
            {self.places[page]: page for page in m.pages[:100] if self.places[page] >= 0}
            for m in mentions
        ]
        questions = [
            Question(m.pos, m.name, sorted(pages))
            for m, pages in zip(mentions, listed, strict=True)
        ]
        return [
            replace(
                mention,
                pages=() if choice.entity == NO_MATCH else (pages[choice.entity],),
                # A namesake of a page need not be of its kind.
                kind=UNTYPED if pages and choice.entity == NO_MATCH else mention.kind,
                confidence=mention.confidence * choice.confidence,
            )
            for mention, pages, choice in zip(
                mentions, listed, self.linker.link(Problem(text, questions)), strict=True
            )
        ]

    def _surest(self, mentions: list[Mention]) -> list[Mention]:
        """The longest run of the surest whose mean confidence keeps the precision."""
        ranked = -np.sort([-mention.confidence for mention in mentions])
        means = np.cumsum(ranked) / np.arange(1, len(ranked) + 1)
        bar = max(ranked[means >= self.precision].min(initial=1), least_confidence(self.precision))
        return [mention for mention in mentions if mention.confidence >= bar]

    def _kinds(self, mention: Mention) -> list[str]:
        if not mention.pages:
            return [mention.kind]
        return self.graph.knowledge.kinds(mention.pages[0]) or [""]

    def _facts(self, text: str, mentions: list[Mention]) -> list[Fact]:
        if not (model := self.relations):
            return []
        bar, best = model.record.threshold(self.precision), dict[tuple[object, ...], Fact]()
        for pairs in batches(_pairs(mentions)):
            answers = model.answer([self._instance(text, *pair) for pair in pairs])
            for pair, (relation, confidence, backwards) in zip(pairs, answers, strict=True):
                head, tail = pair[::-1] if backwards else pair
                kinds = product(self._kinds(head), self._kinds(tail))
                if (
                    is_no_relation(relation)
                    or confidence < bar
                    or not any(model.suits(relation, *k) for k in kinds)
                ):
                    continue
                # A relation is written one way round, and from its surest sentence.
                key = (relation, frozenset((head.referent, tail.referent)))
                if key not in best or confidence > best[key].confidence:
                    best[key] = Fact(head, relation, tail, confidence)
        return list(best.values())

    def _instance(self, text: str, head: Mention, tail: Mention) -> Instance:
        start, end = head.sentence
        start, end = (
            max(start, min(head.pos + tail.pos) - 100),
            min(end, max(head.pos + tail.pos) + 100),
        )
        first, second = (
            End((m.pos[0] - start, m.pos[1] - start), self._kinds(m)[0] or UNTYPED)
            for m in (head, tail)
        )
        return Instance(text[start:end], first, second)


def _pairs(mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Mention]]:
    for _, group in groupby(mentions, lambda mention: mention.sentence):
        names = list(group)
        for number, first in enumerate(names):
            for second in names[number + 1 : number + MOST_NAMES_A_SENTENCE]:
                if first.referent != second.referent:
                    yield from permutations((first, second))

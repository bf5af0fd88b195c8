"""Run the fact model over sentences, giving each that lacks a subject its paragraph's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kg.extract.facts.ends import End
from kg.extract.facts.extractor import FactExtractor
from kg.extract.facts.kinds import LITERALS, Kind
from kg.extract.facts.pairs import Candidates
from kg.extract.facts.sentences import guessed_names
from kg.extract.facts.subjects import Slot, subject_slot
from kg.extract.text import Range, is_quoted, overlap

# A sentence's subject is clear if it is this likely, and twice as likely as any other.
_CLEAR = 0.4
_LIKELY = 0.15


class Stretch(NamedTuple):
    """Part of the text that is, or may be, the end of a fact."""

    pos: Range
    kind: Kind
    chance: float = 1.0


class Statement(NamedTuple):
    subject: Stretch
    relation: str
    value: Stretch
    confidence: float
    sentence: Range


@dataclass
class Topic:
    """What the paragraph was last about: its subject, and its only person and title."""

    subject: Stretch | None = None
    others: list[Stretch] = field(default_factory=list)
    names_a_thing: bool = False

    def followed_by(self, later: "Topic") -> "Topic":
        """A thing stays the subject until another is named. People are named too often for that."""
        stays = self.subject and self.subject.kind is not Kind.PERSON and not later.names_a_thing
        return Topic(self.subject, later.others) if stays and not later.subject else later

    def filler(self, slot: Slot) -> Stretch | None:
        options = [self.subject, *self.others] if slot.for_person is not None else [self.subject]
        return next((option for option in options if option and slot.fits(option.kind)), None)


class StatementReader:
    """Call it with a document's sentences, some at a time and in their order."""

    def __init__(self, text: str, model: FactExtractor, precision: float) -> None:
        self._text, self._model = text, model
        self._thresholds = model.thresholds(precision)
        self._topic, self._read_to = Topic(), 0

    def __call__(self, sentences: Sequence[Range]) -> tuple[list[Statement], list[list[Stretch]]]:
        """Also returns each sentence's possible ends."""
        text, model = self._text, self._model
        found = model.candidates([text[slice(*pos)] for pos in sentences])
        ends = [
            [_placed(f, end, pos) for end in f.ends]
            for f, pos in zip(found, sentences, strict=True)
        ]
        fillings = dict(self._fillings(sentences, found))
        rewritten = [
            slot.filled(found[number].sentence.text, self._written(subject))
            for number, (slot, subject) in fillings.items()
        ]
        for number, candidates in zip(fillings, model.candidates(rewritten), strict=True):
            found[number] = candidates
        statements = []
        for number, facts in enumerate(model.facts(found)):
            for subject, relation, value, confidence in facts:
                head, tail = (
                    self._in_text(found[number], end, sentences[number], fillings.get(number))
                    for end in (subject, value)
                )
                if head and tail and confidence >= self._thresholds[relation]:
                    head_kind, tail_kind = model.kinds[relation]
                    head_kind = head.kind if head_kind is Kind.NAME else head_kind
                    statements.append(
                        Statement(
                            Stretch(head.pos, Kind.NAME if head_kind in LITERALS else head_kind),
                            relation,
                            Stretch(tail.pos, tail_kind),
                            confidence,
                            sentences[number],
                        )
                    )
        return statements, ends

    def _fillings(
        self, sentences: Sequence[Range], found: list[Candidates]
    ) -> Iterator[tuple[int, tuple[Slot, Stretch]]]:
        for number, (pos, own) in enumerate(zip(sentences, found, strict=True)):
            if "\n" in self._text[self._read_to : pos[0]].replace("\r", "\n"):
                self._topic = Topic()
            self._read_to = pos[1]
            slot, topic = subject_slot(own.sentence.text, self._model.unit), _topic_of(own, pos)
            if slot and slot.for_person is None and topic.subject:
                slot = None
            if not slot:
                self._topic = self._topic.followed_by(topic)
            elif subject := self._topic.filler(slot):
                yield number, (slot, subject)

    def _written(self, subject: Stretch) -> str:
        name = self._text[slice(*subject.pos)]
        return f"《{name}》" if is_quoted(self._text, subject.pos) else name

    def _in_text(
        self, found: Candidates, end: End, sentence: Range, filling: tuple[Slot, Stretch] | None
    ) -> Stretch | None:
        """Where an end of a sentence, which may have been rewritten, stands in the text."""
        placed = _placed(found, end, sentence)
        if not filling:
            return placed
        slot, subject = filling
        start, stop = placed.pos
        first, size = sentence[0] + slot.pos[0], len(self._written(subject))
        if not overlap(placed.pos, (first, first + size)):
            shift = (size - (slot.pos[1] - slot.pos[0])) * (start >= first)
            return placed._replace(pos=(start - shift, stop - shift))
        is_subject = found.sentence.spelling(end.tokens) == self._text[slice(*subject.pos)]
        return subject if is_subject else None


def _placed(found: Candidates, end: End, sentence: Range) -> Stretch:
    start, stop = found.sentence.offsets(end.tokens)
    kind = Kind.WORK if found.is_quoted(end) else end.kind
    return Stretch((sentence[0] + start, sentence[0] + stop), kind, end.chance)


def _topic_of(found: Candidates, sentence: Range) -> Topic:
    topic, keys = Topic(), dict(zip(found.ends, found.keys, strict=True))
    if best := max(found.ends, key=lambda end: end.as_subject, default=None):
        rivals = (
            e for e in found.ends if keys[e] != keys[best] and not overlap(e.tokens, best.tokens)
        )
        if best.as_subject >= max([_CLEAR, *(2 * end.as_subject for end in rivals)]):
            topic.subject = _placed(found, best, sentence)
    topic.names_a_thing = any(
        found.is_quoted(end) or (end.kind is Kind.ORGANIZATION and end.chance >= _LIKELY)
        for end in found.ends
    )
    guessed = set(guessed_names(found.sentence.text))
    people = [
        end
        for end in found.ends
        if not found.is_quoted(end)
        and (
            (end.kind is Kind.PERSON and end.chance >= _LIKELY)
            or found.sentence.offsets(end.tokens) in guessed
        )
    ]
    for kind, ends in ((Kind.PERSON, people), (Kind.WORK, [*filter(found.is_quoted, found.ends)])):
        only = max(ends, key=lambda end: end.chance, default=None)
        if only and all(keys[e] == keys[only] or overlap(e.tokens, only.tokens) for e in ends):
            topic.others.append(_placed(found, only, sentence)._replace(kind=kind))
    return topic

"""What was found in a document, as rows."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.core.snapshot import Snapshot
from kg.extract.reading.findings import Findings, Literal, Mention
from kg.pipelines.typing.predict import DIGITS


class Finding(NamedTuple):
    """A mention, whose `relation` and `value` give a new entity's type, or a fact, whose `start`
    and `end` are its sentence's and whose `new` is None."""

    document: str
    start: int
    end: int
    entity: str
    relation: str | None
    value: str | None
    confidence: float
    new: bool | None


def finding_rows(document: str, found: Findings, snapshot: Snapshot) -> Iterator[Finding]:
    def title(end: Mention | Literal) -> str:
        linked = isinstance(end, Mention) and end.pages
        return snapshot.entities.names[linked[0]] if linked else end.name

    for m in found.mentions:
        type_ = None if m.pages else m.type or None
        confidence = round(m.confidence, DIGITS)
        yield Finding(document, *m.pos, title(m), type_ and "IS_A", type_, confidence, not m.pages)
    for head, relation, tail, confidence, sentence in found.facts:
        confidence = round(confidence, DIGITS)
        yield Finding(document, *sentence, title(head), relation, title(tail), confidence, None)

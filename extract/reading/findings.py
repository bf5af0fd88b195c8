"""What a text says: the entities that it mentions, and the facts that it states."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kg.extract.facts.kinds import Kind
from kg.extract.text import Range
from kg.ingest.normalise.text import lookup_key
from kg.model.candidates.finding import Finding


@dataclass(frozen=True)
class Mention:
    pos: Range
    sentence: Range
    name: str
    kind: Kind
    confidence: float
    # The pages that it may be. Once linked, there is one, or none for a new entity.
    pages: tuple[int, ...] = ()
    # A new entity's type, and what the verifier found, unless a recogniser gave it.
    type: str = ""
    finding: Finding | None = None

    @property
    def referent(self) -> int | str:
        return self.pages[0] if self.pages else lookup_key(self.name)


@dataclass(frozen=True)
class Literal:
    """A value that is no entity: a date, a quantity or a common noun."""

    pos: Range
    name: str

    @property
    def referent(self) -> str:
        return lookup_key(self.name)


class Fact(NamedTuple):
    head: Mention
    relation: str
    tail: Mention | Literal
    confidence: float
    sentence: Range  # the head may stand in an earlier one


@dataclass(frozen=True)
class Findings:
    mentions: list[Mention] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)

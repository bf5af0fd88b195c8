"""A document's mentions with their candidates, in an order that owes nothing to the input's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.extract.files import read_records, require_name_at
from kg.extract.link.catalogue import Catalogue
from kg.extract.link.records import DocumentRecord
from kg.extract.text import Range
from kg.ingest.normalise.text import lookup_key

NO_MATCH = -1
# The true entity of a mention whose candidates, and the catalogue, miss it.
UNLISTED = -2
# Mentions are compared in pairs, so a long document is linked a part at a time.
_MENTIONS_A_PART = 80


@dataclass(frozen=True)
class Mention:
    pos: Range
    name: str
    candidates: list[int]
    answer: int = NO_MATCH
    # Candidates that only stand in as namesakes, and so count as having the name.
    posing: tuple[int, ...] = ()

    @property
    def key(self) -> str:
        return lookup_key(self.name)


@dataclass(frozen=True)
class Document:
    text: str
    mentions: list[Mention] = field(default_factory=list)

    def parts(self) -> Iterator[list[int]]:
        order = sorted(range(len(self.mentions)), key=lambda n: self.mentions[n].pos)
        order = [number for number in order if self.mentions[number].candidates]
        count = -(-len(order) // _MENTIONS_A_PART)
        return (
            order[len(order) * n // count : len(order) * (n + 1) // count] for n in range(count)
        )


def document_of(record: DocumentRecord, catalogue: Catalogue) -> Document:
    mentions, positions = [], catalogue.positions
    for mention in record.mentions:
        name = record.name(mention)
        if mention.candidates is None:
            candidates = catalogue.named(name)
        else:
            candidates = sorted({positions[id] for id in mention.candidates if id in positions})
        mentions.append(
            Mention(
                mention.pos,
                name,
                candidates,
                positions.get(mention.entity, UNLISTED) if mention.entity else NO_MATCH,
            )
        )
    return Document(record.text, mentions)


def read_documents(path: Path, catalogue: Catalogue) -> list[Document]:
    """Documents whose mentions have their true entity, or null."""
    documents = []
    for place, record in read_records(path, DocumentRecord):
        for mention in record.mentions:
            try:
                require_name_at("pos", mention.pos, record.text, mention.name)
            except ValueError as error:
                raise KgError(f"{place}: {error}") from error
            if (
                mention.entity
                and mention.entity not in catalogue.positions
                and mention.entity in (mention.candidates or [mention.entity])
            ):
                raise KgError(
                    f"{place}: {mention.entity[:100]} is not among the entities. Add it, "
                    "or write null."
                )
        documents.append(document_of(record, catalogue))
    if not any(document.mentions for document in documents):
        raise KgError(f"{path} has no mentions.")
    return documents


class Anchors:
    """In how many training documents a name meant an entity, and an entity was meant at all."""

    def __init__(self, counts: Iterable[tuple[str, int, int]] = ()) -> None:
        self.of_name: dict[str, Counter[int]] = defaultdict(Counter)
        self.of_entity: Counter[int] = Counter()
        for key, entity, count in counts:
            self.of_name[key][entity] += count
            self.of_entity[entity] += count

    @classmethod
    def count(cls, documents: Iterable[Document]) -> "Anchors":
        pairs = Counter(
            pair
            for document in documents
            for pair in {
                (q.key, q.answer) for q in document.mentions if not q.posing or q.answer >= 0
            }
        )
        return cls((key, entity, count) for (key, entity), count in sorted(pairs.items()))

    def state(self) -> State:
        found = self.of_name.items()
        return {"counts": [[key, e, count] for key, counts in found for e, count in counts.items()]}

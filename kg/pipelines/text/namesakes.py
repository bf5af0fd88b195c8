"""Which entity a new name stands for. People share names, so two documents' people are one entity
only if their facts agree."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from kg.core import ids
from kg.core.batching import batches
from kg.cypher.graph import Transaction
from kg.extract.facts.kinds import DATE, Kind
from kg.extract.reading.findings import Findings, Mention
from kg.extract.reading.linking import agree

# A relation, whether the person is its subject, and the name of its other end.
Claim = tuple[str, bool, str]


def new_entity_ids(transaction: Transaction, document: str, found: Findings) -> dict[str, str]:
    """By name key. The document's earlier findings must have been removed."""
    new = [mention for mention in found.mentions if not mention.pages]
    entities = {str(m.referent): ids.digest("from text", m.referent) for m in new}
    people = {str(m.referent) for m in new if m.kind is Kind.PERSON}
    telling: dict[object, list[Claim]] = defaultdict(list)
    for head, relation, tail, _, _ in found.facts:
        for own, other in ((head, tail), (tail, head)):
            if isinstance(own, Mention):
                # Many people share a country, a profession or a school.
                is_telling = (
                    other.kind in (Kind.PERSON, Kind.WORK)
                    if isinstance(other, Mention)
                    else DATE.fullmatch(other.name) is not None
                )
                telling[own.referent] += [(relation, own is head, other.name)] * is_telling
    namesakes: dict[str, dict[str, list[Claim]]] = defaultdict(dict)
    for batch in batches(sorted(people)):
        for key, entity, facts in transaction.run("documents/namesakes", rows=batch):
            namesakes[key][entity] = facts
    for key in people:
        others = namesakes[key]
        agreeing = (id for id in sorted(others) if _is_same(telling[key], others[id]))
        unused = (
            id for n in count() if (id := ids.digest("person", key, document, n)) not in others
        )
        entities[key] = next(agreeing, None) or next(unused)
    return entities


def _is_same(own: Iterable[Claim], others: list[Claim]) -> bool:
    """Some fact agrees, and no date differs."""
    shared = False
    for relation, as_subject, name in own:
        found = [agree(name, n) for r, s, n in others if (r, s) == (relation, as_subject)]
        if found and not any(found) and DATE.fullmatch(name):
            return False
        shared |= any(found)
    return shared

"""Write and remove what was extracted from a document. Each is one transaction."""

from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from kg.core import ids
from kg.core.batching import batches
from kg.cypher.graph import Graph, Transaction
from kg.extract.distant.knowledge import Knowledge
from kg.extract.reading.findings import Fact, Findings, Mention
from kg.ingest.normalise.text import lookup_key
from kg.ingest.normalise.typed_values import typed_value
from kg.pipelines.text.namesakes import new_entity_ids
from kg.pipelines.typing.predict import DIGITS

_SENTENCE_CHARS = 1000
_OFFSETS = ("start", "end", "head_start", "head_end", "tail_start", "tail_end")

Row = dict[str, Any]


def document_id(path: str) -> str:
    return ids.digest("document", path)


def replace_document(
    graph: Graph,
    path: str,
    text: str,
    found: Findings,
    knowledge: Knowledge,
    type_ids: Mapping[str, str],
) -> None:
    id, snapshot = document_id(path), knowledge.snapshot
    document = {"kg_id": id, "name": PurePath(path).name, "path": path, "characters": len(text)}

    def write(transaction: Transaction) -> None:
        touched = _clear(transaction, id)
        new = new_entity_ids(transaction, id, found)

        def entity(mention: Mention) -> str:
            referent = mention.referent
            return new[referent] if isinstance(referent, str) else snapshot.entities.ids[referent]

        def facts(to_entities: bool) -> Iterator[Row]:
            for number, fact in enumerate(found.facts):
                if isinstance(tail := fact.tail, Mention) == to_entities:
                    yield {
                        "head": entity(fact.head),
                        "tail": entity(tail)
                        if isinstance(tail, Mention)
                        else _literal(fact, ids.digest(id, number)),
                        "properties": _fact_properties(fact, text) | {"document": id},
                    }

        transaction.run("documents/create", document=document)
        mentions = (_mention_row(m, entity(m), type_ids) for m in found.mentions)
        ties = (
            [snapshot.values.ids[value], entity]
            for key, entity in new.items()
            for value in knowledge.values_naming(key)
        )
        for query, rows in (
            ("add_mentions", mentions),
            ("add_facts", facts(to_entities=True)),
            ("add_literals", facts(to_entities=False)),
            ("tie_values", ties),
        ):
            for batch in batches(rows):
                transaction.run(f"documents/{query}", rows=batch, document=id)
        _tidy(transaction, touched | set(new.values()))

    graph.transact(write)


def remove_document(graph: Graph, path: str) -> None:
    graph.transact(lambda transaction: _tidy(transaction, _clear(transaction, document_id(path))))


def _mention_row(mention: Mention, entity: str, type_ids: Mapping[str, str]) -> Row:
    properties = {
        "start": mention.pos[0],
        "end": mention.pos[1],
        "text": mention.name,
        "confidence": round(mention.confidence, DIGITS),
        "type_id": None if mention.pages else type_ids.get(mention.type),
        "type_confidence": mention.finding and round(mention.finding.confidence, DIGITS),
    }
    return {"entity": entity, "key": lookup_key(mention.name), "properties": properties}


def _literal(fact: Fact, id: str) -> Row:
    name, typed = fact.tail.name, typed_value(fact.relation, fact.tail.name)
    return {"kg_id": id, "name": name, "title": name} | (typed._asdict() if typed else {})


def _fact_properties(fact: Fact, text: str) -> Row:
    return {
        "relation": fact.relation,
        "confidence": round(fact.confidence, DIGITS),
        "sentence": text[slice(*fact.sentence)][:_SENTENCE_CHARS],
        **dict(zip(_OFFSETS, fact.sentence + fact.head.pos + fact.tail.pos, strict=True)),
    }


def _clear(transaction: Transaction, id: str) -> set[str]:
    transaction.run("schema/lock")
    return {entity for (found,) in transaction.run("documents/remove", id=id) for entity in found}


def _tidy(transaction: Transaction, entities: set[str]) -> None:
    for batch in batches(sorted(entities)):
        transaction.run("documents/remove_unmentioned", rows=batch)
        transaction.run("documents/describe_entities", rows=batch)

"""Write and remove what was extracted from a document. Each is one transaction."""

from typing import Any

from kg.core.batching import batches
from kg.cypher.graph import Graph, Transaction

Row = dict[str, Any]


def replace_document(graph: Graph, document: Row, mentions: list[Row], facts: list[Row]) -> None:
    def write(transaction: Transaction) -> None:
        touched = _clear(transaction, document["kg_id"])
        transaction.run("documents/create", document=document)
        for batch in batches(mentions):
            transaction.run("documents/add_mentions", rows=batch, document=document["kg_id"])
        for batch in batches(facts):
            transaction.run("documents/add_facts", rows=batch)
        _tidy(transaction, touched | {row["entity"] for row in mentions if row["new"]})

    graph.transact(write)


def remove_document(graph: Graph, id: str) -> None:
    graph.transact(lambda transaction: _tidy(transaction, _clear(transaction, id)))


def _clear(transaction: Transaction, id: str) -> set[str]:
    transaction.run("schema/lock")
    return {entity for (found,) in transaction.run("documents/remove", id=id) for entity in found}


def _tidy(transaction: Transaction, entities: set[str]) -> None:
    for batch in batches(sorted(entities)):
        transaction.run("documents/remove_unmentioned", rows=batch)
        transaction.run("documents/describe_entities", rows=batch)

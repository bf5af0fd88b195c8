"""Write a run's predicted IS_A edges, and read edges without seeing half of a run."""

from collections.abc import Sequence

from neo4j import Record

from kg.core.batching import batches
from kg.core.errors import KgError
from kg.cypher.graph import Graph, Transaction


def replace_predictions(
    graph: Graph,
    edges: Sequence[tuple[str, str, float, str]],
    *,
    run: str,
    revision: str,
    precision: float,
    noisy_types: list[str],
) -> None:
    """Swap the predicted edges in one transaction, so a failure leaves the previous run whole."""

    def swap(transaction: Transaction) -> None:
        transaction.run("schema/lock")
        if transaction.run("schema/state")[0]["revision"] != revision:
            raise KgError("The graph changed while it was being typed. Run `kg predict` again.")
        transaction.run("predictions/clear")
        for batch in batches(map(list, edges)):
            transaction.run("predictions/add", rows=batch, run=run)
        transaction.run("predictions/finish", run=run, precision=precision, noisy=noisy_types)

    graph.transact(swap)


def read_is_a(graph: Graph) -> list[Record]:
    """Every IS_A edge. Neo4j only promises read-committed, so a long read takes the lock."""

    def read(transaction: Transaction) -> list[Record]:
        transaction.run("schema/lock")
        return transaction.run("lookup/is_a")

    return graph.transact(read)

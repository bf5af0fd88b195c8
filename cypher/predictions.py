"""Replace the predicted edges in small transactions, as if in one.

The changes are first staged in the graph, where they have no effect. One small transaction then
makes the run count, and from that moment whichever command comes next finishes writing it.
"""

import json
from collections.abc import Callable, Iterable
from typing import TypeVar

from neo4j import Record

from kg.core import ids
from kg.core.batching import batches
from kg.core.errors import KgError
from kg.cypher.graph import Graph, Transaction
from kg.cypher.schema import require_state

Result = TypeVar("Result")

# About 25 MiB of transaction memory.
EDGES_A_BATCH = 5000


def replace_predictions(
    graph: Graph,
    edges: Iterable[tuple[str, str, float, str]],
    *,
    run: str,
    revision: str,
    precision: float,
    noisy_types: list[str],
) -> int:
    """Edges are entity, type, confidence and candidate. Returns how many others were removed."""
    finish_swap(graph)
    _discard_staged(graph)
    gone, digest = _predicted_pairs(graph), ""
    for batch in batches(edges, EDGES_A_BATCH):
        gone.difference_update(edge[0] + " " + edge[1] for edge in batch)
        graph.write("predictions/stage", changes=(changes := json.dumps(["add", batch])))
        digest = ids.text_digest(digest + changes)
    for pairs in batches(map(str.split, sorted(gone)), EDGES_A_BATCH):
        graph.write("predictions/stage", changes=json.dumps(["remove", pairs]))

    def begin(transaction: Transaction) -> None:
        transaction.run("schema/lock")
        if transaction.run("schema/state")[0]["revision"] != revision:
            raise KgError("The graph changed while it was being typed. Run `kg predict` again.")
        transaction.run(
            "predictions/begin", run=run, precision=precision, digest=digest, noisy=noisy_types
        )

    try:
        graph.transact(begin)
    except KgError:
        _discard_staged(graph)
        raise
    finish_swap(graph)
    return len(gone)


def _predicted_pairs(graph: Graph) -> set[str]:
    """The two ids of each, as one string."""
    if require_state(graph).run is None:
        return set()
    rows = (row for rows in graph.read_batches("predictions/present") for row in rows)
    return {f"{id} {type_}" for id, types in rows for type_ in types}


def _discard_staged(graph: Graph) -> None:
    """Drop the batches of a run that failed before it counted."""
    while graph.write("predictions/take_staged"):
        pass


def finish_swap(graph: Graph) -> None:
    """Write what is left of a run that counts. Several commands may do so at once."""

    def write_batch(transaction: Transaction) -> bool:
        transaction.run("schema/lock")
        state = transaction.run("schema/state")[0]
        if not state["swapping"]:
            return False
        for (changes,) in transaction.run("predictions/take_staged"):
            query, rows = json.loads(changes)
            transaction.run(f"predictions/{query}", rows=rows, run=state["run"])
            return True
        transaction.run("predictions/finish")
        return False

    if require_state(graph).swapping:
        while graph.transact(write_batch):
            pass


def read_is_a(graph: Graph) -> list[Record]:
    """Every IS_A edge."""
    return within_one_run(graph, lambda: graph.read("lookup/is_a"))


def within_one_run(graph: Graph, read: Callable[[], Result]) -> Result:
    """Neo4j only promises read-committed, so `read` is repeated if a run was written meanwhile."""
    while True:
        finish_swap(graph)
        before = require_state(graph)
        result = read()
        after = require_state(graph)
        if not before.swapping and after.has_predictions_of(before):
            return result

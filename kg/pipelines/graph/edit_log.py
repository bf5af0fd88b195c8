"""Store, list and withdraw the user's decisions."""

import json
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from kg.core.errors import KgError
from kg.core.terminal import one_line
from kg.cypher.graph import Graph, Transaction
from kg.cypher.schema import require_state
from kg.derive.update import derive
from kg.ingest.load.decisions import Decision, read_decisions
from kg.ingest.load.loader import Loader
from kg.workspace.home import Home


class Edit(NamedTuple):
    id: str
    made: str
    action: str
    entity: str
    detail: str


def store_edits(
    graph: Graph, home: Home, rows: list[dict[str, Any]], *, force: bool = False
) -> list[Edit]:
    """The rows are the properties of Verdict nodes, or else of Edit nodes."""
    decisions = []
    for row in rows:
        row["kg_id"], anchors = secrets.token_hex(6), tuple(row["anchors"])
        row["anchors"], action = json.dumps(anchors), row.get("action", "type")
        decisions.append(
            Decision(row["kg_id"], action, anchors, row.get("entity"), row.get("new_title"))
        )

    def store(transaction: Transaction) -> None:
        kind = "verdicts" if decisions[0].action == "type" else "edits"
        transaction.run(f"decisions/add_{kind}", rows=rows)

    loader = Loader(graph, force=force)
    if rows:
        loader.decide(decisions, [], store)
    _finish(graph, home, loader)
    made = {decision.id for decision in decisions}
    return [edit for edit in list_edits(graph) if edit.id in made]


def list_edits(graph: Graph) -> list[Edit]:
    """Every verdict and edit, the oldest first."""
    require_state(graph)
    return [
        Edit(
            row["id"],
            row["made"].iso_format() if row["made"] else "",
            row["action"],
            row["subject"] or row["entity"],
            f"{row['type']}: {'right' if row['right'] else 'wrong'}"
            if row["type"]
            else row["title"] or "",
        )
        for row in graph.read("decisions/all")
    ]


def undo_edits(
    graph: Graph, home: Home, ids: Sequence[str] = (), *, force: bool = False
) -> list[Edit]:
    """Withdraw the edits `ids`, or else all that the last command made."""
    edits = {edit.id: edit for edit in list_edits(graph)}
    if unknown := [id for id in ids if id not in edits]:
        raise KgError(one_line(f"There is no edit {unknown[0]}. `kg edit list` shows their ids."))
    if not edits:
        raise KgError("There are no edits to undo.")
    last = list(edits.values())[-1].made
    chosen = set(ids) or {edit.id for edit in edits.values() if edit.made == last}
    withdrawn = [decision for decision in read_decisions(graph) if decision.id in chosen]
    loader = Loader(graph, force=force)
    loader.decide([], withdrawn, lambda tx: tx.run("decisions/remove", rows=list(chosen)))
    _finish(graph, home, loader)
    return [edits[decision.id] for decision in withdrawn]


def _finish(graph: Graph, home: Home, loader: Loader) -> None:
    derive(graph, home.ledger, loader.changes)
    loader.counts.say_effects()

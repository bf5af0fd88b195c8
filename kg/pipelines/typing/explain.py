"""Why a run gives an entity a type."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kg.core.errors import KgError
from kg.core.snapshot import LABEL_SOURCES, Floats, Snapshot
from kg.cypher.graph import Graph
from kg.cypher.library import query_text, without_comments
from kg.model.data.labels import MIN_PAGES_TO_LEARN
from kg.model.data.task import Task
from kg.model.evaluation.explain import Reason, fellow_members, reasons
from kg.model.new_pages.placing import Placed
from kg.pipelines.explore.lookup import Entity, Type, find_entity, find_type
from kg.pipelines.typing.opened import OpenRuns
from kg.pipelines.typing.reasons import TypeReason, type_reasons
from kg.pipelines.typing.scoring import Scorer
from kg.workspace.runs import find_run

_AGAINST_SHOWN = 3
_PATHS_SHOWN = 5


@dataclass(frozen=True)
class Explanation:
    entity: str
    type: str
    run: str
    confidence: float
    known: str | None  # the source of the edge, or "rejected", if the answer is already known
    evidence: list[dict[str, Any]]
    paths: list[str]
    query: str
    words: str = ""  # those of the page that state the type


def explain_entity(
    graph: Graph, runs: OpenRuns, name: str, type_name: str | None, *, run: str | None, top: int
) -> list[TypeReason] | Explanation:
    """Without a type, the reason for each of the entity's types and near misses."""
    folder, entity = find_run(runs.home, run), find_entity(graph, name)
    opened = runs.current(graph, folder)
    if type_name is None:
        return type_reasons(graph, opened, entity)
    type_ = find_type(graph, type_name)
    stated = type_reasons(graph, opened, entity, near_misses=False)
    own = next((reason for reason in stated if reason.type == type_.name), None)
    trained = opened.scorer.run.trained
    if (trained and trained.types.position(type_.id) >= 0) or not opened.scorer.run.verifier:
        found = explain_pair(opened.scorer, entity, type_, top)
        if own and own.written and not found.known:
            found = replace(found, confidence=own.confidence)
        return replace(found, words=own.words if own else "")
    # Only the page's own words speak for this type, or for a subtype of it.
    below = graph.read("lookup/entity_types", id=entity.id)
    through = {row["type"] for row in below if type_.name in row["supertypes"]}
    listed = [reason for reason in stated if reason is own or reason.type in through]
    return listed or [TypeReason(type_.name, 0, False, "nothing on the page suggests it")]


def explain_pair(scorer: Scorer, entity: Entity, type_: Type, top: int) -> Explanation:
    run, snapshot, task = scorer.run, scorer.snapshot, scorer.task
    page, column = snapshot.entities.position(entity.id), run.supervised.types.position(type_.id)
    if page < 0:
        raise KgError(f"{entity.title} came from text, so it has no page for a run to score.")
    if column < 0:
        raise KgError(
            f"The run {run.name} did not learn {type_.name}, so it has no score for it. "
            f"That takes {MIN_PAGES_TO_LEARN} pages of its own; see `kg types --tree`."
        )

    def score(copies: Sequence[Placed]) -> Floats:
        scores, pairs = np.zeros(len(copies)), scorer.of_new_pages(copies, blind_to=page)
        scores[pairs.entities[pairs.types == column]] = pairs.scores[pairs.types == column]
        return scores

    intact, found = reasons(task.pages, page, score)
    held_out = scorer.confidences.held_out(page, column)
    helping = [reason for reason in found if reason.weight > 0]
    against = [reason for reason in found if reason.weight < 0][-_AGAINST_SHOWN:]
    facts = [reason for reason in helping if reason.piece.kind == "fact"][:_PATHS_SHOWN]
    values = [snapshot.values.ids[reason.piece.value] for reason in facts]
    fellows = (fellow_members(task, page, reason.piece.value, column)[0] for reason in facts)
    others = [snapshot.entities.ids[other] for found in fellows for other in found[:_PATHS_SHOWN]]
    return Explanation(
        entity=entity.title,
        type=type_.name,
        run=run.name,
        confidence=intact if held_out is None else held_out,
        known=_known(snapshot, page, task.types[column]),
        evidence=[
            {"weight": round(r.weight, 2), "kind": r.piece.kind, "evidence": r.piece.text}
            for r in [*helping[:top], *against]
        ],
        paths=[path for reason in facts if (path := _path(task, page, column, reason))],
        query=_with_ids(
            "lookup/evidence", entity=entity.id, type=type_.id, values=values, others=others
        ),
    )


def _known(snapshot: Snapshot, page: int, type_: int) -> str | None:
    if snapshot.rejected[page, type_]:
        return "rejected"
    source = int(snapshot.labels[page, type_])
    return LABEL_SOURCES[source - 1] if source else None


def _path(task: Task, page: int, column: int, reason: Reason) -> str | None:
    """How a fact leads to the type: through its members, or else through its attribute."""
    snapshot, value = task.snapshot, reason.piece.value
    type_, attribute = task.types[column], snapshot.value_attribute[value]
    start, end = (
        f"{snapshot.entities.names[page]} → {reason.piece.text}",
        snapshot.types.names[type_],
    )
    members, typed = fellow_members(task, page, value, column)
    if len(members):
        other = snapshot.entities.names[members[0]]
        return (
            f"{start} ← {other} → {end}  ({len(members):,} of {typed:,} typed pages with this fact)"
        )
    if support := int(snapshot.describes[attribute, type_]):
        name = snapshot.attributes.names[attribute]
        return f"{start} → {name} → {end}  ({support:,} members have this attribute)"
    return None


def _with_ids(query: str, **ids: str | list[str]) -> str:
    """A query to paste. Only ids go into it, which are hexadecimal, and never a page's text."""
    text = without_comments(query_text(query))
    return re.sub(r"\$(\w+)", lambda name: json.dumps(ids[name[1]]).replace('"', "'"), text)

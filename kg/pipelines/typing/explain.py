"""Why a run gives an entity a type."""

import json
import re
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from kg.core.errors import KgError
from kg.core.output import Format, one_line, print_json, print_report
from kg.core.snapshot import LABEL_SOURCES, Floats, Ints, Snapshot
from kg.cypher.library import query_text, without_comments
from kg.model.data.labels import MIN_PAGES_TO_LEARN
from kg.model.data.task import Task
from kg.model.evaluation.explain import Reason, fellow_members, reasons
from kg.model.trained import Confidences
from kg.pipelines.explore.lookup import Entity, Type
from kg.workspace.runs import Run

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


def explain_pair(
    snapshot: Snapshot, run: Run, entity: Entity, type_: Type, top: int
) -> Explanation:
    task = run.task_on(snapshot)
    page, column = snapshot.entities.position(entity.id), run.trained.types.position(type_.id)
    if page < 0:
        raise KgError(f"{entity.title} came from text, so it has no page for a run to score.")
    if column < 0:
        raise KgError(
            f"The run {run.name} did not learn {type_.name}, so it has no score for it. "
            f"That takes {MIN_PAGES_TO_LEARN} pages of its own; see `kg types --tree`."
        )

    def score(on: Task, entities: Ints) -> Floats:
        scores = np.zeros(len(on.snapshot.entities))
        pairs = Confidences(run.trained, on)(entities)
        scores[pairs.entities[pairs.types == column]] = pairs.scores[pairs.types == column]
        return np.asarray(scores[entities])

    found = reasons(snapshot, page, lambda copies, pages: score(run.task_on(copies), pages))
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
        confidence=float(score(task, np.array([page]))[0]),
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


def print_explanation(found: Explanation, format: Format) -> None:
    if format is Format.JSON:
        print_json(asdict(found))
        return
    if format is Format.TSV:
        print_report({"evidence": found.evidence}, format)
        return
    print(
        one_line(
            f"{found.entity} IS_A {found.type}: confidence {found.confidence:.3f} ({found.run})"
        )
    )
    if found.known:
        print(f"The graph already has the answer ({found.known}); this is the model's own view.")
    print("\nA weight is how far the log-odds fall without that piece of the page.")
    print_report({"evidence": found.evidence}, format)
    if found.paths:
        print("\nPaths:", *(f"  {one_line(path)}" for path in found.paths), sep="\n")
    print(f"\nTo draw them in Browser:\n{found.query}")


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

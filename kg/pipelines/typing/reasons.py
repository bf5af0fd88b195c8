"""Why an entity has the types that it has, and not those that it nearly got."""

from dataclasses import dataclass

import numpy as np

from kg.core.errors import KgError
from kg.cypher.graph import Graph
from kg.model.candidates.finding import Finding
from kg.pipelines.explore.lookup import Entity
from kg.pipelines.typing.opened import Opened

_NEAR_MISS = 0.2
_NEAR_MISSES = 3
_SEEDS = {
    "given": "you gave it",
    "review": "it was judged right",
    "title": "the title's label names it",
    "infobox": "the infobox names it",
}
_FOUND = {
    "abstract": "the abstract says so",
    "title": "the title's label names it",
    "infobox": "the infobox suggests it",
    "template": "the infobox's template names it",
    "tags": "a tag names it",
    "name": "the name suggests it",
    "given": "the page's other types imply it",
    "graph": "similar pages have it",
}
_LEARNED = "typed pages like this one have it"


@dataclass(frozen=True)
class TypeReason:
    type: str
    confidence: float
    written: bool
    why: str
    words: str = ""  # from the page


def type_reasons(
    graph: Graph, opened: Opened, entity: Entity, *, near_misses: bool = True
) -> list[TypeReason]:
    """The written types first. The list is empty if nothing suggests any."""
    scorer, stating = opened
    snapshot = scorer.snapshot
    if (page := snapshot.entities.position(entity.id)) < 0:
        raise KgError(f"{entity.title} came from text, so it has no page for a run to score.")
    edges = {
        row["type"]: row for row in graph.read("lookup/entity_types", id=entity.id) if row["type"]
    }
    implied = {above: name for name, row in edges.items() for above in row["supertypes"]}
    findings: dict[str, Finding] = {}
    for _, found in stating.pages(np.array([page])):
        findings = {stating.name(finding): finding for finding in reversed(found)}
    reasons = {}
    for name, edge in edges.items():
        finding = findings.get(name)
        why = _SEEDS.get(edge["source"]) or (_FOUND[finding.source] if finding else _LEARNED)
        reasons[name] = TypeReason(
            name, edge["confidence"], True, why, finding.quote if finding else ""
        )
    for name, finding in findings.items():
        is_shown = finding.source != "graph" or (
            finding.confidence >= _NEAR_MISS and name not in implied
        )
        if is_shown and name not in reasons:
            why = f"{implied[name]} implies it" if name in implied else ""
            why = (
                why
                or stating.obstacle(page, finding)
                or finding.doubt
                or _unsure(_FOUND[finding.source])
            )
            reasons[name] = TypeReason(
                name, round(finding.confidence, 3), False, why, finding.quote
            )
    if scorer.run.trained and near_misses:
        for _, pairs in scorer.blocks(np.array([page]), _NEAR_MISS):
            best = pairs.best(len(edges) + _NEAR_MISSES)
            for type_, score in zip(
                scorer.task.types[best.types], best.scores.tolist(), strict=True
            ):
                if (name := snapshot.types.names[type_]) not in (*reasons, *implied):
                    reasons[name] = TypeReason(name, round(score, 3), False, _unsure(_LEARNED))
    return sorted(reasons.values(), key=lambda reason: (not reason.written, -reason.confidence))


def _unsure(evidence: str) -> str:
    return f"{evidence}, but that was not enough"

"""The user's own decisions: types, merges, splits, new titles and deletions.

Each is stored as an input of the graph, so it outlives reloads and can be undone.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kg.core.errors import KgError
from kg.core.terminal import one_line
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.ingest.labels.ontology import Ontology
from kg.ingest.limits import MAX_NAME_CHARS
from kg.ingest.load.decisions import Anchor
from kg.ingest.load.subjects import Subject, read_subjects
from kg.pipelines.explore.lookup import Types, find_entity
from kg.pipelines.graph.edit_log import Edit, store_edits
from kg.pipelines.graph.sources import find_source
from kg.workspace.home import Home


class Judgement(NamedTuple):
    entity_id: str
    type: str
    right: bool


def judge_type(
    graph: Graph, home: Home, entity: str, type_: str, *, right: bool = True
) -> list[Edit]:
    """Give an entity a type, or reject one for it."""
    judgement = Judge(graph).judgement(find_entity(graph, entity).id, type_, right=right)
    return keep_judgements(graph, home, [judgement])


class Judge:
    def __init__(self, graph: Graph) -> None:
        self._types = Types(graph)
        self._key = self._types.ontology.key
        self._judged = {self._key(row["type"]) for row in graph.read("review/verdicts")}

    def judgement(self, entity_id: str, type_: str, *, right: bool) -> Judgement:
        """A right type may be new to the graph. A wrong one that it never had is a misspelling."""
        type_ = _checked(type_, "type")
        may_be_absent = right or self._key(type_) in self._judged
        known = self._types.get(type_) if may_be_absent else self._types.find(type_)
        return Judgement(entity_id, known.name if known else type_, right)


def keep_judgements(graph: Graph, home: Home, judgements: Iterable[Judgement]) -> list[Edit]:
    """Returns the verdicts that are new. The last judgement of an entity and a type holds."""
    key = Ontology.from_json(require_state(graph).ontology).key
    latest = {(j.entity_id, key(j.type)): j for j in judgements}
    known = {(entity, key(type_)): right for entity, type_, right in graph.read("review/verdicts")}
    subjects = read_subjects(graph, {entity for entity, _ in latest})
    rows = [
        {
            "name": f"{j.type}: {'right' if j.right else 'wrong'}",
            "subject": subjects[j.entity_id].title,
            "anchors": subjects[j.entity_id].anchors,
            "entity": j.entity_id,
            "type": j.type,
            "right": j.right,
        }
        for pair, j in latest.items()
        if known.get(pair) != j.right
    ]
    return store_edits(graph, home, rows)


def merge_entities(
    graph: Graph, home: Home, one: str, other: str, *, force: bool = False
) -> list[Edit]:
    first, second = _page(graph, one), _page(graph, other)
    if first.id == second.id:
        raise KgError(one_line(f"{one} and {other} are one entity already."))
    anchors = first.anchors + second.anchors
    return _edit(graph, home, "merge", f"{first.title} + {second.title}", anchors, force=force)


def split_entity(
    graph: Graph, home: Home, entity: str, source: Path | str | None = None, *, force: bool = False
) -> list[Edit]:
    """Make an entity of each of its pages or, with a `source`, take only that source's out."""
    subject = _page(graph, entity)
    parts = list(range(len(subject.anchors)))
    if source is not None:
        name, _ = find_source(graph, source)
        parts = [int(name in sources) for sources in subject.sources]
    if len(set(parts)) < 2:
        raise KgError(
            one_line(f"{subject.title} has only one page, so there is nothing to split.")
            if source is None
            else one_line(f"{subject.title} does not have both a page from {source} and another.")
        )
    anchors = [a._replace(part=part) for a, part in zip(subject.anchors, parts, strict=True)]
    return _edit(graph, home, "split", subject.title, anchors, force=force)


def rename_entity(
    graph: Graph, home: Home, entity: str, title: str, *, force: bool = False
) -> list[Edit]:
    """The titles that its sources give stay as its aliases."""
    subject, title = _page(graph, entity), _checked(title, "title")
    return _edit(graph, home, "rename", subject.title, subject.anchors, force=force, title=title)


def delete_entity(graph: Graph, home: Home, entity: str, *, force: bool = False) -> list[Edit]:
    """Its records are kept but not shown, so loading them again does not bring it back."""
    subject = _page(graph, entity)
    return _edit(graph, home, "delete", subject.title, subject.anchors, force=force)


def _checked(name: str, kind: str) -> str:
    if not 0 < len(name.strip()) <= MAX_NAME_CHARS:
        raise KgError(f"Give a {kind} of 1 to {MAX_NAME_CHARS:,} characters.")
    return name.strip()


def _page(graph: Graph, name: str) -> Subject:
    id = find_entity(graph, name).id
    subject = read_subjects(graph, [id])[id]
    if not subject.anchors:
        raise KgError(
            one_line(f"{subject.title} is known only from text, so only its types can be edited.")
        )
    return subject


def _edit(
    graph: Graph,
    home: Home,
    action: str,
    subject: str,
    anchors: list[Anchor],
    *,
    force: bool,
    title: str | None = None,
) -> list[Edit]:
    row = {
        "name": action,
        "action": action,
        "subject": subject,
        "anchors": anchors,
        "new_title": title,
    }
    return store_edits(graph, home, [row], force=force)

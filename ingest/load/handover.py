"""Hand what is attached to an entity over to those that take its place.

Mentions, relations from text, predictions and the user's own additions follow the records through
a merge, a split or a change of id.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain, count
from typing import Any

from kg.core import ids
from kg.ingest.load.additions import ORIGIN_KEYS, Attachments, Edge
from kg.ingest.load.entities import Entity, in_order
from kg.ingest.load.plan import Plan
from kg.ingest.load.records import Record
from kg.ingest.load.versions import grouped


class Handover:
    def __init__(self, plan: Plan, attached: Mapping[str, Attachments]) -> None:
        """`attached` has the stored entities that the plan does not leave as they are."""
        self._plan = plan
        self._entities = {entity.id: entity for entity in plan.entities}
        self._records = grouped(plan.stored, lambda record: record.entity)
        self.heirs = {id: self._heir(id) for id in attached}
        self.losses: list[str] = []
        # Entities that lose their last record, but stay for the documents that mention them.
        self.left_to_text: list[list[str]] = []
        self.stale_predictions: dict[str, list[str]] = defaultdict(list)
        self.outdated = 0  # how many of those were made from content that has changed
        # Each edge's move, under the first of its ends that asked for it.
        self.moves: dict[str, dict[str, Any]] = defaultdict(dict)
        self._owners: dict[str, str] = {}
        self.properties: dict[str, dict[str, Any]] = defaultdict(dict)
        self.labels: dict[str, list[str]] = defaultdict(list)
        self.fact_properties: list[list[Any]] = []
        self._typed: set[tuple[str, str | None]] = set()
        # An entity that keeps its id comes first, so that its own edges and properties prevail.
        for id in sorted(attached, key=lambda id: (not self.stays(id), id)):
            if heir := self.heirs[id]:
                self._pass_on(id, attached[id], heir)
            else:
                self._drop(id, attached[id])

    def stays(self, id: str) -> bool:
        heir = self.heirs[id]
        return heir is not None and heir.id == id

    def _successor(self, record: Record) -> Entity | None:
        successor = self._plan.successors.get(record)
        return self._entities.get(successor.entity or "") if successor else None

    def _shown(self, id: str) -> list[Record]:
        return in_order(record for record in self._records[id] if not record.age)

    def _heir(self, id: str) -> Entity | None:
        return next(filter(None, map(self._successor, self._shown(id) + self._records[id])), None)

    def _drop(self, id: str, attached: Attachments) -> None:
        self._lose(attached, *(f"its property {name}" for name in attached.properties))
        self._lose(attached, *(f"its label {label}" for label in attached.labels))
        self._lose(attached, *(str(edge) for edge in attached.edges if edge.is_users))
        if any(edge.is_from_text for edge in attached.edges):
            # With its id, it is the same entity again when its record comes back.
            is_taken = id in self._entities
            self.left_to_text.append(
                [id, ids.digest(id, self._shown(id)[0].id) if is_taken else id]
            )

    def _pass_on(self, id: str, attached: Attachments, heir: Entity) -> None:
        for name, value in attached.properties.items():
            # If merged entities disagree, the second value of `note` is kept as `note_2`.
            for spelt in chain([name], (f"{name}_{number}" for number in count(2))):
                held = self.properties[heir.id].setdefault(spelt, value)
                if held is value or held == value:
                    break
        self.labels[heir.id] += attached.labels
        still_true = {r.digest for r in self._shown(id)} <= {r.digest for r in heir.records}
        values = {value for record in heir.records for value in record.values}
        for edge in attached.edges:
            if edge.is_fact and edge.other in values:
                self.fact_properties.append([heir.id, edge.other, edge.added_properties])
            elif edge.is_fact:
                self._lose(attached, str(edge))
            elif edge.is_predicted and (not still_true or (heir.id, edge.other) in self._typed):
                self.stale_predictions[id].append(edge.id)
                self.outdated += not still_true
                self._lose(attached, *[str(edge)] * edge.is_users)
            elif self.stays(id) or edge.is_users or not edge.is_derived:
                if edge.type == "IS_A":
                    self._typed.add((heir.id, edge.other))
                self._move(id, edge, heir)

    def _move(self, id: str, edge: Edge, heir: Entity) -> None:
        end, origin_key = ("start", ORIGIN_KEYS[0]) if edge.outgoing else ("end", ORIGIN_KEYS[1])
        origin = edge.properties.get(origin_key)
        came_from = [record for record in self._records[id] if _origin(record) == origin]
        record = (came_from or self._shown(id))[0]
        target = self._successor(record) or heir
        successor, wanted = self._plan.successors.get(record), None
        # An edge with no origin belongs to the entity's first record.
        if successor and not edge.is_derived and successor.digest != target.records[0].digest:
            wanted = None if successor.age else _origin(successor)
        if target.id != id or not self.stays(id) or wanted != origin:
            owner = self._owners.setdefault(edge.id, id if self.stays(id) else f"~{id}")
            move = self.moves[owner].setdefault(edge.id, {"origins": {}})
            move[end], move["origins"][origin_key] = target.id, wanted

    def _lose(self, attached: Attachments, *things: str) -> None:
        self.losses += (f"{attached.title}: {thing}" for thing in things)


def _origin(record: Record) -> str:
    return ids.digest(record.page_id, record.source, size=6)

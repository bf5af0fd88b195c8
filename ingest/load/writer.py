"""Make the graph what a plan says, in one transaction, so an entity is never half written."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.cypher.graph import Graph, Transaction
from kg.ingest.load import additions
from kg.ingest.load.additions import Attachments
from kg.ingest.load.decisions import Decision
from kg.ingest.load.entities import Entity, Fact, redirect_aliases
from kg.ingest.load.handover import Handover
from kg.ingest.load.plan import Plan
from kg.ingest.normalise.typed_values import typed_properties


class Update:
    """The difference between the graph and a plan."""

    def __init__(self, graph: Graph, plan: Plan, decisions: Sequence[Decision]) -> None:
        """`decisions` are those that the plan was made from, as the graph has them."""
        stored_ids = sorted({record.entity for record in plan.stored if record.entity})
        digests = dict(map(tuple, graph.read("load/digests", ids=stored_ids)))
        # Somebody deleted an entity in Cypher, so what the ledger has of it is unknown.
        self.found_a_gap = len(digests) < len(stored_ids)
        self.entities = [e for e in plan.entities if digests.get(e.id) != e.digest]
        kept = {entity.id for entity in plan.entities} - {entity.id for entity in self.entities}
        self.replaced = [id for id in digests if id not in kept]
        attached = graph.read(
            "load/attachments",
            ids=self.replaced,
            own=additions.ENTITY_KEYS,
            fact=additions.FACT_KEYS,
        )
        self.handover = Handover(plan, {row["id"]: Attachments.of(row) for row in attached})

        stored = {record.id: record.properties() for record in plan.stored}
        wanted = {record.id: record.properties() for record in plan.records}
        self._records, self._records_gone = _difference(stored, wanted)
        redirects = redirect_aliases(plan.stored), redirect_aliases(plan.records)
        self._redirects, self._redirects_gone = _difference(*redirects)
        self.redirects = [alias["kg_id"] for alias in self._redirects] + self._redirects_gone
        self._aliases = {entity.id: entity.aliases() for entity in self.entities}
        self.decisions = [
            new for old, new in zip(decisions, plan.decisions, strict=True) if new != old
        ]
        self._graph = graph

    def __bool__(self) -> bool:
        changes = self.entities, self.replaced, self._records, self._records_gone, self.decisions
        return any(changes)

    def losses(self) -> list[str]:
        """What users added in Cypher to things that would be deleted."""
        kept = {alias["kg_id"] for aliases in self._aliases.values() for alias in aliases}
        aliases = self._graph.read(
            "load/added_to_aliases",
            entities=self.replaced,
            redirects=self._redirects_gone,
            own=additions.ALIAS_KEYS,
        )
        return self.handover.losses + [
            f"the alias {name}: its own properties or edges"
            for id, name in aliases
            if id not in kept
        ]

    def write(self, transaction: Transaction) -> None:
        def run(query: str, rows: Iterable[Any]) -> None:
            if rows := list(rows):
                transaction.run(query, rows=rows)

        handover, facts = self.handover, {entity: entity.facts() for entity in self.entities}
        leaving = [id for id in self.replaced if not handover.stays(id)]
        transaction.run("schema/unsettle")
        run("load/remove_records", self._records_gone)
        run("load/records", self._records)
        run("load/remove_redirects", self._redirects_gone)
        run("load/redirects", self._redirects)
        run("load/remove_edges", map(list, handover.stale_predictions.items()))
        run("load/clear_pages", ([id, self._alias_ids(id)] for id in self.replaced))
        # Ids may pass from one entity to another, so those that leave give theirs up first.
        run("load/set_aside", leaving)
        run("load/values", _attribute_rows(fact for own in facts.values() for fact in own))
        run("load/pages", (self._page_row(entity, own) for entity, own in facts.items()))
        run("load/move_edges", map(list, handover.moves.items()))
        run(
            "load/pass_on",
            (
                [id, handover.properties[id], labels]
                for id, labels in handover.labels.items()
                if labels or handover.properties[id]
            ),
        )
        run("load/restore_fact_properties", handover.fact_properties)
        run("load/leave_to_text", handover.left_to_text)
        run("load/remove_set_aside", leaving)
        run(
            "decisions/follow_records",
            ([d.id, json.dumps(d.anchors), d.entity] for d in self.decisions),
        )

    def _alias_ids(self, entity: str) -> list[str]:
        stays = self.handover.stays(entity)
        return [alias["kg_id"] for alias in self._aliases[entity]] if stays else []

    def _page_row(self, entity: Entity, facts: list[Fact]) -> dict[str, Any]:
        return {
            "id": entity.id,
            "properties": entity.properties(),
            "aliases": self._aliases[entity.id],
            "facts": [
                [f.value, n, f.link, f.seed, f.attribute, f.sources] for n, f in enumerate(facts)
            ],
        }


def _difference(stored: dict[str, Any], wanted: dict[str, Any]) -> tuple[list[Any], list[str]]:
    """The nodes to write, and the ids of those to delete."""
    changed = [node for id, node in wanted.items() if stored.get(id) != node]
    return changed, [id for id in stored if id not in wanted]


def _attribute_rows(facts: Iterable[Fact]) -> list[dict[str, Any]]:
    values: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for fact in facts:
        values[fact.value[:ATTRIBUTE_ID_LENGTH], fact.attribute][fact.value] = fact.text
    return [
        {
            "id": id,
            "name": name,
            "values": [
                [value, text, typed_properties(name, text)] for value, text in texts.items()
            ],
        }
        for (id, name), texts in values.items()
    ]

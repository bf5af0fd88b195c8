"""Work out the entities of some names from their records and the user's decisions.

Nothing here reads or writes the graph, so a first load and a later one share it.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from kg.ingest.load.clusters import cluster
from kg.ingest.load.decisions import Decision, Pages
from kg.ingest.load.entities import Entity, in_order
from kg.ingest.load.records import Record
from kg.ingest.load.versions import Versions, gather_versions, grouped, latest_of_source, successors


@dataclass
class Plan:
    stored: list[Record]
    # The records to have instead. They are copies, so `stored` still shows the graph as it is.
    records: list[Record] = field(default_factory=list)
    # What became of each stored record that stays, changed or not.
    successors: dict[Record, Record] = field(default_factory=dict)
    # The stored records that their source no longer has.
    left: list[Record] = field(default_factory=list)
    entities: list[Entity] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)


def make_plan(
    stored: list[Record],
    incoming: list[Record],
    decisions: Sequence[Decision] = (),
    *,
    read: Collection[str] = (),
    synced: Collection[str] = (),
) -> Plan:
    """`read` are the sources that `incoming` is from. Those in `synced` keep only what is in it."""
    plan = Plan(stored)
    olds = grouped(stored, lambda record: (record.key, record.source))
    news = grouped(incoming, lambda record: (record.key, record.source))
    for group in olds.keys() | news.keys():
        latest = latest_of_source(news[group])
        plan.records += latest
        plan.successors |= successors(olds[group], latest)
        for old in olds[group]:
            if old not in plan.successors:
                plan.left += [old] * (old.source in read)
                if old.source not in synced:
                    plan.successors[old] = replace(old, entity=None)
                    plan.records.append(plan.successors[old])
    plan.records.sort(key=lambda record: (record.digest, record.source))
    pages = gather_versions([record for record in plan.records if not record.target])
    named = Pages(pages)
    plan.decisions = _anchored(decisions, plan, named)
    _make_entities(plan, pages, named)
    return plan


def lone_entity(record: Record) -> Entity:
    """What `make_plan` gives for a name that has one page and no decision."""
    record.entity = record.page_id
    return Entity(record.page_id, [record], record.title)


def _anchored(decisions: Sequence[Decision], plan: Plan, named: Pages) -> list[Decision]:
    following = {(old.digest, old.source): new for old, new in plan.successors.items()}
    of_entity = grouped(plan.successors, lambda old: old.entity)
    return [
        named.updated(decision, following)
        if decision.anchors
        # A verdict from before there were records, or on a name that only text had given.
        else replace(
            decision,
            anchors=tuple(
                named.anchor(plan.successors[old]) for old in in_order(of_entity[decision.entity])
            ),
        )
        for decision in decisions
    ]


def _make_entities(plan: Plan, pages: list[Versions], named: Pages) -> None:
    edits = grouped(plan.decisions, lambda decision: decision.action)
    deleted = {page for edit in edits["delete"] for page, _ in named.named_by(edit)}
    clusters = cluster(
        [page for page in pages if page not in deleted],
        [record for record in plan.records if record.target],
        [edit for edit in plan.decisions if edit.action in ("merge", "split")],
        named,
    )
    shown = [in_order(record for page in pages for record in page.shown) for pages in clusters]
    claims = Counter(records[0].page_id for records in shown)
    entity_of: dict[Versions, Entity] = {}
    for members, records in zip(clusters, shown, strict=True):
        first = records[0]
        # No namesake gets the plain id, so an id in an old review sheet never names another.
        id = first.page_id if claims[first.page_id] == 1 else first.namesake_id
        plan.entities.append(Entity(id, records, first.title))
        entity_of |= dict.fromkeys(members, plan.entities[-1])
        for record in (record for page in members for record in page.records):
            record.entity = id

    def subject(decision: Decision) -> Entity | None:
        return next((entity_of[p] for p, _ in named.named_by(decision) if p in entity_of), None)

    for edit in edits["rename"]:
        if (entity := subject(edit)) and edit.title:
            entity.title = edit.title
    for number, decision in enumerate(plan.decisions):
        if decision.action == "type" and decision.anchors:
            entity = subject(decision)
            plan.decisions[number] = replace(decision, entity=entity.id if entity else "")

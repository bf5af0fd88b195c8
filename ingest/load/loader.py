"""Bring the entities of some names in line with their records, a batch of names at a time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from kg.core.batching import batches
from kg.core.progress import counted
from kg.cypher.graph import Graph, Transaction
from kg.cypher.schema import require_state
from kg.ingest.load.additions import refuse_to_lose
from kg.ingest.load.counts import LoadCounts
from kg.ingest.load.decisions import Decision, read_decisions
from kg.ingest.load.plan import Plan, make_plan
from kg.ingest.load.records import Record, record_key, source_prefix, stored_record
from kg.ingest.load.spool import Spool
from kg.ingest.load.stored import StoredPage, stored_pages
from kg.ingest.load.writer import Update

NAMES_A_BATCH = 1000
# Beyond this, reading the whole graph again is cheaper than remembering what changed.
_MOST_CHANGES = 20_000


@dataclass
class Changes:
    """What a load did to the graph of `revision`."""

    revision: str
    verdicts: list[dict[str, Any]]  # as they were before
    # Each written or deleted entity as it was before, or None for a new one.
    pages: dict[str, StoredPage | None] = field(default_factory=dict)
    redirects: set[str] = field(default_factory=set)


class Loader:
    def __init__(
        self,
        graph: Graph,
        spool: Spool | None = None,
        *,
        synced: Collection[str] = (),
        force: bool = False,
    ) -> None:
        """The sources in `synced` keep only the records that `spool` has of them. With `force`,
        what users added to an entity or fact goes with it."""
        self._graph, self._spool, self._synced, self._force = graph, spool, synced, force
        revision = require_state(graph).revision
        verdicts = [dict(row) for row in graph.read("review/verdicts")]
        self.changes = Changes(revision, verdicts) if revision else None
        self.counts = LoadCounts()
        self._decisions: dict[str, Decision] = {}
        self._order: dict[str, int] = {}
        self._about: dict[str | None, set[str]] = defaultdict(set)
        self._note(read_decisions(graph))

    def load(self, keys: Sequence[str], at_risk: Sequence[str] = ()) -> None:
        """Load the names `keys`. Those `at_risk` lose a record, and are checked first."""
        if not self._force and len(keys) > NAMES_A_BATCH:
            refuse_to_lose(loss for _, update in self._updates(at_risk) for loss in update.losses())
        for plan, update in self._updates(keys):
            self._count(plan, update)
            if update:
                self._check(update)
                self._graph.transact(update.write)
                self._note(update.decisions)

    def decide(
        self,
        added: Sequence[Decision],
        withdrawn: Sequence[Decision],
        store: Callable[[Transaction], object],
    ) -> None:
        """Apply decisions, in the one transaction in which `store` keeps or deletes them."""
        self._note(added)
        for decision in withdrawn:
            del self._decisions[decision.id]
        judged = [decision.entity for decision in (*added, *withdrawn)]
        _, update, _ = self._update({a.key for d in (*added, *withdrawn) for a in d.anchors})
        self._check(update)
        self._remember([id for id in judged if id], [])
        self.counts.stale_predictions = update.handover.outdated
        self.counts.left_to_text = len(update.handover.left_to_text)

        def write(transaction: Transaction) -> None:
            store(transaction)
            update.write(transaction)

        self._graph.transact(write)

    def _note(self, decisions: Iterable[Decision]) -> None:
        for decision in decisions:
            self._decisions[decision.id] = decision
            self._order.setdefault(decision.id, len(self._order))
            for subject in [anchor.key for anchor in decision.anchors] or [decision.entity or ""]:
                self._about[subject].add(decision.id)

    def _decisions_on(self, subjects: Iterable[str | None]) -> list[Decision]:
        found = {
            id
            for subject in subjects
            for id in self._about.get(subject, ())
            if id in self._decisions
        }
        return [self._decisions[id] for id in sorted(found, key=self._order.__getitem__)]

    def _updates(self, keys: Sequence[str]) -> Iterator[tuple[Plan, Update]]:
        waiting = set(keys)
        unloaded = batches((key for key in keys if key in waiting), NAMES_A_BATCH)
        for batch in counted(unloaded, len, "Loading", len(keys)):
            plan, update, covered = self._update(set(batch))
            waiting -= covered
            yield plan, update

    def _update(self, keys: set[str]) -> tuple[Plan, Update, set[str]]:
        stored, incoming, keys = self._linked_records(keys)
        decisions = self._decisions_on([*keys, *(r.entity for r in stored if r.entity)])
        read = self._spool.sources.values() if self._spool else ()
        plan = make_plan(stored, incoming, decisions, read=set(read), synced=self._synced)
        return plan, Update(self._graph, plan, decisions), keys

    def _linked_records(self, keys: set[str]) -> tuple[list[Record], list[Record], set[str]]:
        """The stored and incoming records of `keys`, and of every name that may join them."""
        stored: list[Record] = []
        incoming: list[Record] = []
        seen: set[str] = set()
        while keys:
            olds = records_named(self._graph, keys)
            news = list(self._spool.records(keys)) if self._spool else []
            named = {record.key for record in olds + news if not record.target}
            # A redirect joins nothing unless a page bears its name.
            linked = {key for r in olds + news if r.key in named for key in r.linked_keys}
            for redirect, titles in self._graph.read("load/linking_to", keys=list(named)):
                linked.update([redirect] if redirect else map(record_key, titles))
            linked.update(anchor.key for d in self._decisions_on(keys) for anchor in d.anchors)
            stored += olds
            incoming += news
            seen |= keys
            keys = linked - seen
        return stored, incoming, seen

    def _check(self, update: Update) -> None:
        """Before each write."""
        if not self._force:
            refuse_to_lose(update.losses())
        moved = [d for new in update.decisions for d in (new, self._decisions[new.id])]
        judged = [decision.entity for decision in moved if decision.entity]
        self._remember([*update.replaced, *judged], [entity.id for entity in update.entities])
        if self.changes:
            self.changes.redirects.update(update.redirects)
            size = len(self.changes.pages) + len(self.changes.redirects)
            if size > _MOST_CHANGES or update.found_a_gap:
                self.changes = None

    def _remember(self, stored: list[str], written: list[str]) -> None:
        if self.changes:
            for page in stored_pages(self._graph, stored):
                self.changes.pages.setdefault(page.id, page)
            for id in written:
                self.changes.pages.setdefault(id, None)

    def _count(self, plan: Plan, update: Update) -> None:
        counts, known = self.counts, set(plan.successors.values())
        counts.new += sum(not record.target and record not in known for record in plan.records)
        counts.changed += sum(
            not old.target and old.digest != new.digest for old, new in plan.successors.items()
        )
        counts.merged += sum(
            entity.is_merged and any(r not in known for r in entity.records)
            for entity in update.entities
        )
        counts.stale_predictions += update.handover.outdated
        counts.left_to_text += len(update.handover.left_to_text)
        for record in plan.left:
            counts.left[record.source][record.id] = record.title


def records_named(graph: Graph, keys: Iterable[str]) -> list[Record]:
    return [
        stored_record(r)
        for (rows,) in graph.read("load/records_named", keys=list(keys))
        for r in rows
    ]


def source_records(graph: Graph, source: str) -> Iterator[list[Any]]:
    """The key, stamp and age of each record that the graph has from `source`."""
    found = graph.read_batches("load/source_records", prefix=source_prefix(source))
    return (row[1:] for rows in found for row in rows)

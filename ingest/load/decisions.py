"""What users decided, and which records each decision is about.

An entity's id changes when it gains a record or a namesake, so a decision names records instead.
"""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from kg.cypher.graph import Graph
from kg.ingest.load.records import Record
from kg.ingest.load.versions import Versions


class Anchor(NamedTuple):
    """A record as it was when last seen, so that it is found again if its source comes back."""

    key: str
    page_id: str
    digest: str
    source: str
    # Whether its source had no other record with this title and URL.
    alone: bool
    # A split keeps records with different parts apart.
    part: int = 0


@dataclass(frozen=True)
class Decision:
    id: str
    action: str  # type, merge, split, rename or delete
    anchors: tuple[Anchor, ...]
    # Of a verdict: the entity that it is about now, or "" while that is not loaded.
    entity: str | None = None
    # Of a rename.
    title: str | None = None


def read_decisions(graph: Graph) -> list[Decision]:
    """The oldest first."""
    return [
        Decision(id, action, tuple(Anchor(*a) for a in json.loads(anchors or "[]")), entity, title)
        for id, action, anchors, entity, title, *_ in graph.read("decisions/all")
    ]


class Pages:
    """Finds the pages that anchors name."""

    def __init__(self, pages: Iterable[Versions]) -> None:
        self._page_of = {record: page for page in pages for record in page.records}
        self._namesakes = Counter((r.page_id, r.source) for r in self._page_of)
        self._exact = {(r.digest, r.source): r for r in self._page_of}
        self._copy = {r.digest: r for r in self._page_of}
        self._in_source = {(r.page_id, r.source): r for r in self._page_of}
        self._version = {
            r.page_id: r
            for r in self._page_of
            if r.has_address and self._is_alone(r) and not r.is_bare
        }

    def anchor(self, record: Record, part: int = 0) -> Anchor:
        alone = self._is_alone(record)
        return Anchor(record.key, record.page_id, record.digest, record.source, alone, part)

    def named_by(self, decision: Decision) -> list[tuple[Versions, int]]:
        """Each page with its part, in the order of the anchors."""
        found = ((self._record(anchor), anchor.part) for anchor in decision.anchors)
        return [(self._page_of[record], part) for record, part in found if record]

    def updated(self, decision: Decision, successors: Mapping[tuple[str, str], Record]) -> Decision:
        """`successors` has the record that replaced each digest and source."""

        def follow(anchor: Anchor) -> Anchor:
            if record := successors.get((anchor.digest, anchor.source)) or self._record(anchor):
                return self.anchor(record, anchor.part)
            # Its namesakes are still there, and none of them may ever be taken for it.
            has_namesakes = (anchor.page_id, anchor.source) in self._namesakes
            return anchor._replace(alone=False) if has_namesakes else anchor

        return replace(decision, anchors=tuple(map(follow, decision.anchors)))

    def _is_alone(self, record: Record) -> bool:
        return self._namesakes[record.page_id, record.source] == 1

    def _record(self, anchor: Anchor) -> Record | None:
        same = self._exact.get((anchor.digest, anchor.source)) or self._copy.get(anchor.digest)
        if same or not anchor.alone:
            return same
        changed = self._in_source.get((anchor.page_id, anchor.source))
        return changed if changed and self._is_alone(changed) else self._version.get(anchor.page_id)

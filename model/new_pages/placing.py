"""Where a page would stand in a graph: the values that it shares, and its links in and out."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

import numpy as np

from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.core.snapshot import Nodes, Snapshot, columns
from kg.derive.references import link_keys, name_key
from kg.ingest.limits import MAX_NAME_CHARS
from kg.ingest.load.entities import Entity
from kg.ingest.load.records import SeedRow, new_record
from kg.ingest.normalise.text import lookup_key, split_title
from kg.ingest.page import Page

# The position of a value or an attribute that the graph lacks, or of the page itself.
NEW = -1


class PlacedFact(NamedTuple):
    attribute_name: str
    text: str
    attribute: int
    value: int
    is_seed: bool
    refers_to: list[int]


@dataclass(frozen=True)
class Placed:
    page: Page  # as the graph would give it back
    seeds: list[SeedRow]
    facts: list[PlacedFact]
    cited_by: list[int]  # the graph's values that would refer to it
    # The graph's page with the same title, which is taken to be an earlier version, or NEW.
    earlier: int


class Placer:
    """References go by titles and names. Those that would need a redirect are not found."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._named: dict[str, set[int]] = defaultdict(set)
        for names in (snapshot.entities.names, snapshot.bare_names):
            for entity, name in enumerate(names):
                self._named[lookup_key(name)].add(entity)
        # Hashes, since a graph has many times more values than pages.
        hashes = np.fromiter((_hash(_key(text)) for text in snapshot.values.names), np.uint32)
        self._values = np.argsort(hashes, kind="stable")
        self._hashes = hashes[self._values]

    def __call__(self, page: Page) -> Placed:
        snapshot, record = self._snapshot, new_record("", page)
        titled = self._named.get(lookup_key(page.title), ())
        earlier = min((e for e in titled if snapshot.entities.names[e] == page.title), default=NEW)
        names = map(lookup_key, (page.title, split_title(page.title)[0], *page.aliases))
        # A name that two pages share refers to neither.
        own = {key: self._named.get(key, set()) <= {earlier} for key in names}
        facts, infobox = [], defaultdict(list)
        for fact in sorted(Entity("", [record], page.title).facts(), key=lambda fact: fact.value):
            value = _position(snapshot.values, fact.value)
            key = link_keys(fact.link, fact.text)[0] if fact.link else _key(fact.text)
            if key in own:
                found = [NEW] * own[key]
            elif value != NEW and not fact.link:
                found = columns(snapshot.refers_to, value).tolist()
            else:
                found = list(named) if len(named := self._named.get(key, ())) == 1 else []
            attribute = _position(snapshot.attributes, fact.value[:ATTRIBUTE_ID_LENGTH])
            targets = [NEW if entity == earlier else entity for entity in found]
            facts.append(
                PlacedFact(fact.attribute, fact.text, attribute, value, bool(fact.seed), targets)
            )
            infobox[fact.attribute].append(fact.text)
        cited_by = {value for key in own if own[key] for value in self._values_named(key)}
        if earlier != NEW:
            links = snapshot.refers_to
            places = np.flatnonzero(links.indices == earlier)
            cited_by.update((np.searchsorted(links.indptr, places, side="right") - 1).tolist())
        stored = Page(
            title=page.title,
            abstract=page.abstract,
            infobox=dict(infobox),
            tags=page.tags,
            template=page.template,
        )
        return Placed(stored, record.seeds, facts, sorted(cited_by), earlier)

    def _values_named(self, key: str) -> list[int]:
        wanted = np.uint32(_hash(key))
        span = slice(self._hashes.searchsorted(wanted), self._hashes.searchsorted(wanted, "right"))
        texts = self._snapshot.values.names
        return [value for value in self._values[span].tolist() if _key(texts[value]) == key]


def _key(text: str) -> str:
    return name_key(text) if len(text) <= 2 * MAX_NAME_CHARS else ""


def _hash(key: str) -> int:
    return crc32(key.encode())


def _position(nodes: Nodes, id: str) -> int:
    """`Nodes.position` reads every id, and these are in order."""
    place = bisect_left(nodes.ids, id)
    return place if place < len(nodes) and nodes.ids[place] == id else NEW

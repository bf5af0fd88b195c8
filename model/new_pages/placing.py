"""Where a page would stand in a graph: the values that it shares, and its links in and out."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from kg.core.arrays import State
from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.core.snapshot import Snapshot, columns
from kg.core.texts import Texts
from kg.derive.references import link_keys, name_key
from kg.ingest.limits import MAX_NAME_CHARS
from kg.ingest.load.entities import Entity
from kg.ingest.load.records import SeedRow, new_record
from kg.ingest.normalise.text import lookup_key, split_title
from kg.ingest.page import Page
from kg.model.data.hashing import Hashes, hashed_tokens

# The position of a value or an attribute that the graph lacks, or of the page itself.
NEW = -1
_SPELLED_OUT = r"[^\x{00}-\x{7f}\p{Han}\p{Hiragana}\p{P}\p{Z}]"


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


class _Names:
    """Finds texts by the hash of their words, which takes no Python for each of millions."""

    def __init__(self, snapshot: Snapshot, name: str, texts: Texts) -> None:
        index = snapshot.counts(f"index-of-{name}", lambda: _index(texts))
        self._texts, self._order, self._hashes = texts, index["order"], index["hashes"]

    def find(self, key: str, key_of: Callable[[str], str]) -> list[int]:
        if not key:
            return []
        wanted = _hash(key)
        alike = self._order[
            self._hashes.searchsorted(wanted) : self._hashes.searchsorted(wanted, "right")
        ]
        return [place for place in alike.tolist() if key_of(self._texts[place]) == key]


def _index(texts: Texts) -> State:
    blocks = np.array_split(np.arange(len(texts)), 1 + len(texts) // 200_000)
    hashes = np.concatenate([_hashes(texts.take(block)) for block in blocks])
    # Look-up keys spell out such characters as Ⅱ and ß, which the hashes keep as they are.
    odd = np.flatnonzero(pc.match_substring_regex(texts.arrow(), _SPELLED_OUT))
    hashes[odd] = _hashes(Texts.of([lookup_key(text) for text in texts.take(odd)]))
    order = np.argsort(hashes).astype(np.int32)
    return {"order": order, "hashes": hashes[order]}


def _hashes(texts: Texts) -> Hashes:
    return hashed_tokens(texts).joined().hashes


@lru_cache(maxsize=1000)
def _hash(key: str) -> np.uint64:
    return np.uint64(_hashes(Texts.of([key]))[0])


class Placer:
    """References go by titles and names. Those that would need a redirect are not found."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._titles = _Names(snapshot, "titles", snapshot.entities.names)
        self._names = _Names(snapshot, "names", snapshot.bare_names)
        self._values = _Names(snapshot, "values", snapshot.values.names)

    def _named(self, key: str) -> set[int]:
        return {*self._titles.find(key, lookup_key), *self._names.find(key, lookup_key)}

    def __call__(self, page: Page) -> Placed:
        snapshot, record = self._snapshot, new_record("", page)
        titled = self._named(lookup_key(page.title))
        earlier = min((e for e in titled if snapshot.entities.names[e] == page.title), default=NEW)
        names = map(lookup_key, (page.title, split_title(page.title)[0], *page.aliases))
        # A name that two pages share refers to neither.
        own = {key: self._named(key) <= {earlier} for key in names}
        facts, infobox = [], defaultdict(list)
        for fact in sorted(Entity("", [record], page.title).facts(), key=lambda fact: fact.value):
            value = snapshot.values.position(fact.value)
            key = link_keys(fact.link, fact.text)[0] if fact.link else _key(fact.text)
            if key in own:
                found = [NEW] * own[key]
            elif value != NEW and not fact.link:
                found = columns(snapshot.refers_to, value).tolist()
            else:
                found = list(named) if len(named := self._named(key)) == 1 else []
            attribute = snapshot.attributes.position(fact.value[:ATTRIBUTE_ID_LENGTH])
            targets = [NEW if entity == earlier else entity for entity in found]
            facts.append(
                PlacedFact(fact.attribute, fact.text, attribute, value, bool(fact.seed), targets)
            )
            infobox[fact.attribute].append(fact.text)
        cited_by = {value for key in own if own[key] for value in self._values.find(key, _key)}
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


def _key(text: str) -> str:
    return name_key(text) if len(text) <= 2 * MAX_NAME_CHARS else ""

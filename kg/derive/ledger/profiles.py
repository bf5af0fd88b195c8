"""Pages grouped by what they claim, since pages that claim the same get the same types."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kg.core.snapshot import MIN_SUPPORT
from kg.derive.seeds import Claims

_TABLES = """
CREATE TABLE IF NOT EXISTS profile (id INTEGER PRIMARY KEY, claims, pages, types);
CREATE TABLE IF NOT EXISTS member (profile, entity, PRIMARY KEY (profile, entity)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS holders (profile, attribute, pages, PRIMARY KEY (profile, attribute))
  WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS tag (key PRIMARY KEY, pages) WITHOUT ROWID;
"""
_ADD_UP = "ON CONFLICT DO UPDATE SET pages = pages + excluded.pages"

Edges = dict[tuple[str, str], str]


class Entry(NamedTuple):
    entity: str
    claims: Claims
    attributes: set[str]
    tags: set[str]  # as type keys


class Profiles:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)
        self._ids: dict[Claims, int] = {}
        self._pages: Counter[int] = Counter()
        # Each profile's types by id, with their sources, as the graph has them.
        self._types: dict[int, dict[str, str]] = defaultdict(dict)
        for id, claims, pages, types in database.execute("SELECT * FROM profile"):
            source, tagged, *lists = json.loads(claims)
            self._ids[Claims(source, tagged, *(tuple(map(tuple, found)) for found in lists))] = id
            self._pages[id], self._types[id] = pages, json.loads(types)
        self._recounted: set[int] = set()
        self._holders: Counter[tuple[int, str]] = Counter()
        self._entities: dict[str, int | None] = {}  # None for one that was struck out
        self._stale_support: set[tuple[str, str]] = set()

    def count(self, entries: list[Entry], sign: int) -> None:
        members, tags = [], Counter[str]()
        for entity, claims, attributes, tag_keys in entries:
            profile = self._ids.setdefault(claims, len(self._ids))
            members.append((profile, entity))
            self._pages[profile] += sign
            self._recounted.add(profile)
            self._entities[entity] = profile if sign > 0 else None
            for attribute in attributes:
                self._holders[profile, attribute] += sign
            tags.update(tag_keys)
        change = "INSERT INTO member VALUES (?, ?)"
        if sign < 0:
            change = "DELETE FROM member WHERE profile = ? AND entity = ?"
        self._database.executemany(change, members)
        counts = ((key, sign * pages) for key, pages in tags.items())
        self._database.executemany(f"INSERT INTO tag VALUES (?, ?) {_ADD_UP}", counts)

    def sizes(self) -> dict[Claims, int]:
        return {claims: self._pages[id] for claims, id in self._ids.items() if self._pages[id]}

    def is_tag(self, key: str) -> bool:
        query = "SELECT 1 FROM tag WHERE key = ? AND pages > 0"
        return self._database.execute(query, [key]).fetchone() is not None

    def members(self, claims: Claims) -> list[str]:
        query = "SELECT entity FROM member WHERE profile = ?"
        return [entity for (entity,) in self._database.execute(query, [self._ids[claims]])]

    def assign(self, types_of: Mapping[Claims, dict[str, str]]) -> tuple[list[str], Edges]:
        """Give the profiles their types. Returns the entities that were counted or whose types
        change, and their edges."""
        execute = self._database.execute
        counts = ((*pair, pages) for pair, pages in sorted(self._holders.items()))
        self._database.executemany(f"INSERT INTO holders VALUES (?, ?, ?) {_ADD_UP}", counts)
        for claims, id in self._ids.items():
            before, after = self._types[id], types_of.get(claims, {})
            if before != after:
                self._entities |= dict.fromkeys(self.members(claims), id)
                held = execute("SELECT attribute FROM holders WHERE profile = ?", [id])
                self._stale_support.update((a, t) for (a,) in held for t in before | after)
            if before != after or id in self._recounted:
                self._types[id] = after
                row = (id, json.dumps(claims), self._pages[id], json.dumps(after))
                execute("REPLACE INTO profile VALUES (?, ?, ?, ?)", row)
        self._stale_support.update((a, t) for id, a in self._holders for t in self._types[id])
        edges = {
            (entity, type_): source
            for entity, id in self._entities.items()
            if id is not None
            for type_, source in self._types[id].items()
        }
        return list(self._entities), edges

    def support(self) -> tuple[Iterable[tuple[str, str]], dict[tuple[str, str], int]]:
        """The (attribute, type) pairs whose count may have changed, and those that have enough."""
        profiles: dict[str, list[int]] = defaultdict(list)
        for id, types in self._types.items():
            for type_ in types:
                profiles[type_].append(id)
        attributes: dict[str, list[str]] = defaultdict(list)
        for attribute, type_ in self._stale_support:
            attributes[type_].append(attribute)
        query = """SELECT attribute, sum(pages) FROM holders
            WHERE profile IN (SELECT value FROM json_each(?))
              AND +attribute IN (SELECT value FROM json_each(?))
            GROUP BY attribute HAVING sum(pages) >= ?"""
        return self._stale_support, {
            (attribute, type_): pages
            for type_, wanted in attributes.items()
            for attribute, pages in self._database.execute(
                query, (json.dumps(profiles[type_]), json.dumps(wanted), MIN_SUPPORT)
            )
        }

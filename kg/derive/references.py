"""Which entity a link, a redirect or a plain value stands for."""

import re
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kg.ingest.normalise.text import lookup_key
from kg.ingest.normalise.urls import SCHEME, url_key

# Baike tells namesakes apart by a number after the name.
_NUMBERED_ITEM = re.compile(r"/item/[^/]+/\d+$")
# 2012 as a year, or 300 as a count, is not the film of that name.
_QUANTITY = re.compile(r"[\W\d_]*")
_LONGEST_REDIRECT_CHAIN = 5
# Among more namesakes than this, a root does not single one out.
_MOST_NAMESAKES = 30

# A name's `title` is empty unless the name is the entity's whole title.
_TABLES = """
CREATE TABLE IF NOT EXISTS name (key, entity, title, numbered, PRIMARY KEY (key, entity))
  WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS address (url, entity, PRIMARY KEY (url, entity)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS redirect (id PRIMARY KEY, key, title, target, wanted, entity);
CREATE INDEX IF NOT EXISTS redirect_key ON redirect (key);
CREATE INDEX IF NOT EXISTS redirect_wanted ON redirect (wanted);
"""


def name_key(text: str) -> str:
    """The key under which a plain value looks for an entity, or "" if it names none."""
    if _QUANTITY.fullmatch(text):
        return ""
    return lookup_key(text[1:-1] if text.startswith("《") and text.endswith("》") else text)


def link_keys(link: str, text: str) -> tuple[str, str]:
    """The name key and the address that decide where a link leads. Either may be empty."""
    if not SCHEME.match(link):
        return lookup_key(link), ""
    address = url_key(link)
    if "/wiki/" in address:
        return lookup_key(address.split("/wiki/", 1)[1]), address
    name = address.split("/item/", 1)[1].split("/")[0] if "/item/" in address else text
    return name_key(name), address


def _title_key(title: str) -> str:
    """Equal for the ways of writing one wiki link. Only the first letter's case is free."""
    title = title.replace("_", " ")
    return title[:1].upper() + title[1:]


class Listing(NamedTuple):
    entity: str
    title: str
    keys: list[str]  # of its bare name and its aliases
    url: str = ""
    # Those of its other records, if it has several or was renamed.
    other_titles: Sequence[str] = ()
    other_urls: Sequence[str] = ()


class Directory:
    """Every entity, by title, name and URL. It is in SQLite so that it can outlive a command."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)

    def add(self, listings: list[Listing]) -> set[str]:
        """Returns the keys and addresses that may now lead elsewhere, as do the other changes."""
        names, addresses = _rows(listings)
        self._database.executemany("INSERT INTO name VALUES (?, ?, ?, ?)", names)
        self._database.executemany("INSERT INTO address VALUES (?, ?)", addresses)
        return {row[0] for row in names} | {url for url, _ in addresses}

    def remove(self, listings: list[Listing]) -> set[str]:
        names, addresses = _rows(listings)
        pairs = [row[:2] for row in names]
        self._database.executemany("DELETE FROM name WHERE key = ? AND entity = ?", pairs)
        self._database.executemany("DELETE FROM address WHERE url = ? AND entity = ?", addresses)
        return {row[0] for row in names} | {url for url, _ in addresses}

    def remove_redirect(self, id: str) -> str | None:
        """Returns its key, if it was there."""
        key = self._only("SELECT key FROM redirect WHERE id = ?", id)
        self._database.execute("DELETE FROM redirect WHERE id = ?", [id])
        return key

    def set_redirect(self, id: str, title: str, target: str) -> None:
        self._database.execute(
            "REPLACE INTO redirect VALUES (?, ?, ?, ?, ?, NULL)",
            (id, lookup_key(title), _title_key(title), target, lookup_key(target)),
        )

    def follow_redirects(
        self, ids: Iterable[str], keys: set[str]
    ) -> tuple[dict[str, str | None], set[str]]:
        """Resolve the redirects `ids`, and those that lead through them or through `keys`."""
        database, found, own_keys = self._database, {}, set()

        def wanting(key: str) -> list[str]:
            return [id for (id,) in database.execute(f"{select} wanted = ?", [key])]

        select = "SELECT id FROM redirect WHERE"
        waiting = [*ids, *(id for key in keys for id in wanting(key))]
        while waiting:
            if (id := waiting.pop()) in found:
                continue
            query = "SELECT key, target FROM redirect WHERE id = ?"
            key, target = database.execute(query, [id]).fetchone()
            found[id] = self.titled(target)
            database.execute("UPDATE redirect SET entity = ? WHERE id = ?", (found[id], id))
            own_keys.add(key)
            waiting += wanting(key)
        return found, own_keys

    def titled(self, title: str) -> str | None:
        """The one entity with this title, following redirects."""
        for _ in range(_LONGEST_REDIRECT_CHAIN):
            key, exact = lookup_key(title), _title_key(title)
            query = "SELECT entity, title FROM name WHERE key = ? AND title != ''"
            alike = self._database.execute(query, [key]).fetchall()
            if same := [entity for entity, spelt in alike if spelt == exact]:
                return _only(same)
            query = "SELECT target FROM redirect WHERE key = ? AND title = ? ORDER BY id"
            if not (redirect := self._database.execute(query, (key, exact)).fetchone()):
                return _only([entity for entity, _ in alike])
            title = redirect[0]
        return None

    def named(self, key: str) -> list[str]:
        query = """SELECT entity FROM name WHERE key = ?1
            UNION SELECT entity FROM redirect WHERE key = ?1 AND entity NOT NULL LIMIT ?2"""
        found = self._database.execute(query, (key, _MOST_NAMESAKES + 1)).fetchall() if key else []
        return [entity for (entity,) in found] if len(found) <= _MOST_NAMESAKES else []

    def linked(self, link: str, key: str) -> tuple[list[str], bool]:
        """Where a link may lead, and whether that is certain or only goes by the name.

        `key` is the one that `link_keys` gave.
        """
        if not SCHEME.match(link):
            return list(filter(None, [self.titled(link)])), True
        address = url_key(link)
        query = "SELECT entity FROM address WHERE url = ? LIMIT 2"
        if found := self._database.execute(query, [address]).fetchall():
            return [entity for (entity,) in found], True
        if "/wiki/" in address:
            return list(filter(None, [self.titled(address.split("/wiki/", 1)[1])])), True
        # One Baike page has several addresses, so only a different number rules a name out.
        query = "SELECT entity FROM name WHERE key = ? AND numbered"
        if _NUMBERED_ITEM.search(address) and self._database.execute(query, [key]).fetchone():
            return [], False
        return self.named(key), False

    def _only(self, query: str, key: str) -> str | None:
        return _only([found for (found,) in self._database.execute(query, [key])])


def _rows(
    listings: list[Listing],
) -> tuple[list[tuple[str, str, str, bool]], list[tuple[str, str]]]:
    names, addresses = [], []
    for entity, title, keys, url, other_titles, other_urls in listings:
        own = {url_key(address) for address in (url, *other_urls) if address}
        numbered = any(map(_NUMBERED_ITEM.search, own))
        titles = dict.fromkeys(keys, "")
        titles.update((lookup_key(spelt), _title_key(spelt)) for spelt in (*other_titles, title))
        names += [(key, entity, spelt, numbered) for key, spelt in titles.items()]
        addresses += [(address, entity) for address in own]
    return names, addresses


def _only(found: list[str]) -> str | None:
    return found[0] if len(found) == 1 else None

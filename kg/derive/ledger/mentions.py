"""The names and links of values, and the entities behind them."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from kg.derive.references import Directory, link_keys, name_key
from kg.ingest.limits import MAX_NAME_CHARS

# A value has a row with no link for its own text, and one for each link that pages gave it.
_TABLE = """CREATE TABLE IF NOT EXISTS mention (value, link, key, address, pages,
  PRIMARY KEY (value, link)) WITHOUT ROWID"""
_INDEXES = (
    "CREATE INDEX IF NOT EXISTS mention_key ON mention (key)",
    "CREATE INDEX IF NOT EXISTS mention_address ON mention (address) WHERE address != ''",
)
_COLUMNS = "SELECT value, link, key FROM mention"


class Candidates(NamedTuple):
    value: str
    source: str  # link or name
    entities: list[str]
    # A link to a title or to a page's own address leaves nothing to choose.
    is_certain: bool


class ValueMentions:
    def __init__(self, database: sqlite3.Connection, directory: Directory) -> None:
        self._database = database
        self._directory = directory
        database.execute(_TABLE)

    def add_values(self, values: Iterable[tuple[str, str]]) -> None:
        keys = (
            (value, name_key(text)) for value, text in values if len(text) <= 2 * MAX_NAME_CHARS
        )
        self._database.executemany(
            "INSERT OR IGNORE INTO mention VALUES (?, '', ?, '', 1)", filter(itemgetter(1), keys)
        )

    def remove_values(self, values: Iterable[str]) -> None:
        self._database.executemany("DELETE FROM mention WHERE value = ?", zip(values))

    def count_links(self, links: Iterable[tuple[str, str, str]], sign: int) -> None:
        """Each is a fact's value, text and link."""
        self._database.executemany(
            "INSERT INTO mention VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET pages = pages + excluded.pages",
            ((value, link, *link_keys(link, text), sign) for value, text, link in links),
        )

    def index(self) -> None:
        for statement in _INDEXES:
            self._database.execute(statement)

    def wanting(self, keys: Iterable[str]) -> set[str]:
        """The values that look under any of these keys or addresses."""
        query = """SELECT value FROM mention WHERE key = ?1
            UNION SELECT value FROM mention WHERE address = ?1 AND address != ''"""
        return {value for key in keys for (value,) in self._database.execute(query, [key])}

    def candidates(self, values: Iterable[str] | None) -> Iterator[Candidates]:
        """The entities that each of `values`, or every value, may stand for.

        A link to a page that is not loaded shows that a loaded namesake is not the one meant.
        """
        execute = self._database.execute
        rows: Iterable[tuple[str, str, str]]
        if values is None:
            rows = execute(
                f"""{_COLUMNS} NOT INDEXED WHERE pages > 0 AND (link != ''
                OR key IN (SELECT key FROM name) OR key IN (SELECT key FROM redirect))
                ORDER BY value"""
            )
        else:
            query = f"{_COLUMNS} WHERE value = ? AND pages > 0"
            rows = (row for value in values for row in execute(query, [value]).fetchall())
        for value, group in groupby(rows, key=itemgetter(0)):
            keys = {link: key for _, link, key in group}
            if links := [link for link in keys if link]:
                found = [self._directory.linked(link, keys[link]) for link in links]
            else:
                found = [(self._directory.named(keys[""]), False)]
            for entities, is_certain in found:
                if entities:
                    yield Candidates(value, "link" if links else "name", entities, is_certain)

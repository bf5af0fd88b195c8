"""The records of a load, gathered on disk so that all those of one name are loaded together."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from kg.core import ids
from kg.core.batching import batches
from kg.core.errors import KgError
from kg.ingest.load.records import Record
from kg.ingest.load.rows import PageRow, unpacked

_TABLES = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000;
CREATE TABLE record (arrival, key, digest, stamp, is_redirect, packed);
CREATE TABLE link (arrival, key, other);
CREATE TABLE stored (arrival, key, stamp, age);
"""
_INDEX = "CREATE INDEX IF NOT EXISTS record_key ON record (key, arrival, is_redirect, stamp)"
_RECORDS = "SELECT arrival, key, digest, stamp, packed FROM record"


class Spool:
    """Sources are numbered from 1, in the order of their arrival."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)
        self.sources: dict[int, str] = {}

    def add(self, rows: Iterable[PageRow], name: str | None, *, unnamed: str = "") -> str:
        """Take a whole source or, if reading it fails, none of it. Returns the source's name.

        A source with no name is called `unnamed` and a hash of its records, so that two such
        sources never replace each other's pages.
        """
        database, arrival, checksum = self._database, max(self.sources, default=0) + 1, 0
        try:
            for batch in batches(rows, 1000):
                records = [(arrival, *row[:5]) for row in batch]
                database.executemany("INSERT INTO record VALUES (?, ?, ?, ?, ?, ?)", records)
                links = [(arrival, row.key, other) for row in batch for other in row.linked_keys]
                database.executemany("INSERT INTO link VALUES (?, ?, ?)", links)
                checksum += 0 if name else sum(int(row.digest, 16) for row in batch)
        except KgError:
            self._forget(arrival)
            raise
        name = name or f"{unnamed}-{ids.digest(checksum, size=4)}"
        for earlier in [number for number, source in self.sources.items() if source == name]:
            self._forget(earlier)
        self.sources[arrival] = name
        return name

    def _forget(self, arrival: int) -> None:
        self.sources.pop(arrival, None)
        for table in ("record", "link"):
            self._database.execute(f"DELETE FROM {table} WHERE arrival = ?", [arrival])

    def count_pages(self) -> int:
        """Without those that a source repeats word for word."""
        query = """SELECT count(*)
            FROM (SELECT DISTINCT key, arrival, stamp FROM record WHERE NOT is_redirect)"""
        return int(self._select(query).fetchone()[0])

    def note_stored(self, arrival: int, records: Iterable[Sequence[object]]) -> None:
        """The key, stamp and age of each record that the graph has from this source."""
        rows = ((arrival, *record) for record in records)
        self._database.executemany("INSERT INTO stored VALUES (?, ?, ?, ?)", rows)

    def keys_to_load(self) -> list[str]:
        """The names that have a record which the graph does not show as it is."""
        return self._keys(
            "SELECT key, arrival, stamp FROM record "
            "EXCEPT SELECT key, arrival, stamp FROM stored WHERE age = 0"
        )

    def keys_that_lost_a_record(self) -> list[str]:
        return self._keys(
            "SELECT key, arrival, stamp FROM stored EXCEPT SELECT key, arrival, stamp FROM record"
        )

    def keys_linked_across_sources(self) -> set[str]:
        """The names whose pages an alias or redirect may join to another source's."""
        if len(self.sources) < 2:
            return set()
        query = """SELECT link.key, other FROM link WHERE EXISTS (
            SELECT 1 FROM record AS own, record AS theirs
            WHERE own.key = link.key AND theirs.key = other AND own.arrival != theirs.arrival
              AND NOT own.is_redirect AND NOT theirs.is_redirect)"""
        return {key for pair in self._select(query) for key in pair}

    def records(self, keys: Iterable[str]) -> Iterator[Record]:
        """Those of one source and name come in the order that they were read."""
        for key in keys:
            rows = self._select(f"{_RECORDS} WHERE key = ? ORDER BY rowid", key)
            yield from (unpacked(self.sources[row[0]], *row) for row in rows)

    def by_name(self) -> Iterator[list[Record]]:
        rows = self._select(f"{_RECORDS} INDEXED BY record_key ORDER BY key, rowid")
        records = (unpacked(self.sources[row[0]], *row) for row in rows)
        return (list(group) for _, group in groupby(records, key=attrgetter("key")))

    def _keys(self, rows: str) -> list[str]:
        return [key for (key,) in self._select(f"SELECT DISTINCT key FROM ({rows}) ORDER BY key")]

    def _select(self, query: str, *parameters: str) -> sqlite3.Cursor:
        self._database.execute(_INDEX)  # made after the rows, which is quicker
        return self._database.execute(query, parameters)


@contextmanager
def open_spool(folder: Path) -> Iterator[Spool]:
    try:
        with closing(sqlite3.connect(folder / "records.sqlite")) as database:
            yield Spool(database)
    except sqlite3.OperationalError as error:
        raise KgError(
            f"Cannot gather the pages in {folder} ({error}). Make room on that disk, and run the "
            "command again."
        ) from error

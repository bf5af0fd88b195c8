"""The pages that loads have added since the graph was last typed.

Typing makes the table. A ledger that was written anew has none, since it cannot know them.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path


def note_arrivals(database: sqlite3.Connection, entities: Iterable[str]) -> None:
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'arrival'").fetchone():
        database.executemany("INSERT OR IGNORE INTO arrival VALUES (?)", zip(entities))


def read_arrivals(ledger: Path, revision: str | None) -> list[str] | None:
    """None if they are not known for the graph of `revision`."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(ledger)) as database:
        if database.execute("SELECT 1 FROM seal WHERE revision = ?", [revision]).fetchone():
            return [entity for (entity,) in database.execute("SELECT entity FROM arrival")]
    return None


def forget_arrivals(ledger: Path) -> None:
    """Every page has just been typed."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(ledger)) as database:
        database.executescript(
            "CREATE TABLE IF NOT EXISTS arrival (entity PRIMARY KEY); DELETE FROM arrival"
        )

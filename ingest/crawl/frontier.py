"""What has been fetched and what is left, in SQLite, so that a kill loses nothing.

Scrapy's own JOBDIR queue is only sound after a clean shutdown. Links beyond the depth limit are
kept too, so that raising a limit continues a crawl without fetching anything twice.
"""

import json
import sqlite3
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

_UNREACHED = 1 << 30

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS tasks (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    depth INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'waiting',
    failures INTEGER NOT NULL DEFAULT 0,
    reason TEXT NOT NULL DEFAULT '',
    file TEXT,
    links TEXT NOT NULL DEFAULT '[]',
    UNIQUE (kind, key)
);
CREATE INDEX IF NOT EXISTS queue ON tasks (state, kind, depth);
"""


class Kind(StrEnum):
    ENTRY = "entry"
    CATEGORY = "category"


class State(StrEnum):
    WAITING = "waiting"
    SAVED = "saved"
    FOLLOWED = "followed"  # a redirect or a category listing: it only leads to other pages
    SKIPPED = "skipped"
    FAILED = "failed"
    RETRY = "retry"  # failed in an earlier run


class Task(NamedTuple):
    """Something to fetch. Each spider has its own form of `key`."""

    kind: Kind
    key: str


class Link(NamedTuple):
    """`step` is 1 for a link or a subcategory, and 0 for a redirect or a listing's next page."""

    task: Task
    step: int


@dataclass(frozen=True)
class Finding:
    """What a request showed about one task."""

    task: Task
    state: State
    links: Sequence[Link] = ()
    reason: str = ""


class Frontier:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path)
        with self._db:
            self._db.executescript(_SCHEMA)
            self._db.execute(
                "UPDATE tasks SET state = ? WHERE state = ?", (State.RETRY, State.FAILED)
            )

    def close(self) -> None:
        self._db.close()

    def clear(self) -> None:
        self._db.executescript("BEGIN; DELETE FROM tasks; DELETE FROM notes; COMMIT;")

    def add_starts(self, tasks: Iterable[Task]) -> None:
        with self._db:
            self._reach((task, 0) for task in tasks)

    def next_tasks(self, *, depth: int, subcategories: int, count: int) -> list[Task]:
        """Up to `count` entries or one category, nearest to the start first.

        A category is listed only as far as its members are wanted. Earlier failures come last, so
        that a broken page cannot hold up the rest.
        """
        stages = [(Kind.ENTRY, 0), (Kind.CATEGORY, subcategories), (Kind.ENTRY, depth)]
        for state, order in [(State.WAITING, "depth"), (State.RETRY, "failures, depth")]:
            for kind, max_depth in stages:
                rows = self._db.execute(
                    "SELECT key FROM tasks WHERE state = ? AND kind = ? AND depth <= ? "
                    f"ORDER BY {order}, rowid LIMIT ?",
                    (state, kind, max_depth, count if kind is Kind.ENTRY else 1),
                ).fetchall()
                if rows:
                    return [Task(kind, key) for (key,) in rows]
        return []

    def record(self, findings: Sequence[Finding], file: str | None = None) -> None:
        """Store findings and queue their links in one transaction. `file` holds the saved ones."""
        with self._db:
            for finding in findings:
                self._store(finding, file if finding.state is State.SAVED else None)
            for finding in findings:
                (depth,) = self._db.execute(
                    "SELECT depth FROM tasks WHERE kind = ? AND key = ?", finding.task
                ).fetchone()
                self._reach(_linked(finding.task, depth, finding.links))

    def state_of(self, task: Task) -> State | None:
        row = self._db.execute(
            "SELECT state FROM tasks WHERE kind = ? AND key = ?", task
        ).fetchone()
        return State(row[0]) if row else None

    def count(self, state: State) -> int:
        query = "SELECT count(*) FROM tasks WHERE state = ?"
        return int(self._db.execute(query, (state,)).fetchone()[0])

    def reasons(self, *states: State) -> dict[str, int]:
        query = (
            "SELECT reason, count(*) FROM tasks WHERE state IN (SELECT value FROM json_each(?)) "
            "GROUP BY 1 ORDER BY 2 DESC"
        )
        return dict(self._db.execute(query, (json.dumps(states),)))

    def files(self) -> set[str]:
        query = "SELECT file FROM tasks WHERE state = ?"
        return {file for (file,) in self._db.execute(query, (State.SAVED,))}

    def forget_files(self, files: set[str]) -> None:
        with self._db:
            self._db.execute(
                "UPDATE tasks SET state = ?, file = NULL "
                "WHERE state = ? AND file IN (SELECT value FROM json_each(?))",
                (State.WAITING, State.SAVED, json.dumps(list(files))),
            )

    def note(self, name: str) -> str | None:
        row = self._db.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def set_note(self, name: str, value: str) -> None:
        with self._db:
            self._db.execute("REPLACE INTO notes VALUES (?, ?)", (name, value))

    def _store(self, finding: Finding, file: str | None) -> None:
        self._db.execute(
            "INSERT OR IGNORE INTO tasks (kind, key, depth) VALUES (?, ?, ?)",
            (*finding.task, _UNREACHED),
        )
        self._db.execute(
            "UPDATE tasks SET state = ?, reason = ?, file = ?, links = ?, failures = failures + ? "
            "WHERE kind = ? AND key = ? AND state != ?",
            (
                finding.state,
                finding.reason,
                file,
                json.dumps(finding.links, ensure_ascii=False),
                finding.state is State.FAILED,
                *finding.task,
                State.SAVED,
            ),
        )

    def _reach(self, arrivals: Iterable[tuple[Task, int]]) -> None:
        """Queue tasks. A shorter way to a fetched page brings all that it links to nearer too."""
        queue = deque(arrivals)
        while queue:
            task, depth = queue.popleft()
            nearer = self._db.execute(
                "INSERT INTO tasks (kind, key, depth) VALUES (?, ?, ?) ON CONFLICT (kind, key) "
                "DO UPDATE SET depth = excluded.depth WHERE excluded.depth < depth RETURNING links",
                (*task, depth),
            ).fetchone()
            if nearer:
                stored = json.loads(nearer[0])
                links = [Link(Task(Kind(kind), key), step) for (kind, key), step in stored]
                queue.extend(_linked(task, depth, links))


def _linked(task: Task, depth: int, links: Iterable[Link]) -> list[tuple[Task, int]]:
    # Entries count links and categories count levels; a category's members are start pages.
    return [(link.task, depth + link.step if link.task.kind is task.kind else 0) for link in links]

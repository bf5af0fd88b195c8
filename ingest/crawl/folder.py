"""The output folder: page files, and the hidden state that says how they were reached."""

import hashlib
import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kg.core.errors import KgError
from kg.ingest.crawl.frontier import Finding, Frontier, State

STATE_FOLDER = ".crawl"
_MAX_NAME_BYTES = 120


@dataclass(frozen=True)
class PageFile:
    name: str
    content: bytes


def file_name(title: str, *, identity: str, suffix: str) -> str:
    """A name that is legal on any system. The hash parts namesakes, and `Bar` from `BAR`."""
    readable = re.sub(r"\W+", "_", title).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
    return f"{readable.strip('_') or 'page'}-{digest}{suffix}"


class CrawlFolder:
    """Keeps files and frontier in step: a file is staged, then recorded, then moved into view."""

    def __init__(self, path: Path, frontier: Frontier) -> None:
        self.path = path
        self.frontier = frontier
        self._staging = path / STATE_FOLDER / "staging"
        self._staging.mkdir(exist_ok=True)
        self._recover()

    def keep(self, findings: Sequence[Finding], file: PageFile | None) -> None:
        if file is None:
            self.frontier.record(findings)
            return
        staged = self._staging / file.name
        with staged.open("wb") as stream:
            stream.write(file.content)
            stream.flush()
            os.fsync(stream.fileno())
        self.frontier.record(findings, file.name)
        staged.replace(self.path / file.name)

    def _recover(self) -> None:
        recorded = self.frontier.files()
        for staged in list(self._staging.iterdir()):
            if staged.name in recorded:
                staged.replace(self.path / staged.name)
            else:
                staged.unlink()
        self.frontier.forget_files({name for name in recorded if not (self.path / name).exists()})


@contextmanager
def open_folder(path: Path, source: str) -> Iterator[CrawlFolder]:
    """Lock the folder for a crawl of `source`, and finish what a killed run left half done."""
    state = path / STATE_FOLDER
    try:
        state.mkdir(parents=True, exist_ok=True)
        with (
            FileLock(state / "lock", timeout=0),
            closing(Frontier(state / "frontier.sqlite")) as frontier,
        ):
            _claim(frontier, path, source)
            yield CrawlFolder(path, frontier)
    except Timeout as error:
        raise KgError(
            f"Another crawl is writing to {path}. Wait for it, or give another --output."
        ) from error
    except (OSError, sqlite3.OperationalError) as error:
        raise KgError(
            f"Cannot write to {path}: {error}. Check that it is a writable folder with free space."
        ) from error
    except sqlite3.DatabaseError as error:
        raise KgError(
            f"The crawl state in {state} is damaged: {error}. Crawl into another --output."
        ) from error


def _claim(frontier: Frontier, path: Path, source: str) -> None:
    earlier = frontier.note("source")
    if earlier == source:
        return
    if frontier.count(State.SAVED):
        raise KgError(f"{path} holds a crawl of {earlier}. Give {source} another --output.")
    # A first try with a mistyped address must not spoil the folder.
    frontier.clear()
    frontier.set_note("source", source)

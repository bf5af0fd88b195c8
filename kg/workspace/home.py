"""The folder that holds one graph's state."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kg.core.progress import say

DEFAULT_HOME = Path(".kg")


@contextmanager
def exclusive(lock_file: Path, waiting_for: str) -> Iterator[None]:
    """Hold a lock that the system releases if the process dies."""
    lock = FileLock(lock_file)
    try:
        lock.acquire(timeout=2)
    except Timeout:
        say(f"Waiting for {waiting_for}...")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@dataclass(frozen=True)
class Home:
    path: Path

    def create(self) -> None:
        if not self.path.is_dir():
            self.path.mkdir(parents=True, mode=0o700, exist_ok=True)
            # The default home lies in the user's project, and holds a password.
            (self.path / ".gitignore").write_text("*\n")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One writing command at a time."""
        self.create()
        with exclusive(self.path / "write.lock", f"another kg command to finish with {self.path}"):
            yield

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """An empty folder for the command that holds the lock."""
        folder = self.path / "scratch"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    @property
    def server(self) -> Path:
        return self.path / "neo4j"

    @property
    def embeddings(self) -> Path:
        return self.path / "embeddings.safetensors"

    @property
    def ledger(self) -> Path:
        return self.path / "ledger.sqlite"

    @property
    def snapshot(self) -> Path:
        return self.path / "snapshot"

    @property
    def runs(self) -> Path:
        return self.path / "runs"

    @property
    def text_models(self) -> Path:
        return self.path / "text"

    @property
    def rejects(self) -> Path:
        return self.path / "rejects"

"""The folder that holds one graph's state. It may hold the user's own files too."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from kg.core.errors import KgError
from kg.core.progress import say

DEFAULT_HOME = Path(".kg")
# Caches and scratch files, under a name that is nobody else's. It also marks a folder as a home.
_OWN_FOLDER = ".kg-work"
# The home, within a folder in which the user has taken one of the names that a home needs.
_INNER_HOME = ".kg-home"
_FOLDERS = ("neo4j", "runs", "text", "rejects")
_FILES = ("ledger.sqlite", "embeddings.safetensors")
# Each shows a home that release 0.1 made, or models that were copied out of one.
_SIGNS_OF_A_HOME = (
    "neo4j/ports.json",
    "runs/????????-??????-???-*/weights.safetensors",
    "text/*/stamp",
    "rejects/*-????????.jsonl",
)
_LOCKS = ("write.lock", "snapshot.lock")


def _lock(lock_file: Path) -> BaseFileLock:
    """A thread that holds it may take it again."""
    return FileLock(lock_file.resolve(), is_singleton=True)


@contextmanager
def exclusive(lock_file: Path, waiting_for: str) -> Iterator[None]:
    """Hold a lock that the system releases if the process dies."""
    lock = _lock(lock_file)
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

    def __post_init__(self) -> None:
        if (self.path / _INNER_HOME).is_dir() or _has_others_files_in_the_way(self.path):
            object.__setattr__(self, "path", self.path / _INNER_HOME)

    def create(self) -> None:
        """Make the home, or take over a folder, and keep other users out of all that is kg's."""
        if self._own.is_dir():
            return
        if self.path.exists() and not self.path.is_dir():
            raise KgError(f"{self.path} is a file. Give --home or KG_HOME a folder.")
        self.path.mkdir(parents=True, mode=0o700, exist_ok=True)
        self._remove_old_snapshot()
        ours = {*_FOLDERS, *_FILES, *_LOCKS, _OWN_FOLDER, ".gitignore"}
        if {child.name for child in self.path.iterdir()} <= ours and not self._is_a_users_place():
            self.path.chmod(0o700)
            _ignore_in_git(self.path)
        else:
            # The folder's own mode is the user's business, so each part is closed by itself.
            for name in _FOLDERS:
                (self.path / name).mkdir(mode=0o700, exist_ok=True)
                (self.path / name).chmod(0o700)
            _ignore_in_git(self.server)
            self._close_files()
        self._own.mkdir(mode=0o700, exist_ok=True)
        _ignore_in_git(self._own)

    def _is_a_users_place(self) -> bool:
        """A working or home folder will get the user's files, even if it has none yet."""
        return self.path.resolve() in (Path.cwd().resolve(), Path.home().resolve())

    def _remove_old_snapshot(self) -> None:
        old = self.path / "snapshot"
        if (old / "stamp").is_file() and (old / "layout.npy").is_file():
            with suppress(OSError):
                for file in [*old.glob("*.npy"), old / "stamp"]:
                    file.unlink()
                old.rmdir()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One writing command at a time."""
        self.create()
        with exclusive(self._own / "write.lock", f"another kg command to finish with {self.path}"):
            try:
                yield
            finally:
                self._close_files()

    def _close_files(self) -> None:
        for name in _FILES:
            with suppress(OSError):
                (self.path / name).chmod(0o600)

    @property
    def is_being_written_here(self) -> bool:
        return self._own.is_dir() and _lock(self._own / "write.lock").is_locked

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """An empty folder for the command that holds the lock."""
        folder = self._own / "scratch"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    @property
    def _own(self) -> Path:
        return self.path / _OWN_FOLDER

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
        return self._own / "snapshot"

    @property
    def runs(self) -> Path:
        return self.path / "runs"

    @property
    def text_models(self) -> Path:
        return self.path / "text"

    @property
    def rejects(self) -> Path:
        return self.path / "rejects"


def _has_others_files_in_the_way(path: Path) -> bool:
    if (path / _OWN_FOLDER).is_dir() or not any((path / n).exists() for n in (*_FOLDERS, *_FILES)):
        return False
    if any(any(path.glob(sign)) for sign in _SIGNS_OF_A_HOME):
        return False
    with suppress(OSError), (path / "ledger.sqlite").open("rb") as ledger:
        return b"CREATE TABLE seal" not in ledger.read(65536)
    return True


def _ignore_in_git(folder: Path) -> None:
    """The default home lies in the user's project, and holds a password."""
    with suppress(FileExistsError), (folder / ".gitignore").open("x") as file:
        file.write("*\n")

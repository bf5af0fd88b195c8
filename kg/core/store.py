"""The model store. A model is a folder with a description in JSON and weights in safetensors, so
loading one runs no code."""

import json
import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from kg.core.arrays import State, from_arrays, to_arrays
from kg.core.checksums import sha256
from kg.core.errors import KgError

WEIGHTS = "weights.safetensors"
# What loading a file that is cut short, or that holds something else, may raise.
DAMAGE = (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError)
# kg deletes nothing in a model's folder but what has this prefix.
_OURS = ".kg-"
_NEW_WEIGHTS, _WORK, _LOCK = (_OURS + name for name in (WEIGHTS, "work", "lock"))
_CHECKSUM = "weights_sha256"

Description = dict[str, Any]
Loaded = TypeVar("Loaded")


def _write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """The name is fixed, so the next save clears away what a killed one left."""
    partial = path.with_name(f"{_OURS}partial-{path.name}")
    try:
        write(partial)
        with partial.open("rb") as stream:
            os.fsync(stream.fileno())
        partial.replace(path)
    except SafetensorError as error:
        raise OSError(f"cannot write {path}: {error}") from error
    finally:
        partial.unlink(missing_ok=True)


def save_state(state: State, path: Path) -> None:
    """The file is replaced only once the new one is whole."""
    _write_whole(path, lambda partial: save_file(to_arrays(state), partial))


def load_state(path: Path) -> State:
    return from_arrays(load_file(path))


def _save_json(content: Any, path: Path) -> None:
    text = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
    _write_whole(path, lambda partial: partial.write_text(text, encoding="utf-8"))


@dataclass(frozen=True, kw_only=True)
class Store:
    """One kind of model folder."""

    noun: str  # what messages call it
    remedy: str  # what messages advise when one is missing or damaged
    description: str  # the name of its JSON file
    format_key: str
    format: int

    def holds(self, folder: Path) -> bool:
        return (folder / self.description).is_file()

    def save(
        self, folder: Path, about: Description, state: State, extras: Mapping[str, Any] = {}
    ) -> None:
        """A kill at any point leaves the previous model or the new one. `extras` are further JSON
        files, by name.

        The new weights wait beside the old ones until the description, which has their checksum,
        is replaced. That one rename is what changes the model.
        """
        folder.mkdir(parents=True, exist_ok=True)
        self._require_ours(folder, list(extras))
        if self._weights(folder).name == _NEW_WEIGHTS:
            (folder / _NEW_WEIGHTS).replace(folder / WEIGHTS)
        save_state(state, folder / _NEW_WEIGHTS)
        checksum = sha256(folder / _NEW_WEIGHTS)
        about = {self.format_key: self.format, **about, _CHECKSUM: checksum}
        _save_json(about, folder / self.description)
        (folder / _NEW_WEIGHTS).replace(folder / WEIGHTS)
        for name, content in extras.items():
            _save_json(content, folder / name)

    def describe(self, folder: Path) -> Description:
        if not self.holds(folder):
            raise KgError(f"{folder} holds no {self.noun}. {self.remedy}")
        about = self.read_json(folder / self.description)
        if self.format_key not in about:
            raise self._damaged(folder, f"{self.description} names no format")
        if about[self.format_key] != self.format:
            raise KgError(
                f"The {self.noun} in {folder} has format {about[self.format_key]}, and this "
                f"version of kg reads format {self.format}. Upgrade kg."
            )
        return about

    def read_json(self, path: Path) -> Description:
        try:
            return dict(json.loads(path.read_bytes()))
        except DAMAGE as error:
            raise self._damaged(path.parent, f"{path.name} cannot be read") from error

    def load(self, folder: Path, restore: Callable[[Description, State], Loaded]) -> Loaded:
        about, weights = self.describe(folder), self._weights(folder)
        try:
            if sha256(weights) != about[_CHECKSUM]:
                raise self._damaged(folder, f"{WEIGHTS} is not the file that training wrote")
            return restore(about, load_state(weights))
        except DAMAGE as error:
            problem = f"{self.description} and {WEIGHTS} do not make a model"
            raise self._damaged(folder, problem) from error

    @contextmanager
    def training_in(self, folder: Path, also_writes: Sequence[str] = ()) -> Iterator[Path]:
        """Lock the folder, and fail now, not after training, if it holds other work.

        Yields a folder for checkpoints and other working files, which outlives a failure.
        """
        folder.mkdir(parents=True, exist_ok=True)
        self._require_ours(folder, also_writes)
        try:
            with FileLock(folder / _LOCK, blocking=False):
                (folder / _WORK).mkdir(exist_ok=True)
                yield folder / _WORK
                shutil.rmtree(folder / _WORK)
        except Timeout as error:
            raise KgError(
                f"Another command is training in {folder}. Give another --output."
            ) from error

    def _weights(self, folder: Path) -> Path:
        """A save that was killed just after it replaced the description left them unmoved."""
        with suppress(KgError, *DAMAGE):
            if sha256(folder / _NEW_WEIGHTS) == self.describe(folder)[_CHECKSUM]:
                return folder / _NEW_WEIGHTS
        return folder / WEIGHTS

    def _require_ours(self, folder: Path, others: Sequence[str]) -> None:
        with suppress(KgError):
            if {self.format_key, _CHECKSUM} <= self.read_json(folder / self.description).keys():
                return
        for name in (self.description, WEIGHTS, *others):
            if (folder / name).exists():
                raise KgError(
                    f"{folder} holds {name}, which kg did not make. Give another --output."
                )

    def _damaged(self, folder: Path, problem: str) -> KgError:
        return KgError(f"The {self.noun} in {folder} is damaged: {problem}. {self.remedy}")

"""A trained model's folder: what it is, in JSON, and its weights, in a file that runs no code."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from safetensors import SafetensorError

from kg.core.arrays import State
from kg.core.checksums import sha256
from kg.core.errors import KgError
from kg.core.progress import say
from kg.model.storage import load_state, save_state

MODEL_FORMAT = 1
CHECKPOINT = "checkpoint.safetensors"
# For the checkpoints of an ensemble.
MEMBERS_FOLDER = ".members"
KEPT_VECTORS = "encoded-{}.npy"
_ABOUT, _WEIGHTS = "model.json", "weights.safetensors"

Loaded = TypeVar("Loaded")


@contextmanager
def training_in(folder: Path) -> Iterator[None]:
    """Fail before training, not after it, if the folder cannot be written or holds other work."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / _ABOUT).exists() or (folder / _WEIGHTS).exists():
        try:
            ours = "kg_format" in json.loads((folder / _ABOUT).read_bytes())
        except (OSError, ValueError, TypeError):
            ours = False
        if not ours:
            raise KgError(f"{folder} holds a model that kg did not make. Give another --output.")
    try:
        with FileLock(folder / ".lock", blocking=False):
            yield
            remove_working_files(folder)
    except Timeout as error:
        raise KgError(f"Another command is training in {folder}. Give another --output.") from error
    say(f"The model is in {folder}.")


def remove_working_files(folder: Path) -> None:
    for file in [folder / CHECKPOINT, *folder.glob(KEPT_VECTORS.format("?" * 20 + "*"))]:
        file.unlink(missing_ok=True)
    shutil.rmtree(folder / MEMBERS_FOLDER, ignore_errors=True)


def save_model(folder: Path, task: str, about: dict[str, Any], state: State) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights, description = folder / f".{_WEIGHTS}", folder / f".{_ABOUT}"
    save_state(state, weights)
    about = {"kg_format": MODEL_FORMAT, "task": task, **about, "weights_sha256": sha256(weights)}
    description.write_text(json.dumps(about, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    description.replace(folder / _ABOUT)
    weights.replace(folder / _WEIGHTS)


def has_model(folder: Path) -> bool:
    return (folder / _ABOUT).is_file()


def load_model(
    folder: Path, task: str, restore: Callable[[dict[str, Any], State], Loaded]
) -> Loaded:
    again = f"Run `kg {task} train`."
    if not has_model(folder):
        raise KgError(f"{folder} holds no model. {again}")
    try:
        about = json.loads((folder / _ABOUT).read_bytes())
        if about["kg_format"] != MODEL_FORMAT:
            raise KgError(
                f"The model in {folder} has format {about['kg_format']}, and this version of kg "
                f"reads format {MODEL_FORMAT}. Upgrade kg."
            )
        if about["task"] != task:
            raise KgError(f"{folder} holds a model for `kg {about['task']}`, not `kg {task}`.")
        if sha256(folder / _WEIGHTS) != about["weights_sha256"]:
            raise KgError(f"The model in {folder} is damaged: its weights have changed. {again}")
        return restore(about, load_state(folder / _WEIGHTS))
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise KgError(f"The model in {folder} is damaged. {again}") from error

"""The folders of text models."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.store import Description, Loaded, Store

TEXT_MODELS = Store(
    noun="model",
    remedy="Train it again.",
    description="model.json",
    format_key="kg_format",
    format=1,
)


def save_model(folder: Path, task: str, about: Description, state: State) -> None:
    TEXT_MODELS.save(folder, {"task": task, **about}, state)


def describe_model(folder: Path, task: str) -> Description:
    about = _store(task).describe(folder)
    if about.get("task") != task:
        raise KgError(f"{folder} holds a model for `kg {about.get('task')}`, not `kg {task}`.")
    return about


def load_model(folder: Path, task: str, restore: Callable[[Description, State], Loaded]) -> Loaded:
    describe_model(folder, task)
    return _store(task).load(folder, restore)


def _store(task: str) -> Store:
    return replace(TEXT_MODELS, remedy=f"Run `kg {task} train`.")

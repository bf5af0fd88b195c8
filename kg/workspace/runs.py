"""Run folders: the settings, metrics and weights of one training."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from kg.core.checksums import sha256
from kg.core.errors import KgError
from kg.core.snapshot import Snapshot
from kg.embed.vectors import Embeddings
from kg.model.data.task import Task
from kg.model.settings import TrainSettings
from kg.model.storage import load_state, save_state
from kg.model.trained import Trained, new_task
from kg.settings import EmbedRecipe
from kg.workspace.home import Home

RUN_FORMAT = 2
_SETTINGS, _METRICS, _WEIGHTS = "settings.json", "metrics.json", "weights.safetensors"


@dataclass(frozen=True)
class Run:
    name: str
    revision: str  # of the graph that it was trained on
    trained: Trained
    # The model's weights fit these vectors only, so the run keeps its own copy.
    embeddings: Embeddings | None

    def task_on(self, snapshot: Snapshot, device: str = "cpu") -> Task:
        types, settings = self.trained.types_in(snapshot), self.trained.model.settings
        return new_task(snapshot, types, self.embeddings, settings, device)


def new_run_name(settings: TrainSettings) -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3] + f"-{settings.model}"


def save_run(home: Home, run: Run, metrics: dict[str, Any], details: dict[str, Any]) -> Path:
    """The folder gets its name once it is whole. `details` say how the run was made."""
    partial = home.runs / ".partial"
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    embeddings = vars(run.embeddings) if run.embeddings else None
    save_state({"trained": run.trained.state(), "embeddings": embeddings}, partial / _WEIGHTS)
    settings = {
        "format": RUN_FORMAT,
        "revision": run.revision,
        "training": run.trained.model.settings.model_dump(mode="json"),
        **details,
        "weights_sha256": sha256(partial / _WEIGHTS),
    }
    for name, content in ((_SETTINGS, settings), (_METRICS, metrics)):
        text = json.dumps(content, ensure_ascii=False, indent=1)
        (partial / name).write_text(text + "\n", encoding="utf-8")
    return partial.rename(home.runs / run.name)


def find_run(home: Home, name: str | None) -> Path:
    """The folder of the run `name`, which may be a path, or else of the latest run."""
    if name is None:
        if not (folders := sorted(path.parent for path in home.runs.glob(f"[0-9]*/{_SETTINGS}"))):
            raise KgError(f"{home.path} has no trained model. Run `kg train` or `kg build` first.")
        return folders[-1]
    for folder in (home.runs / name, Path(name)):
        if (folder / _SETTINGS).is_file():
            return folder
    raise KgError(f"There is no run {name}. The runs are the folders in {home.runs}.")


def matching_run(
    home: Home, snapshot: Snapshot, training: TrainSettings, recipe: EmbedRecipe
) -> Run | None:
    """The latest run, if training again would only repeat it."""
    with suppress(KgError):
        folder = find_run(home, None)
        made = _read_settings(folder)
        if (
            (made["revision"], made["sampler"]) == (snapshot.revision, recipe.sampler)
            and made["training"] == training.model_dump(mode="json")
            and made["embedding"] in (None, recipe.model_dump(mode="json"))
        ):
            return load_run(folder)
    return None


def load_run(folder: Path) -> Run:
    settings = _read_settings(folder)
    try:
        if sha256(folder / _WEIGHTS) != settings["weights_sha256"]:
            raise _damaged(folder, f"{_WEIGHTS} is not the file that training wrote")
        state = load_state(folder / _WEIGHTS)
        trained = Trained.restore(TrainSettings(**settings["training"]), state["trained"])
        embeddings = Embeddings(**state["embeddings"]) if state["embeddings"] else None
        return Run(folder.resolve().name, settings["revision"], trained, embeddings)
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise _damaged(folder, f"{_SETTINGS} and {_WEIGHTS} do not make a model") from error


def read_metrics(folder: Path) -> dict[str, Any]:
    _read_settings(folder)
    return _read_json(folder / _METRICS)


def _read_settings(folder: Path) -> dict[str, Any]:
    settings = _read_json(folder / _SETTINGS)
    if settings.get("format") != RUN_FORMAT:
        raise KgError(
            f"The run in {folder} has format {settings.get('format')}, and this version of kg "
            f"reads format {RUN_FORMAT}. Upgrade kg, or run `kg train`."
        )
    return settings


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise _damaged(path.parent, f"{path.name} cannot be read") from error


def _damaged(folder: Path, problem: str) -> KgError:
    return KgError(f"The run in {folder} is damaged: {problem}. Run `kg train`.")

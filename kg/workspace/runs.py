"""Run folders: the settings, metrics and weights of one training."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.snapshot import Snapshot
from kg.core.store import Description, Store
from kg.embed.vectors import Embeddings
from kg.model.candidates.deferral import Deferral
from kg.model.candidates.finding import Finding
from kg.model.candidates.verifier import Verifier
from kg.model.data.task import Task
from kg.model.settings import TrainSettings
from kg.model.trained import Trained, new_task
from kg.workspace.home import Home

_RUNS = Store(
    noun="run", remedy="Run `kg train`.", description="settings.json", format_key="format", format=3
)
_FORMAT_2 = replace(_RUNS, format=2)
_METRICS = "metrics.json"
# A run that was trained again sorts just after its original.
RETRAINED = "-retrained"


@dataclass(frozen=True, kw_only=True)
class Run:
    name: str
    revision: str  # of the graph that it was trained on
    settings: TrainSettings
    # What was learned from the typed pages, if there were enough.
    trained: Trained | None = None
    # That model's weights fit these vectors only, so the run keeps its own copy.
    embeddings: Embeddings | None = None
    # What was learned from the pages' own words.
    verifier: Verifier | None = None
    deferral: Deferral = field(default_factory=Deferral)
    # What the verifier found on some pages while it was trained, by position. It is not saved.
    verified: Mapping[int, list[Finding]] = field(default_factory=dict)

    @property
    def supervised(self) -> Trained:
        if self.trained is None:
            raise KgError(
                f"The run {self.name} learned only from what the pages say, as too few have a type "
                "to hold some out. `kg review` and `kg compare` measure its types."
            )
        return self.trained

    def task_on(self, snapshot: Snapshot, device: str = "cpu") -> Task:
        types = self.supervised.types_in(snapshot)
        return new_task(snapshot, types, self.embeddings, self.settings, device)


def new_run_name(settings: TrainSettings) -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3] + f"-{settings.model}"


def save_run(home: Home, run: Run, metrics: dict[str, Any], details: dict[str, Any]) -> Path:
    """The folder gets its name once it is whole. `details` say how the run was made."""
    partial = home.runs / ".kg-partial"
    shutil.rmtree(partial, ignore_errors=True)
    about = {"revision": run.revision, "training": run.settings.model_dump(mode="json"), **details}
    state = {
        "trained": run.trained and run.trained.state(),
        "embeddings": run.embeddings and vars(run.embeddings),
        "verifier": run.verifier and run.verifier.state(),
        "deferral": vars(run.deferral),
    }
    _RUNS.save(partial, about, state, {_METRICS: metrics})
    return partial.rename(home.runs / run.name)


def find_run(home: Home, name: str | None) -> Path:
    """The folder of the run `name`, which may be a path, or else of the latest run."""
    if name is None:
        if not (folders := sorted(filter(_RUNS.holds, home.runs.glob("[0-9]*")))):
            raise KgError(f"{home.path} has no trained model. Run `kg train` or `kg build` first.")
        return folders[-1]
    for folder in (home.runs / (Path(name).name + RETRAINED), home.runs / name, Path(name)):
        if _RUNS.holds(folder):
            return folder
    raise KgError(f"There is no run {name}. The runs are the folders in {home.runs}.")


def matching_run(home: Home, snapshot: Snapshot, wanted: dict[str, Any]) -> Run | None:
    """The latest run, if it was made as `wanted` says, so training again would only repeat it."""
    with suppress(KgError):
        made = _RUNS.describe(folder := find_run(home, None))
        if made["revision"] == snapshot.revision and all(
            made[name] in (None, value) for name, value in wanted.items()
        ):
            return load_run(folder)
    return None


def load_run(folder: Path) -> Run:
    def restore(about: Description, state: State) -> Run:
        settings = TrainSettings(**about["training"])
        return Run(
            name=folder.resolve().name,
            revision=about["revision"],
            settings=settings,
            trained=state["trained"] and Trained.restore(settings, state["trained"]),
            embeddings=state["embeddings"] and Embeddings(**state["embeddings"]),
            verifier=state["verifier"] and Verifier.restore(state["verifier"]),
            deferral=Deferral(**state["deferral"]),
        )

    return _RUNS.load(folder, restore)


def read_outdated(folder: Path) -> tuple[Description, State] | None:
    """The description and weights of a run of the previous format. None for any other."""
    if _store_of(folder) is _FORMAT_2:
        return _FORMAT_2.load(folder, lambda about, state: (about, state))
    return None


def read_metrics(folder: Path) -> dict[str, Any]:
    _store_of(folder).describe(folder)
    return _RUNS.read_json(folder / _METRICS)


def _store_of(folder: Path) -> Store:
    return _FORMAT_2 if _RUNS.read_json(folder / _RUNS.description).get("format") == 2 else _RUNS

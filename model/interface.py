"""What every typing model does, and where each one is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pkgutil import resolve_name
from threading import Lock
from typing import Protocol

import numpy as np

from kg.core.arrays import State
from kg.core.memory import release_memory
from kg.core.snapshot import Ints
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.settings import ModelName, TrainSettings

FOLDS = 5
UNTYPED = -1  # the fold of such pages
HELD_OUT_TYPES = 100


class Score(Protocol):
    def __call__(self, entities: Ints, floor: float = 0) -> Iterator[Pairs]:
        """A model may take less care over the scores that are far below `floor`."""


class Model(ABC):
    """Scores lie between 0 and 1, and never depend on the scored page's own IS_A edges."""

    # A model that was published with a threshold accepts nothing at or below it.
    accept_above = 0.0

    def __init__(self, settings: TrainSettings) -> None:
        self.settings = settings

    @property
    def needs_vectors(self) -> bool:
        return False

    @abstractmethod
    def fit(self, task: Task) -> Pairs:
        """Learn, and return the best scores of typed pages from a model that had not seen them."""

    @abstractmethod
    def scorer(self, task: Task) -> Score:
        """Scores the shortlisted types of pages that are untyped in `task`, whose graph may have
        changed since `fit`."""

    @abstractmethod
    def state(self) -> State:
        """Everything learned. It names nodes by id or not at all."""

    @abstractmethod
    def restore(self, state: State) -> None: ...


def by_fold(task: Task, entities: Ints) -> Iterator[tuple[int, Ints]]:
    folds = np.where(task.labels.typed[entities], task.fold_of(entities, FOLDS), UNTYPED)
    return ((fold, entities[folds == fold]) for fold in np.unique(folds).tolist())


class Scoring:
    """Scores any page. A typed one is scored on a graph in which its whole fold is untyped."""

    def __init__(self, model: Model, task: Task) -> None:
        self._model, self._task = model, task
        # Only one is kept, because each holds counts over the whole graph.
        self._latest: dict[int, Score] = {}
        self._lock = Lock()

    def __call__(self, entities: Ints, floor: float = 0) -> Iterator[Pairs]:
        for fold, group in by_fold(self._task, entities):
            with self._lock:
                if fold not in self._latest:
                    self._latest.clear()
                    self._latest[fold] = self._model.scorer(self._task.without_fold(fold, FOLDS))
                    release_memory()
                score = self._latest[fold]
            yield from score(group, floor)

    def best(self, entities: Ints) -> Pairs:
        return Pairs.join(pairs.best(HELD_OUT_TYPES) for pairs in self(entities))


# By name, so that only the model in use imports torch or LightGBM.
MODELS = {
    ModelName.STACKED: "kg.model.stacked.model:Stacked",
    ModelName.PATH_CNN: "kg.model.path_cnn.model:PathCnn",
    ModelName.INSTANCE_TYPE_RANKER: "kg.model.baselines:InstanceTypeRanker",
    ModelName.SDTYPE: "kg.model.baselines:SdType",
}


def new_model(settings: TrainSettings) -> Model:
    model: Model = resolve_name(MODELS[settings.model])(settings)
    return model

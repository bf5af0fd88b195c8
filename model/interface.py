"""What every typing model does, and where each one is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import Any

from cypher.snapshot import Ints
from model.pairs import Block, Pairs
from model.settings import ModelName, TrainSettings
from model.task import Task

FOLDS = 5
HELD_OUT_TYPES = 100

# Arrays, sparse arrays and JSON values, in dictionaries that may be nested.
State = dict[str, Any]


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
    def score(self, task: Task, entities: Ints) -> Iterator[Block]:
        """Each of `entities` once, in any order. The graph may have changed since `fit`."""

    @abstractmethod
    def state(self) -> State:
        """Everything learned. It names nodes by id or not at all."""

    @abstractmethod
    def restore(self, state: State) -> None: ...


# By name, so that only the model in use imports torch or LightGBM.
MODELS = {
    ModelName.STACKED: "model.stacked.model:Stacked",
    ModelName.PATH_CNN: "model.path_cnn.model:PathCnn",
    ModelName.INSTANCE_TYPE_RANKER: "model.baselines:InstanceTypeRanker",
    ModelName.SDTYPE: "model.baselines:SdType",
}


def new_model(settings: TrainSettings) -> Model:
    model: Model = resolve_name(MODELS[settings.model])(settings)
    return model

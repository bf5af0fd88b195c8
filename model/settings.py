"""What a training run can be told."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveFloat, PositiveInt

DEFAULT_PRECISION = 0.9


class ModelName(StrEnum):
    STACKED = "stacked"
    PATH_CNN = "path-cnn"
    INSTANCE_TYPE_RANKER = "instance-type-ranker"
    SDTYPE = "sdtype"


class Signal(StrEnum):
    """A kind of evidence that the stacked model can do without."""

    EMBEDDINGS = "embeddings"
    SCHEME_PATHS = "scheme-paths"
    TYPED_PATHS = "typed-paths"
    LINKS = "links"
    TEXT = "text"


class TrainSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    model: ModelName = ModelName.STACKED
    seed: NonNegativeInt = 0
    without: tuple[Signal, ...] = ()
    # How many types are scored for a page, at most.
    shortlist: PositiveInt = 128

    # The rest is for Path-CNN.
    paths: PositiveInt = 8
    fanout: PositiveInt = 2
    typed_paths: bool = True
    sibling_negatives: bool = True
    rate: PositiveFloat = 3e-3
    rate_decay: bool = True
    batch: PositiveInt = 128
    # None suits the number to the size of the graph.
    epochs: PositiveInt | None = None


PAPER: dict[str, Any] = {
    "model": ModelName.PATH_CNN,
    "paths": 500,
    "fanout": 8,
    "typed_paths": False,
    "sibling_negatives": False,
    "rate": 1e-5,
    "rate_decay": False,
    "batch": 64,
}

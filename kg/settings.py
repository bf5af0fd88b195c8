"""The choices behind a run, and the presets that fill them in."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from kg.core.errors import KgError
from kg.embed import settings as embed_settings
from kg.embed.settings import EmbedSettings
from kg.model import settings as train_settings
from kg.model.settings import ModelName, TrainSettings

# The most neighbours that `kg paths` follows from a hub.
FANOUT = 8


class Preset(StrEnum):
    AUTO = "auto"
    PAPER = "paper"


class Taxonomy(StrEnum):
    BUNDLED = "bundled"
    NONE = "none"


class Sampler(StrEnum):
    SNAPSHOT = "snapshot"
    CYPHER = "cypher"


class EmbedRecipe(BaseModel):
    """With the graph, this decides the vectors."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    settings: EmbedSettings = EmbedSettings()
    seed: NonNegativeInt = 0
    sampler: Sampler = Sampler.SNAPSHOT


def embed_recipe(preset: Preset, seed: int, sampler: Sampler, **chosen: Any) -> EmbedRecipe:
    settings = _over(embed_settings.PAPER if preset is Preset.PAPER else {}, chosen)
    return EmbedRecipe(settings=EmbedSettings(**settings), seed=seed, sampler=sampler)


def training_settings(preset: Preset, **chosen: Any) -> TrainSettings:
    settings = TrainSettings(
        **_over(train_settings.PAPER if preset is Preset.PAPER else {}, chosen)
    )
    for name in _over({}, chosen).keys() - {"model", "seed", "shortlist"}:
        owner = ModelName.STACKED if name == "without" else ModelName.PATH_CNN
        if settings.model is not owner:
            raise KgError(f"--{name.replace('_', '-')} is an option of --model {owner} only.")
    return settings


def _over(preset: dict[str, Any], chosen: dict[str, Any]) -> dict[str, Any]:
    return preset | {name: value for name, value in chosen.items() if value is not None}

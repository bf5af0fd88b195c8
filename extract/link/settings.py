"""What training a linker can be told."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt


class LinkModel(StrEnum):
    COHERENCE = "coherence"
    ID3 = "id3"


class LinkSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    model: LinkModel = LinkModel.COHERENCE
    seed: NonNegativeInt = 0
    epochs: PositiveInt = 5

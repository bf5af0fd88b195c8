"""What training a recogniser can be told."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt


class NerModel(StrEnum):
    ENSEMBLE = "ensemble"
    BILSTM_CRF = "bilstm-crf"
    CWATT = "cwatt"
    BILSTM = "bilstm"
    CRF = "crf"
    BERT = "bert"
    PU = "pu"


class NerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    model: NerModel = NerModel.ENSEMBLE
    seed: NonNegativeInt = 0
    # None suits the number to the size of the data.
    epochs: PositiveInt | None = None
    encoder: str | None = None
    # Only the inputs and outputs that the papers describe.
    published: bool = False
    # For `pu`: the share of tokens that lie in an entity. None estimates it.
    prior: float | None = Field(default=None, gt=0, lt=1)

"""What training a relation model can be told."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt


class RelationModel(StrEnum):
    ENSEMBLE = "ensemble"
    LINEAR = "linear"
    CNN = "cnn"
    TREELSTM = "treelstm"
    RL_TREELSTM = "rl-treelstm"
    BERT = "bert"
    # Finds the ends too, where the others are given them.
    FACTS = "facts"


class WordVectors(StrEnum):
    RANDOM = "random"
    STATIC = "static"
    FINE_TUNED = "fine-tuned"


class RelationSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    model: RelationModel = RelationModel.ENSEMBLE
    seed: NonNegativeInt = 0
    # None suits the number to the size of the data.
    epochs: PositiveInt | None = None
    vectors: WordVectors = WordVectors.FINE_TUNED
    # Train on the sentences that the REINFORCE selector keeps. rl-treelstm always does.
    select: bool = False
    encoder: str | None = None
    parser: str | None = None
    # Only the inputs that the papers describe.
    published: bool = False

    @property
    def selects(self) -> bool:
        return self.select or self.model is RelationModel.RL_TREELSTM

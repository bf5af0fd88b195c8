"""How much walking and training the embeddings get."""

from typing import Any

from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt

METAPATHS = ("EVAVE", "EVATAVE")
_TOKENS = 2_000_000
_MOST_WALKS = 10
_MOST_STARTS = 50_000


class EmbedSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    dimensions: PositiveInt = 64
    # From each entity, for each metapath. None suits the number to the size of the graph.
    walks_per_node: PositiveInt | None = None
    walk_length: PositiveInt = 36
    window: PositiveInt = 4
    negatives: PositiveInt = 5
    embed_rate: PositiveFloat = 0.7

    def starts_for(self, entities: int) -> int:
        """How many of the entities walks start from."""
        return entities if self.walks_per_node else min(entities, _MOST_STARTS)

    def walks_for(self, entities: int) -> int:
        affordable = _TOKENS // (max(entities, 1) * len(METAPATHS) * self.walk_length)
        return self.walks_per_node or min(max(affordable, 1), _MOST_WALKS)


PAPER: dict[str, Any] = {"dimensions": 128, "walks_per_node": 100, "walk_length": 500}

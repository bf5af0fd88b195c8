"""Tell what kg wrote from what users added in Cypher, which is theirs."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from kg.core.errors import KgError
from kg.core.terminal import one_line

# The properties that kg writes.
ENTITY_KEYS = [
    "kg_id", "name", "title", "key", "abstract", "url", "template", "source", "digest", "tags",
    "sources", "seed_types", "seed_sources", "other_titles", "other_urls", "embedding",
]  # fmt: skip
ALIAS_KEYS = ["kg_id", "name", "key", "target", "source"]
VALUE_KEYS = ["kg_id", "name", "attribute", "date", "date_precision", "number", "unit"]
ATTRIBUTE_KEYS = ["kg_id", "name", "canonical"]
FACT_KEYS = ["ring", "position", "link", "seed", "attribute", "sources"]
# On an edge that a merge moved: the record that each end came from, for a split to put it back.
ORIGIN_KEYS = ["kg_start", "kg_end"]
_DERIVED = {
    "IS_A": ("given", "title", "infobox", "review"),
    "REFERS_TO": ("link", "name", "text"),
    "ALIAS_OF": ("redirect",),
}
_EDGE_KEYS = {"source", "confidence", "candidate", "run", *ORIGIN_KEYS}


class Edge(NamedTuple):
    """An edge of an entity, other than its plain facts and aliases."""

    id: str
    type: str
    outgoing: bool
    properties: dict[str, Any]
    other: str | None  # the kg_id of its other end
    other_name: str | None

    @property
    def is_fact(self) -> bool:
        return self.type == "HAS_VALUE" and "ring" in self.properties

    @property
    def is_predicted(self) -> bool:
        return self.type == "IS_A" and self.properties.get("source") == "predicted"

    @property
    def is_derived(self) -> bool:
        """Whether it is worked out again after every load."""
        return self.properties.get("source") in _DERIVED.get(self.type, ())

    @property
    def is_from_text(self) -> bool:
        marker = {"MENTIONS": "start", "RELATED": "document"}.get(self.type)
        return marker in self.properties and self.other is not None

    @property
    def added_properties(self) -> dict[str, Any]:
        own = FACT_KEYS if self.is_fact else _EDGE_KEYS
        return {name: value for name, value in self.properties.items() if name not in own}

    @property
    def is_users(self) -> bool:
        """Whether a user made it, or put a property on it."""
        if self.is_from_text:
            return False
        made_by_kg = self.is_fact or self.is_predicted or self.is_derived
        return not made_by_kg or self.other is None or bool(self.added_properties)

    def __str__(self) -> str:
        direction = "to" if self.outgoing else "from"
        return f"its {self.type} edge {direction} {self.other_name or 'a node'}"


class Attachments(NamedTuple):
    """What an entity has beyond what its records give it."""

    title: str
    properties: dict[str, Any]
    labels: list[str]
    edges: list[Edge]

    @classmethod
    def of(cls, row: Any) -> "Attachments":
        edges = [Edge(*edge) for edge in row["edges"]]
        return cls(row["title"], dict(row["properties"]), row["labels"], edges)


def refuse_to_lose(losses: Iterable[str]) -> None:
    if found := sorted(set(losses)):
        listed = "".join(f"\n  {one_line(loss)}" for loss in found[:10])
        more = f"\n  and {len(found) - 10:,} more" if len(found) > 10 else ""
        raise KgError(
            f"This would delete what was added to the graph in Cypher:{listed}{more}\n"
            "Run the command again with --force to delete it."
        )

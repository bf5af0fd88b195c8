"""All that the graph says of one entity."""

from dataclasses import dataclass
from typing import Any

from kg.cypher.graph import Graph
from kg.pipelines.explore.lookup import find_entity

FACT_COLUMNS = (
    "attribute", "value", "date", "date_precision", "number", "unit", "refers_to", "sources",
)  # fmt: skip
TYPE_COLUMNS = ("type", "confidence", "source", "supertypes")


@dataclass(frozen=True)
class Description:
    id: str
    title: str
    url: str
    abstract: str
    aliases: list[str]
    sources: list[str]
    types: list[dict[str, Any]]  # with TYPE_COLUMNS
    facts: list[dict[str, Any]]  # with FACT_COLUMNS


def describe_entity(graph: Graph, name: str) -> Description:
    entity = find_entity(graph, name)
    (about,) = graph.read("lookup/about", id=entity.id)
    types = [dict(row) for row in graph.read("lookup/entity_types", id=entity.id) if row["type"]]
    facts = [dict(row) for row in graph.read("lookup/facts", id=entity.id)]
    return Description(entity.id, entity.title, entity.url, **about, types=types, facts=facts)

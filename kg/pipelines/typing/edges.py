"""Write a run's predicted IS_A edges, and read edges without seeing half of a run."""

from neo4j import Record

from kg.cypher.graph import Graph
from kg.cypher.predictions import replace_predictions, within_one_run

__all__ = ["read_is_a", "replace_predictions"]


def read_is_a(graph: Graph) -> list[Record]:
    """Every IS_A edge."""
    return within_one_run(graph, lambda: list(graph.read("lookup/is_a")))

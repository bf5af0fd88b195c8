"""Whose database this is, and which format it holds."""

from dataclasses import dataclass

from kg.core.errors import KgError
from kg.cypher.graph import Graph

FORMAT_VERSION = 2
UNFINISHED_LOAD = (
    "The graph is in the middle of a load, so pages, types or references may be missing. "
    "Wait for the load, or run its command again if it was interrupted."
)


@dataclass(frozen=True)
class GraphState:
    format: int
    # A hash of the graph's content, or None while a load is unfinished.
    revision: str | None
    run: str | None
    ontology: str | None
    build: str | None
    vectors: str | None
    # The step of an upgrade that was begun.
    upgrade: str | None
    # A hash of the predicted edges, and whether they are still being written.
    predictions: str | None
    swapping: bool

    def has_predictions_of(self, earlier: "GraphState") -> bool:
        same = (self.run, self.predictions) == (earlier.run, earlier.predictions)
        return same and not self.swapping

    @property
    def needs_upgrade(self) -> bool:
        return self.format < FORMAT_VERSION or self.upgrade is not None


def read_state(graph: Graph) -> GraphState | None:
    """The graph's record, or None for a database that kg has not used yet."""
    for record in graph.read("schema/state"):
        state = GraphState(**record)
        if state.format > FORMAT_VERSION:
            raise KgError(
                f"This graph has format {state.format}, and this version of kg reads format "
                f"{FORMAT_VERSION}. Upgrade kg."
            )
        return state
    if graph.read("schema/foreign_entity"):
        raise KgError(
            "This database has Entity nodes that kg did not create, so kg leaves it alone. "
            "Use an empty database."
        )
    return None


def require_state(graph: Graph) -> GraphState:
    state = read_state(graph)
    if state is None:
        raise KgError(
            "The graph is empty. Load pages with `kg build SOURCE` or `kg ingest SOURCE`."
        )
    return state


def require_settled(graph: Graph) -> GraphState:
    """For a reader whose result would be wrong in silence if a load had stopped halfway."""
    state = require_state(graph)
    if state.revision is None:
        raise KgError(UNFINISHED_LOAD)
    return state


def ensure_schema(graph: Graph) -> None:
    if read_state(graph) is None:
        # The record comes last, so a graph that has one has every constraint.
        graph.run_script("schema/constraints")
        graph.write("schema/create_state", format=FORMAT_VERSION)


def is_blank(graph: Graph) -> bool:
    return not (graph.read("schema/any_node") or graph.read("schema/any_index"))

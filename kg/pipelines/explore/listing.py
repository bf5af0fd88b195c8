"""What the look-ups find, as tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kg.core.table import Table
from kg.cypher.graph import Graph
from kg.cypher.results import plain_values
from kg.cypher.schema import require_state
from kg.pipelines.explore.lookup import Types, find_entities, find_type
from kg.pipelines.explore.search import search_entities
from kg.workspace.home import Home


def all_types(graph: Graph) -> Table:
    known = Types(graph).by_id
    rows = (
        [t.name, t.members, sorted(known[parent].name for parent in t.parents), t.flags]
        for t in known.values()
    )
    return Table(["type", "members", "parents", "flags"], rows)


def entity_types(graph: Graph, name: str) -> Table:
    """Those of every entity that goes by `name`. One with no type has a row without one."""
    rows = (
        [entity.title, *edge, entity.id]
        for entity in find_entities(graph, name)
        for edge in graph.read("lookup/entity_types", id=entity.id)
    )
    return Table(["entity", "type", "confidence", "source", "supertypes", "id"], rows)


def type_members(graph: Graph, type_name: str, *, direct: bool, source: str | None) -> Table:
    type_ = find_type(graph, type_name)
    rows = graph.stream("lookup/members", id=type_.id, direct=direct, source=source and str(source))
    return Table(["entity", "type", "confidence", "source"], rows)


def list_sources(graph: Graph) -> Table:
    require_state(graph)
    return Table(["source", "pages", "redirects"], graph.read("load/sources"))


def search_results(graph: Graph, words: str, limit: int) -> Table:
    return Table(["entity", "types", "abstract", "id"], search_entities(graph, words, limit))


def similar_results(graph: Graph, home: Home, name: str, limit: int) -> Table:
    from kg.pipelines.explore.similar import similar_entities  # the models take long to import

    rows = similar_entities(graph, home, name, limit)
    return Table(["entity", "similarity", "types", "id"], rows)


@contextmanager
def query_result(graph: Graph, cypher: str, parameters: dict[str, Any]) -> Iterator[Table]:
    with graph.read_only(cypher, parameters) as result:
        yield Table(result.keys(), map(plain_values, result))

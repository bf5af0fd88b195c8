"""The walks from an entity, and the paths to a type, that a user named."""

from kg.core.table import Table
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.embed.settings import METAPATHS
from kg.pipelines.explore.lookup import find_entity, find_type
from kg.pipelines.explore.sampling import metapath_walks, random_starts, scheme_paths


def find_walks(
    graph: Graph, entity: str | None, metapath: str | None, *, count: int, length: int | None
) -> Table:
    """With no entity they start anywhere, and with no metapath there are `count` of each."""
    require_state(graph)
    starts = [find_entity(graph, entity).id] * count if entity else random_starts(graph, count)
    rows = [
        (str(path), walk.names, walk.ids)
        for path in ([metapath] if metapath else METAPATHS)
        for walk in metapath_walks(graph, path, starts, length or len(path) - 1)
        if len(walk.ids) > 1
    ]
    return Table(["metapath", "names", "ids"], rows)


def find_paths(
    graph: Graph, entity: str, type_name: str, scheme: int | None, *, limit: int, fanout: int
) -> Table:
    pair = (find_entity(graph, entity).id, find_type(graph, type_name).id)
    rows = [
        (number, path.names, path.ids)
        for number in ([scheme] if scheme else [1, 2])
        for path in scheme_paths(graph, number, [pair], limit=limit, fanout=fanout)
    ]
    return Table(["scheme", "names", "ids"], rows)

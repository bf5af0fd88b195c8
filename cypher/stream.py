"""Stream a snapshot out of Neo4j."""

from collections.abc import Iterable, Sequence
from typing import Any

from scipy.sparse import csr_array

from cypher.errors import KgError
from cypher.graph import Graph
from cypher.ids import ATTRIBUTE_ID_LENGTH
from cypher.progress import progress
from cypher.schema import require_state
from cypher.snapshot import LABEL_SOURCES, Nodes, Snapshot, edge_matrix


def read_snapshot(graph: Graph) -> Snapshot:
    revision = require_state(graph).revision
    pages = list(progress(graph.read("snapshot/entities"), "Reading the graph"))
    type_rows = list(graph.read("snapshot/types"))
    entities = Nodes([page["id"] for page in pages], [page["title"] for page in pages])
    values = _nodes(list(graph.read("snapshot/values")))
    attributes = _nodes(list(graph.read("snapshot/attributes")))
    types = _nodes(type_rows)

    def facts(field: str) -> csr_array:
        return _matrix(((p["id"], v, 1) for p in pages for v in p[field]), entities, values)

    def unweighted(query: str, starts: Nodes, ends: Nodes) -> csr_array:
        return _matrix(((start, end, 1) for start, end, _ in graph.read(query)), starts, ends)

    labels = ((e, t, 1 + LABEL_SOURCES.index(source)) for e, t, source in graph.read("edges/is_a"))
    snapshot = Snapshot(
        revision=revision or "",
        entities=entities,
        values=values,
        attributes=attributes,
        types=types,
        bare_names=[page["name"] for page in pages],
        abstracts=[page["abstract"] for page in pages],
        tags=[page["tags"] for page in pages],
        spellings=[row["spellings"] for row in type_rows],
        value_attribute=attributes.find(value[:ATTRIBUTE_ID_LENGTH] for value in values.ids),
        facts=facts("values"),
        seed_facts=facts("seeds"),
        labels=_matrix(labels, entities, types),
        rejected=_matrix(((e, t, 1) for e, t in graph.read("review/rejected")), entities, types),
        describes=_matrix(graph.read("edges/describes"), attributes, types),
        subtype_of=unweighted("edges/subtype_of", types, types),
        refers_to=unweighted("edges/refers_to", values, entities),
    )
    if revision is None or require_state(graph).revision != revision:
        raise KgError(
            "The graph is in the middle of a load. Wait for it, or run `kg ingest` again if it "
            "was interrupted."
        )
    return snapshot


def _nodes(rows: Sequence[Any]) -> Nodes:
    return Nodes([row["id"] for row in rows], [row["name"] for row in rows])


def _matrix(edges: Iterable[Sequence[Any]], starts: Nodes, ends: Nodes) -> csr_array:
    rows, cols, data = [], [], []
    for start, end, weight in edges:
        if start in starts.index and end in ends.index:
            rows.append(starts.index[start])
            cols.append(ends.index[end])
            data.append(weight)
    return edge_matrix(rows, cols, (len(starts), len(ends)), data)

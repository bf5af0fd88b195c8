"""Stream a snapshot out of Neo4j."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from kg.core.errors import KgError
from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.core.progress import counted
from kg.core.snapshot import BY_TAXONOMY, LABEL_SOURCES, Ints, Nodes, Snapshot, edge_matrix
from kg.core.texts import Texts
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.ingest.labels.ontology import Ontology


class _Table:
    """Columns of text, gathered a batch of rows at a time. A list's items are laid end to end."""

    def __init__(self, batches: Iterable[list[list[Any]]], label: str) -> None:
        self._parts: dict[int, list[Texts]] = defaultdict(list)
        self._sizes: dict[int, list[int]] = defaultdict(list)
        for rows in counted(batches, len, label, None):
            for number, column in enumerate(zip(*rows, strict=True)):
                if isinstance(column[0], list):
                    self._sizes[number] += map(len, column)
                    column = tuple(item for items in column for item in items)
                self._parts[number].append(Texts.of(column))

    def texts(self, column: int) -> Texts:
        return Texts.join(self._parts.pop(column, ()))

    def sizes(self, column: int) -> Ints:
        return np.array(self._sizes[column], dtype=np.int64)

    def edges(self, column: int, ends: Nodes, data: Any = None) -> csr_array:
        # A hash table of the ends, and no copy of the column.
        sizes, found = self.sizes(column), ends.ids.find_parts(self._parts.pop(column, []))
        starts, known = np.repeat(np.arange(len(sizes)), sizes), found >= 0
        data = None if data is None else data[known]
        return edge_matrix(starts[known], found[known], (len(sizes), len(ends)), data)


def read_snapshot(graph: Graph) -> Snapshot:
    revision = (state := require_state(graph)).revision
    page_table = _Table(graph.read_batches("snapshot/entities"), "Reading pages")
    value_table = _Table(graph.read_batches("snapshot/values"), "Reading values")
    type_rows = list(graph.read("snapshot/types"))
    entities = Nodes(page_table.texts(0), page_table.texts(1))
    values = Nodes(value_table.texts(0), value_table.texts(1))
    attributes = _nodes(list(graph.read("snapshot/attributes")))
    types = _nodes(type_rows)
    sources = 1 + Texts.of(LABEL_SOURCES).find(page_table.texts(8))
    snapshot = Snapshot(
        revision=revision or "",
        entities=entities,
        values=values,
        attributes=attributes,
        bare_names=page_table.texts(2),
        abstracts=page_table.texts(3),
        tag_names=page_table.texts(4),
        tag_offsets=np.append(0, np.cumsum(page_table.sizes(4))),
        templates=page_table.texts(9),
        value_attribute=attributes.find(values.ids.prefixes(ATTRIBUTE_ID_LENGTH)),
        facts=page_table.edges(5, values),
        seed_facts=page_table.edges(6, values),
        labels=page_table.edges(7, types, sources),
        describes=_matrix(graph.read("edges/describes"), attributes, types, weighted=True),
        refers_to=value_table.edges(2, entities),
        attribute_synonyms=Ontology.from_json(state.ontology).attributes,
        **_about_types(graph, type_rows, entities),
    )
    if revision is None or require_state(graph).revision != revision:
        raise KgError(
            "The graph is in the middle of a load. Wait for it, or run `kg ingest` again if it "
            "was interrupted."
        )
    return snapshot


def current_types(graph: Graph, snapshot: Snapshot) -> dict[str, Any]:
    """The parts of `snapshot` that change when a run adds or drops types, which have no seeds."""
    found = _about_types(graph, list(graph.read("snapshot/types")), snapshot.entities)
    places = found["types"].find(snapshot.types.ids)
    kept = np.flatnonzero(places >= 0)
    moved = edge_matrix(kept, places[kept], (len(places), len(found["types"])))
    labels, describes = (csr_array(m @ moved) for m in (snapshot.labels, snapshot.describes))
    labels.sort_indices()
    describes.sort_indices()
    return found | {"labels": labels, "describes": describes}


def _about_types(graph: Graph, rows: Sequence[Any], entities: Nodes) -> dict[str, Any]:
    types = _nodes(rows)
    edges = graph.read("edges/subtype_of")
    marked = ((*ends, BY_TAXONOMY if why == "taxonomy" else 1) for *ends, why in edges)
    return {
        "types": types,
        "spellings": [row["spellings"] for row in rows],
        "categories": [row["category"] for row in rows],
        "rejected": _matrix(graph.read("review/rejected"), entities, types),
        "subtype_of": _matrix(marked, types, types, weighted=True),
    }


def read_predicted(graph: Graph, snapshot: Snapshot) -> csr_array:
    """The confidences of the predicted edges, which a snapshot leaves out."""
    return _matrix(graph.read("edges/predicted"), snapshot.entities, snapshot.types, weighted=True)


def _nodes(rows: Sequence[Any]) -> Nodes:
    return Nodes.of([row["id"] for row in rows], [row["name"] for row in rows])


def _matrix(
    edges: Iterable[Sequence[Any]], starts: Nodes, ends: Nodes, *, weighted: bool = False
) -> csr_array:
    edges = list(map(tuple, edges))
    rows, cols = starts.find(edge[0] for edge in edges), ends.find(edge[1] for edge in edges)
    data = np.array([edge[2] if weighted else 1 for edge in edges])
    known = (rows >= 0) & (cols >= 0)
    return edge_matrix(rows[known], cols[known], (len(starts), len(ends)), data[known])

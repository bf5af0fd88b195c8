"""Stream a snapshot out of Neo4j."""

from array import array
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kg.core.errors import KgError
from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.core.progress import counted
from kg.core.snapshot import BY_TAXONOMY, LABEL_SOURCES, Ints, Nodes, Snapshot, edge_matrix
from kg.core.texts import Texts
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.ingest.labels.ontology import Ontology

_IDS_AT_ONCE = 100_000


class _Table:
    """Columns of text, gathered a batch of rows at a time. A list's items are laid end to end.

    The columns `ends` hold the ids of other nodes, and keep only a hash of each.
    """

    def __init__(
        self, batches: Iterable[list[list[Any]]], label: str, ends: Container[int]
    ) -> None:
        # These grow in place, where joining parts would take twice the memory.
        self._bytes: dict[int, bytearray] = defaultdict(bytearray)
        self._numbers: dict[int, array[int]] = defaultdict(partial(array, "q"))
        self._sizes: dict[int, array[int]] = defaultdict(partial(array, "q"))
        for rows in counted(batches, len, label, None):
            for number, column in enumerate(zip(*rows, strict=True)):
                if isinstance(column[0], list):
                    self._sizes[number].extend(map(len, column))
                    column = tuple(chain.from_iterable(column))
                if number in ends:
                    self._numbers[number].frombytes(_hashes(column).tobytes())
                else:
                    texts, own = Texts.of(column), self._bytes[number]
                    self._numbers[number].frombytes((texts.offsets[1:] + len(own)).tobytes())
                    own += texts.data.data

    def texts(self, column: int) -> Texts:
        ends = np.asarray(self._numbers.pop(column, []), np.int64)
        return Texts(np.frombuffer(self._bytes.pop(column, b""), np.uint8), np.append(0, ends))

    def offsets(self, column: int) -> Ints:
        return np.append(0, np.cumsum(self._sizes[column], dtype=np.int64))

    def edges(self, column: int, ends: pd.Index, data: Any = None) -> csr_array:
        found = ends.get_indexer(np.asarray(self._numbers.pop(column, []), np.int64))
        sizes, known = np.asarray(self._sizes[column]), found >= 0
        starts = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        data = None if data is None else data[known]
        return edge_matrix(starts[known], found[known], (len(sizes), len(ends)), data)


def _hashes(ids: Iterable[str]) -> Ints:
    return np.fromiter(map(hash, ids), np.int64)


def _index(nodes: Nodes) -> pd.Index:
    blocks = np.array_split(np.arange(len(nodes)), 1 + len(nodes) // _IDS_AT_ONCE)
    return pd.Index(np.concatenate([_hashes(nodes.ids.take(some).tolist()) for some in blocks]))


def read_snapshot(graph: Graph) -> Snapshot:
    revision = (state := require_state(graph)).revision
    page_table = _Table(graph.read_batches("snapshot/entities"), "Reading pages", ends=(5, 6, 7))
    value_table = _Table(graph.read_batches("snapshot/values"), "Reading values", ends=(2,))
    type_rows = graph.read("snapshot/types")
    entities = Nodes(page_table.texts(0), page_table.texts(1))
    values = Nodes(value_table.texts(0), value_table.texts(1))
    attributes = _nodes(graph.read("snapshot/attributes"))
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
        tag_offsets=page_table.offsets(4),
        templates=page_table.texts(9),
        value_attribute=attributes.find(values.ids.prefixes(ATTRIBUTE_ID_LENGTH)),
        facts=page_table.edges(5, of_values := _index(values)),
        seed_facts=page_table.edges(6, of_values),
        labels=page_table.edges(7, _index(types), sources),
        describes=_matrix(graph.stream("edges/describes"), attributes, types, weighted=True),
        refers_to=value_table.edges(2, _index(entities)),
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
    found = _about_types(graph, graph.read("snapshot/types"), snapshot.entities)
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
    return _matrix(
        graph.stream("edges/predicted"), snapshot.entities, snapshot.types, weighted=True
    )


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

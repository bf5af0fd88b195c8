"""Nearest entities, through a vector index that is filled when it is first needed."""

from typing import Any

import numpy as np

from kg.core import ids
from kg.core.errors import KgError
from kg.core.progress import progress
from kg.core.snapshot import Floats, Snapshot
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.embed.vectors import Embeddings, NodeVectors
from kg.pipelines.explore.lookup import find_entity
from kg.pipelines.typing.embed import latest_embeddings
from kg.pipelines.typing.train import settled_snapshot
from kg.workspace.home import Home


def similar_entities(graph: Graph, home: Home, name: str, limit: int) -> list[list[Any]]:
    entity = find_entity(graph, name)
    if require_state(graph).vectors != _stamp(graph, home):
        snapshot = settled_snapshot(graph, home)
        _fill_index(graph, snapshot, latest_embeddings(graph, snapshot, home))
        graph.write("search/set_stamp", stamp=_stamp(graph, home))
    nearest = dict(map(tuple, graph.read("search/nearest", id=entity.id, limit=limit)))
    if not nearest:
        raise KgError(
            f"{entity.title} has no infobox, or no other page has one, so nothing is like it."
        )
    rows = graph.read("search/describe", ids=list(nearest))
    # Neo4j maps cosines from -1..1 to 0..1.
    return [[title, 2 * nearest[id] - 1, types, id] for id, title, types, _ in rows]


def centred_entities(snapshot: Snapshot, embeddings: Embeddings) -> Floats:
    """Skip-gram vectors all lean one way, which would make every cosine high. A page with no facts
    keeps its zeros."""
    vectors = NodeVectors(embeddings, snapshot).of_kind("E")
    embedded = np.asarray(vectors.any(axis=1))
    return np.asarray(
        vectors - embedded[:, None] * vectors.sum(axis=0) / max(embedded.sum(), 1), dtype=np.float32
    )


def _stamp(graph: Graph, home: Home) -> str:
    written = home.embeddings.stat().st_mtime_ns if home.embeddings.is_file() else None
    return ids.digest(require_state(graph).revision, written)


def _fill_index(graph: Graph, snapshot: Snapshot, embeddings: Embeddings) -> None:
    vectors = centred_entities(snapshot, embeddings)
    graph.write("search/set_stamp", stamp=None)
    graph.write("search/drop_vector_index")
    rows = (
        [id, v.tolist() if v.any() else None]
        for id, v in zip(snapshot.entities.ids, vectors, strict=True)
    )
    graph.write_rows("search/set_vectors", progress(rows, "Indexing vectors", len(vectors)))
    graph.run_script("search/vector_index", dimensions=vectors.shape[1])

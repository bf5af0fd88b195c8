"""Whole parts of the graph, as rows or as files. A path of None is standard output."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from neo4j import Record

from kg.core.snapshot import Snapshot
from kg.core.table import Table
from kg.cypher.graph import Graph
from kg.cypher.predictions import read_is_a
from kg.cypher.schema import require_settled
from kg.embed.vectors import Embeddings
from kg.export.formats import RowFormat, format_for
from kg.export.pages import page_records
from kg.export.rdf import fact_triples, save_triples, type_triples
from kg.export.rows import TYPE_COLUMNS, Fact, read_facts, save_rows
from kg.pipelines.explore.lookup import Types
from kg.pipelines.graph.sources import find_source
from kg.pipelines.typing.embed import latest_embeddings, stored_embeddings
from kg.workspace.snapshots import current_snapshot
from kg.workspace.stream import read_predicted
from kg.workspace.workspace import Workspace


def _edges(graph: Graph, source: str | None) -> list[Record]:
    require_settled(graph)
    return [edge for edge in read_is_a(graph) if source in (None, edge["source"])]


def _edge_rows(edges: list[Record]) -> Table:
    return Table(TYPE_COLUMNS, (edge.values(*TYPE_COLUMNS) for edge in edges))


def type_rows(graph: Graph, source: str | None) -> Table:
    return _edge_rows(_edges(graph, source))


def save_types(
    workspace: Workspace, path: Path | None, format: RowFormat | None, source: str | None
) -> None:
    format = format_for(path, format)
    with workspace.graph(allow_new_run=True) as graph:
        edges, known = _edges(graph, source), Types(graph)
    if format is RowFormat.RDF:
        save_triples(path, type_triples(known, edges))
    else:
        save_rows(path, format, *_edge_rows(edges))


def fact_rows(graph: Graph) -> Table:
    require_settled(graph)
    return Table(Fact._fields, read_facts(graph))


def save_facts(workspace: Workspace, path: Path | None, format: RowFormat | None) -> None:
    format = format_for(path, format)
    with workspace.graph(allow_new_run=True) as graph:
        if format is RowFormat.RDF:
            require_settled(graph)
            save_triples(path, fact_triples(graph.stream("lookup/titles"), read_facts(graph)))
        else:
            save_rows(path, format, *fact_rows(graph))


def pages_of(graph: Graph, source: Path | str | None) -> Iterator[dict[str, Any]]:
    require_settled(graph)
    return page_records(graph, find_source(graph, source)[0] if source else None)


def embedded_graph(workspace: Workspace) -> tuple[Snapshot, Embeddings]:
    from kg.pipelines.typing.train import settled_snapshot  # the models take long to import

    with workspace.graph_to_change() as graph:
        snapshot = settled_snapshot(graph, workspace.home)
        return snapshot, latest_embeddings(graph, snapshot, workspace.home)


def pyg_graph(workspace: Workspace, path: Path | None) -> Any:
    """PyTorch Geometric's HeteroData, which is also saved if there is a path."""
    from kg.export.tensors import hetero_data, save_hetero_data

    with workspace.graph() as graph:
        snapshot = current_snapshot(graph, workspace.home)
        predicted = read_predicted(graph, snapshot)
    stored = stored_embeddings(workspace.home)
    data = hetero_data(snapshot, predicted, stored.embeddings if stored else None)
    if path:
        save_hetero_data(path, data)
    return data

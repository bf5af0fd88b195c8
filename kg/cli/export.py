"""`kg export`: the graph as files."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import save_json_lines
from kg.cypher.schema import require_settled
from kg.export.formats import RowFormat, format_for
from kg.pipelines.typing.edges import read_is_a

app = typer.Typer(help="Write parts of the graph to files.", no_args_is_help=True)

Output = Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")]
FormatName = Annotated[
    RowFormat | None,
    typer.Option(
        "--format", case_sensitive=False, help="By default the file's name tells, or else tsv."
    ),
]


@app.command()
def types(
    context: typer.Context,
    *,
    output: Output = None,
    format: FormatName = None,
    source: Annotated[options.EdgeSource | None, typer.Option(case_sensitive=False)] = None,
) -> None:
    """Write the IS_A edges: entity, type, confidence, source. RDF also has the hierarchy."""
    from kg.export.rdf import save_triples, type_triples
    from kg.export.rows import TYPE_COLUMNS, save_rows
    from kg.pipelines.explore.lookup import Types

    format = format_for(output, format)
    with workspace_of(context).graph(allow_new_run=True) as graph:
        require_settled(graph)
        known = Types(graph)
        edges = [edge for edge in read_is_a(graph) if source in (None, edge["source"])]
    if format is RowFormat.RDF:
        save_triples(output, type_triples(known, edges))
    else:
        save_rows(output, format, TYPE_COLUMNS, (edge.values(*TYPE_COLUMNS) for edge in edges))


@app.command()
def facts(context: typer.Context, *, output: Output = None, format: FormatName = None) -> None:
    """Write the facts of infoboxes and the relations from text."""
    from kg.export.rdf import fact_triples, save_triples
    from kg.export.rows import Fact, read_facts, save_rows

    format = format_for(output, format)
    with workspace_of(context).graph(allow_new_run=True) as graph:
        require_settled(graph)
        if format is RowFormat.RDF:
            save_triples(output, fact_triples(graph.read("lookup/titles"), read_facts(graph)))
        else:
            save_rows(output, format, Fact._fields, read_facts(graph))


@app.command()
def pages(
    context: typer.Context,
    *,
    output: Output = None,
    source: Annotated[
        Path | None, typer.Option(help="Only this source, as `kg sources` lists it.")
    ] = None,
) -> None:
    """Write the pages as JSON Lines records, which `kg ingest` reads."""
    from kg.export.pages import page_records
    from kg.pipelines.graph.sources import find_source

    with workspace_of(context).graph(allow_new_run=True) as graph:
        require_settled(graph)
        name = find_source(graph, source)[0] if source else None
        save_json_lines(output, page_records(graph, name))


@app.command()
def embeddings(
    context: typer.Context,
    *,
    output: Output = None,
    every_node: Annotated[
        bool, typer.Option("--all", help="Values, attributes and types too.")
    ] = False,
) -> None:
    """Write the entities' vectors in word2vec's text format."""
    from kg.export.tensors import save_word2vec
    from kg.pipelines.typing.embed import latest_embeddings
    from kg.pipelines.typing.train import settled_snapshot

    workspace = workspace_of(context)
    with workspace.graph_to_change() as graph:
        snapshot = settled_snapshot(graph, workspace.home)
        vectors = latest_embeddings(graph, snapshot, workspace.home)
    save_word2vec(output, snapshot, vectors, every_node=every_node)


@app.command()
def pyg(context: typer.Context, *, output: Annotated[Path, typer.Option("--output", "-o")]) -> None:
    """Write the graph for PyTorch Geometric: HeteroData.from_dict(torch.load(FILE))."""
    from kg.export.tensors import hetero_data, save_hetero_data
    from kg.pipelines.typing.embed import stored_embeddings
    from kg.workspace.snapshots import current_snapshot
    from kg.workspace.stream import read_predicted

    workspace = workspace_of(context)
    with workspace.graph() as graph:
        snapshot = current_snapshot(graph, workspace.home)
        predicted = read_predicted(graph, snapshot)
    stored = stored_embeddings(workspace.home)
    save_hetero_data(
        output, hetero_data(snapshot, predicted, stored.embeddings if stored else None)
    )

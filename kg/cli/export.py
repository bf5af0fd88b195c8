"""`kg export`: the graph as files."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import save_json_lines
from kg.export.formats import RowFormat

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
    from kg.pipelines.graph.export import save_types

    save_types(workspace_of(context), output, format, source)


@app.command()
def facts(context: typer.Context, *, output: Output = None, format: FormatName = None) -> None:
    """Write the facts of infoboxes and the relations from text."""
    from kg.pipelines.graph.export import save_facts

    save_facts(workspace_of(context), output, format)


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
    from kg.pipelines.graph.export import pages_of

    with workspace_of(context).graph(allow_new_run=True) as graph:
        save_json_lines(output, pages_of(graph, source))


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
    from kg.pipelines.graph.export import embedded_graph

    save_word2vec(output, *embedded_graph(workspace_of(context)), every_node=every_node)


@app.command()
def pyg(context: typer.Context, *, output: Annotated[Path, typer.Option("--output", "-o")]) -> None:
    """Write the graph for PyTorch Geometric: HeteroData.from_dict(torch.load(FILE))."""
    from kg.pipelines.graph.export import pyg_graph

    pyg_graph(workspace_of(context), output)

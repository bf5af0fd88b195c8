"""`kg export`: the graph as files."""

from pathlib import Path
from typing import Annotated

import typer

from cypher.predictions import read_is_a
from cypher.schema import require_state
from kg.commands import options
from kg.commands.options import workspace_of
from kg.output import save_tsv

app = typer.Typer(help="Write parts of the graph to files.", no_args_is_help=True)
_COLUMNS = ("entity", "type", "confidence", "source")


@app.command()
def types(
    context: typer.Context,
    *,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, standard output.")
    ] = None,
    source: Annotated[options.EdgeSource | None, typer.Option(case_sensitive=False)] = None,
) -> None:
    """Write the IS_A edges as TSV: entity, type, confidence, source."""
    with workspace_of(context).graph() as graph:
        require_state(graph)
        edges = [edge for edge in read_is_a(graph) if source in (None, edge["source"])]
    save_tsv(output, _COLUMNS, (edge.values(*_COLUMNS) for edge in edges))

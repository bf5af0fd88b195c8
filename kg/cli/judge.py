"""`kg evaluate` and `kg compare`."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import Format, print_report

app = typer.Typer()
_PANEL = "Judge"


@app.command(rich_help_panel=_PANEL)
def evaluate(
    context: typer.Context,
    *,
    gold: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="Use this table of entity and type instead."
        ),
    ] = None,
    run: options.RunName = None,
    rows: Annotated[int, typer.Option(min=1, help="The most rows that a table shows.")] = 30,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Score a run on typed pages that were held out of its training."""
    from kg.pipelines.typing.stages import evaluate_run

    print_report(evaluate_run(workspace_of(context), run, gold), format, rows)


@app.command(rich_help_panel=_PANEL)
def compare(
    context: typer.Context,
    file: Annotated[
        Path,
        typer.Argument(
            exists=True, dir_okay=False, help="A table of entity and type, or N-Triples."
        ),
    ],
    *,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Set the graph's types beside another set: how far they overlap, and which is finer."""
    from kg.pipelines.typing.judge import compare_with

    with workspace_of(context).graph() as graph:
        print_report(compare_with(graph, file), format)

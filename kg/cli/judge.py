"""`kg evaluate` and `kg compare`."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import Format, print_report
from kg.core.progress import say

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
    from kg.pipelines.typing.judge import evaluate_on_gold
    from kg.pipelines.typing.scoring import Scorer
    from kg.pipelines.typing.upgrade import open_run
    from kg.workspace.runs import find_run, read_metrics
    from kg.workspace.snapshots import current_snapshot

    workspace = workspace_of(context)
    folder = find_run(workspace.home, run)
    if gold is None:
        metrics = read_metrics(folder)
        if "summary" not in metrics:
            say("Too few pages have a type to hold some out. Use `kg review` instead.")
        print_report(metrics, format, rows)
        return
    with workspace.graph() as graph:
        snapshot = current_snapshot(graph, workspace.home)
        scorer = Scorer(open_run(graph, snapshot, workspace.home, folder), snapshot)
        print_report(evaluate_on_gold(graph, scorer, gold), format, rows)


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

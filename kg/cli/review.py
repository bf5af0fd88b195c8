"""`kg review`: have people judge the graph's types."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import Format, print_report

app = typer.Typer(help="Have people judge a sample of the IS_A edges.", no_args_is_help=True)


@app.command()
def sample(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The .xlsx workbook to write.")],
    *,
    size: Annotated[int, typer.Option(min=1, max=100_000, help="Edges from each source.")] = 50,
    judges: Annotated[
        list[str] | None,
        typer.Option("--judge", help="A judge's name. By default there are three."),
    ] = None,
    sources: Annotated[
        list[options.EdgeSource] | None,
        typer.Option("--source", case_sensitive=False, help="Only edges from this source."),
    ] = None,
    uncertain: Annotated[
        bool,
        typer.Option("--uncertain", help="Draw the predictions whose verdicts would help most."),
    ] = False,
    seed: int = 0,
) -> None:
    """Draw edges from each source into a spreadsheet, with a column for each judge."""
    from kg.pipelines.graph.reviewing import sample_for_review

    sample_for_review(
        workspace_of(context),
        file,
        size=size,
        judges=judges or [],
        sources=sources or [],
        seed=seed,
        uncertain=uncertain,
    )


@app.command("import")
def import_votes(
    context: typer.Context,
    files: Annotated[
        list[Path], typer.Argument(exists=True, dir_okay=False, help="Sheets, as .xlsx or CSV.")
    ],
    *,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and keep nothing.")] = False,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Read the votes back, keep the majority's verdicts, and report precision by source."""
    from kg.pipelines.graph import reviewing

    sources = reviewing.import_votes(workspace_of(context), files, dry_run=dry_run)
    print_report({"sources": sources}, format)

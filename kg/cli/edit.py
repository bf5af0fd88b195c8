"""`kg edit`: correct the graph. Edits outlive reloads and predictions, and can be undone."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kg.cli import options
from kg.cli.load import Force
from kg.cli.options import workspace_of
from kg.core.output import Format, print_rows
from kg.core.progress import say

if TYPE_CHECKING:
    from kg.pipelines.graph.edit_log import Edit

app = typer.Typer(
    help="Correct types and entities. Edits outlive reloads, and can be undone.",
    no_args_is_help=True,
)
Other = Annotated[str, typer.Argument(metavar="OTHER", help="A title, name, alias or id.")]
_COLUMNS = ("id", "made", "action", "entity", "detail")


@app.command("type")
def type_(
    context: typer.Context,
    entity: options.EntityName,
    type_name: options.TypeName,
    *,
    wrong: Annotated[bool, typer.Option("--wrong", help="Reject the type instead.")] = False,
) -> None:
    """Give an entity a type, or reject one. The next `kg train` learns from it."""
    from kg.pipelines.graph.edit import judge_type

    _apply(context, judge_type, entity, type_name, right=not wrong)


@app.command()
def merge(
    context: typer.Context, entity: options.EntityName, other: Other, *, force: Force = False
) -> None:
    """Make two entities one, with the facts, tags and abstracts of both."""
    from kg.pipelines.graph.edit import merge_entities

    _apply(context, merge_entities, entity, other, force=force)


@app.command()
def split(
    context: typer.Context,
    entity: options.EntityName,
    *,
    source: Annotated[Path | None, typer.Option(help="Take out only this source's page.")] = None,
    force: Force = False,
) -> None:
    """Part the pages that were merged into one entity."""
    from kg.pipelines.graph.edit import split_entity

    _apply(context, split_entity, entity, source, force=force)


@app.command()
def rename(
    context: typer.Context,
    entity: options.EntityName,
    title: Annotated[str, typer.Argument(help="The new title.")],
    *,
    force: Force = False,
) -> None:
    """Give an entity another title. The old one stays as an alias."""
    from kg.pipelines.graph.edit import rename_entity

    _apply(context, rename_entity, entity, title, force=force)


@app.command()
def delete(context: typer.Context, entity: options.EntityName, *, force: Force = False) -> None:
    """Take an entity out of the graph, even if its source is loaded again."""
    from kg.pipelines.graph.edit import delete_entity

    _apply(context, delete_entity, entity, force=force)


@app.command("import")
def import_(
    context: typer.Context,
    file: Annotated[
        Path,
        typer.Argument(exists=True, dir_okay=False, help="A table of entity, type and verdict."),
    ],
) -> None:
    """Add and reject many types from a CSV, TSV or .xlsx file."""
    from kg.pipelines.graph.edit_sheet import import_verdicts

    _apply(context, import_verdicts, file)


@app.command("list")
def list_(context: typer.Context, *, format: options.OutputFormat = Format.TABLE) -> None:
    """List the edits and the verdicts of reviews, the oldest first."""
    from kg.pipelines.graph.edit_log import list_edits

    with workspace_of(context).graph() as graph:
        _print(list_edits(graph), format)


@app.command()
def undo(
    context: typer.Context,
    ids: Annotated[
        list[str] | None, typer.Argument(help="By default, the last command's edits.")
    ] = None,
    *,
    force: Force = False,
) -> None:
    """Withdraw edits."""
    from kg.pipelines.graph.edit_log import undo_edits

    _apply(context, undo_edits, ids or [], force=force, done="Undid")


def _apply(
    context: typer.Context, change: Any, *arguments: Any, done: str = "Made", **chosen: Any
) -> None:
    workspace = workspace_of(context)
    with workspace.graph_to_change() as graph:
        edits = change(graph, workspace.home, *arguments, **chosen)
    if edits:
        _print(edits[:20], Format.TABLE)
    say(
        f"{done} {len(edits):,} edit{'s' * (len(edits) > 1)}."
        if edits
        else "That was decided already."
    )


def _print(edits: "Sequence[Edit]", format: Format) -> None:
    print_rows(_COLUMNS, (edit._replace(made=edit.made[:19] + "Z") for edit in edits), format)

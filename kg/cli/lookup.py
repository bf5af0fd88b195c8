"""Commands that look things up in the graph."""

import json
from typing import Annotated, Any

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.output import Format, print_rows

app = typer.Typer()
_PANEL = "Explore"


@app.command(rich_help_panel=_PANEL)
def types(
    context: typer.Context,
    name: Annotated[
        str | None, typer.Argument(help="An entity's title, name, alias or id.")
    ] = None,
    *,
    tree: Annotated[bool, typer.Option("--tree", help="Draw the hierarchy of types.")] = False,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Show the types of an entity and its namesakes, or with no name, all types."""
    from kg.pipelines.explore.listing import all_types, entity_types
    from kg.pipelines.explore.lookup import Types

    if tree and name is not None:
        raise KgError("--tree draws the whole hierarchy. Leave out the name, or --tree.")
    with workspace_of(context).graph() as graph:
        if tree:
            print(*Types(graph).tree(), sep="\n")
        else:
            print_rows(*(all_types(graph) if name is None else entity_types(graph, name)), format)


@app.command(rich_help_panel=_PANEL)
def members(
    context: typer.Context,
    type_name: options.TypeName,
    *,
    direct: Annotated[bool, typer.Option("--direct", help="Leave out subtypes' members.")] = False,
    source: Annotated[options.EdgeSource | None, typer.Option(case_sensitive=False)] = None,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """List the entities of a type and of its subtypes."""
    from kg.pipelines.explore.listing import type_members

    with workspace_of(context).graph() as graph:
        print_rows(*type_members(graph, type_name, direct=direct, source=source), format)


@app.command(rich_help_panel=_PANEL)
def explain(
    context: typer.Context,
    entity: options.EntityName,
    type_name: Annotated[
        str | None, typer.Argument(metavar="[TYPE]", help="Weigh the evidence for this type.")
    ] = None,
    *,
    top: Annotated[int, typer.Option(min=1, help="How many pieces of evidence to show.")] = 10,
    run: options.RunName = None,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Say why an entity has its types and not others, quoting its page."""
    from kg.cli.explanations import print_explanation, print_reasons
    from kg.pipelines.typing.explain import explain_entity
    from kg.pipelines.typing.opened import OpenRuns

    with (workspace := workspace_of(context)).graph() as graph:
        found = explain_entity(graph, OpenRuns(workspace.home), entity, type_name, run=run, top=top)
    if isinstance(found, list):
        print_reasons(entity, found, format)
    else:
        print_explanation(found, format)


@app.command(rich_help_panel=_PANEL)
def query(
    context: typer.Context,
    cypher: Annotated[str, typer.Argument(help="A Cypher query that only reads.")],
    *,
    parameters: Annotated[
        list[str] | None,
        typer.Option(
            "--param", metavar="NAME=TEXT", help="A parameter; NAME:=JSON for any other type."
        ),
    ] = None,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Run a read-only Cypher query."""
    from kg.pipelines.explore.listing import query_result

    values = dict(map(_parameter, parameters or []))
    with workspace_of(context).graph() as graph, query_result(graph, cypher, values) as table:
        print_rows(*table, format)


def _parameter(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise KgError(f"--param {text}: write it as NAME=TEXT or NAME:=JSON.")
    try:
        return (name[:-1], json.loads(value)) if name.endswith(":") else (name, value)
    except (ValueError, RecursionError) as error:
        raise KgError(f"--param {name}= must be followed by JSON.") from error

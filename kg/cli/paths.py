"""`kg walks` and `kg paths`."""

from enum import StrEnum
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import Format, print_rows
from kg.core.progress import say
from kg.core.table import Table
from kg.core.terminal import one_line
from kg.settings import FANOUT

app = typer.Typer()
_PANEL = "Explore"


class Metapath(StrEnum):
    EVAVE = "EVAVE"
    EVATAVE = "EVATAVE"


@app.command(rich_help_panel=_PANEL)
def walks(
    context: typer.Context,
    entity: Annotated[
        str | None, typer.Argument(help="Where to start. By default, anywhere.")
    ] = None,
    *,
    metapath: Annotated[
        Metapath | None, typer.Option(case_sensitive=False, help="Only this.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="Walks a metapath.")] = 5,
    length: Annotated[
        int | None, typer.Option(min=1, max=10_000, help="In edges. By default, one round.")
    ] = None,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Print random metapath walks, straight from Cypher."""
    from kg.pipelines.explore.paths import find_walks

    with workspace_of(context).graph() as graph:
        found = find_walks(graph, entity, metapath, count=count, length=length)
    _print_paths(found, format, "No walk starts there: it takes a page with facts.")


@app.command(rich_help_panel=_PANEL)
def paths(
    context: typer.Context,
    entity: options.EntityName,
    type_name: options.TypeName,
    *,
    scheme: Annotated[int | None, typer.Option(min=1, max=2, help="Only this scheme.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="Paths a scheme.")] = 20,
    fanout: Annotated[
        int, typer.Option(min=1, max=1000, help="The most neighbours to follow from a hub.")
    ] = FANOUT,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Print the scheme-1 and scheme-2 paths from an entity to a type, straight from Cypher."""
    from kg.pipelines.explore.paths import find_paths

    with workspace_of(context).graph() as graph:
        found = find_paths(graph, entity, type_name, scheme, limit=limit, fanout=fanout)
    _print_paths(found, format, "No such path joins them.")


def _print_paths(found: Table, format: Format, if_none: str) -> None:
    if not found.rows:
        say(if_none)
    if format is Format.TABLE:
        for label, names, _ in found.rows:
            print(one_line(f"{label}  {' - '.join(names)}"))
    else:
        print_rows(*found, format)

"""`kg walks` and `kg paths`."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import Format, one_line, print_rows
from kg.core.progress import say
from kg.cypher.schema import require_state
from kg.pipelines.explore.sampling import Trail, metapath_walks, random_starts, scheme_paths

app = typer.Typer()
_PANEL = "Explore"
_FANOUT = 8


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
    from kg.pipelines.explore.lookup import find_entity

    with workspace_of(context).graph() as graph:
        require_state(graph)
        starts = [find_entity(graph, entity).id] * count if entity else random_starts(graph, count)
        found = [
            (path.value, walk)
            for path in ([metapath] if metapath else Metapath)
            for walk in metapath_walks(graph, path, starts, length or len(path) - 1)
            if len(walk.ids) > 1
        ]
    _print_trails("metapath", found, format, "No walk starts there: it takes a page with facts.")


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
    ] = _FANOUT,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Print the scheme-1 and scheme-2 paths from an entity to a type, straight from Cypher."""
    from kg.pipelines.explore.lookup import Types, find_entity

    with workspace_of(context).graph() as graph:
        pair = (find_entity(graph, entity).id, Types(graph).find(type_name).id)
        found = [
            (number, path)
            for number in ([scheme] if scheme else [1, 2])
            for path in scheme_paths(graph, number, [pair], limit=limit, fanout=fanout)
        ]
    _print_trails("scheme", found, format, "No such path joins them.")


def _print_trails(kind: str, trails: list[tuple[Any, Trail]], format: Format, if_none: str) -> None:
    if not trails:
        say(if_none)
    if format is Format.TABLE:
        for label, trail in trails:
            print(one_line(f"{label}  {' - '.join(trail.names)}"))
    else:
        print_rows([kind, "names", "ids"], ([label, t.names, t.ids] for label, t in trails), format)

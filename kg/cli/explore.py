"""`kg browse`, `kg search`, `kg similar` and `kg report`."""

import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.files import replacing
from kg.core.output import Format, print_rows
from kg.core.progress import say
from kg.workspace.server.local import USER

app = typer.Typer()
_PANEL = "Explore"
Limit = Annotated[int, typer.Option(min=1, max=10_000, help="How many to show.")]


@app.command(rich_help_panel=_PANEL)
def browse(
    context: typer.Context,
    *,
    launch: Annotated[bool, typer.Option("--open/--no-open", help="Start a web browser.")] = True,
    save: Annotated[
        Path | None,
        typer.Option(help="Only write the style and guide to this folder, for another server."),
    ] = None,
) -> None:
    """Open Neo4j Browser on the graph, with kg's style and a guide of queries."""
    from kg.browser.guide import GUIDE, guide_page
    from kg.browser.style import grass

    workspace = workspace_of(context)
    if save:
        for name, content in (("kg.grass", grass()), (GUIDE, guide_page())):
            with replacing(save / name) as partial:
                partial.write_text(content, encoding="utf-8")
        say(f"Wrote the style and the guide to {save}. Drop the .grass file on Browser's window.")
        return
    if workspace.uri:
        raise KgError(
            "`kg browse` opens the local server. For another one's Browser, give --save FOLDER."
        )
    with workspace.graph():
        running = workspace.server.status()
    if not running or not running.browser:
        raise KgError(
            f"Browser's jar is not installed. Run `{workspace.command('db stop')}`, and try again."
        )
    address = f"{running.browser}?{urlencode({'dbms': running.uri.replace('//', f'//{USER}@')})}"
    print(address)
    say(f"Log in as {USER}, with the password in {workspace.server.password_file}")
    if launch:
        webbrowser.open(address)


@app.command(rich_help_panel=_PANEL)
def search(
    context: typer.Context,
    words: Annotated[
        list[str], typer.Argument(help="All must occur. They are never query syntax.")
    ],
    *,
    limit: Limit = 20,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Find entities by the words of their names, aliases and abstracts."""
    from kg.pipelines.explore.listing import search_results

    with workspace_of(context).graph() as graph:
        table = search_results(graph, " ".join(words), limit)
    print_rows(*table, format)


@app.command(rich_help_panel=_PANEL)
def similar(
    context: typer.Context,
    entity: options.EntityName,
    *,
    limit: Limit = 10,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """List the entities whose embeddings are nearest to this one's."""
    from kg.pipelines.explore.listing import similar_results

    workspace = workspace_of(context)
    with workspace.graph_to_change() as graph:
        table = similar_results(graph, workspace.home, entity, limit)
    print_rows(*table, format)


@app.command(rich_help_panel="Judge")
def report(
    context: typer.Context,
    *,
    output: Annotated[Path, typer.Option("--output", "-o")] = Path("report.html"),
    run: options.RunName = None,
) -> None:
    """Write one HTML file, which works offline, on the graph's types and how good they are."""
    from kg.pipelines.explore.report import write_report

    write_report(workspace_of(context), output, run)

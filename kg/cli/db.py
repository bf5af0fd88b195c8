"""`kg db`: the local Neo4j server."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.progress import say
from kg.workspace.server.local import USER, LocalServer, Running

if TYPE_CHECKING:
    from kg.workspace.workspace import Workspace

app = typer.Typer(
    help="Start, stop, back up or restore the local Neo4j server.", no_args_is_help=True
)


@app.command()
def start(context: typer.Context) -> None:
    """Start the server, after downloading Neo4j if this is the first time."""
    server = _local(context).server
    running, _ = server.start()
    _describe(server, running)


@app.command()
def stop(context: typer.Context) -> None:
    """Stop the server. Its data stays."""
    workspace = workspace_of(context)
    stopped = workspace.server.stop()
    print("Neo4j is stopped." if stopped else f"Neo4j is not running in {workspace.home.path}.")


@app.command()
def status(context: typer.Context) -> None:
    """Show the server's addresses. Exits with 3 if it is not running."""
    workspace = workspace_of(context)
    running = workspace.server.status()
    if running is None:
        print(f"Neo4j is not running. Start it with `{workspace.command('db start')}`.")
        raise typer.Exit(3)
    _describe(workspace.server, running)


@app.command()
def backup(
    context: typer.Context, file: Annotated[Path, typer.Argument(help="The file to write.")]
) -> None:
    """Save the graph, its reviews and the models in one file. The server pauses meanwhile."""
    from kg.pipelines.graph.backup import back_up

    back_up(_local(context), file)
    say(f"Wrote {file}")


@app.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A file from `kg db backup`.")],
    *,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the home's graph and models.")
    ] = False,
) -> None:
    """Bring back a graph with its reviews and models."""
    from kg.pipelines.graph.backup import restore as restore_home

    restore_home(_local(context), file, force=force)
    say(f"Restored {file}")


def _local(context: typer.Context) -> "Workspace":
    if (workspace := workspace_of(context)).uri:
        raise KgError(
            f"`kg db {context.info_name}` is for the local server. "
            "Leave out --uri and KG_NEO4J_URI."
        )
    return workspace


def _describe(server: LocalServer, running: Running) -> None:
    print(f"Neo4j is running (pid {running.pid}).")
    print(f"Bolt      {running.uri}")
    print(f"Browser   {running.browser or 'not installed; the next start tries again'}")
    print(f"User      {USER}")
    print(f"Password  in {server.password_file}")

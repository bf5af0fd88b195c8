"""`kg db`: the local Neo4j server."""

import typer

from cypher.errors import KgError
from kg.commands.options import workspace_of
from kg.server.local import USER, LocalServer, Running
from kg.workspace import Workspace

app = typer.Typer(help="Start, stop or find the local Neo4j server.", no_args_is_help=True)


@app.command()
def start(context: typer.Context) -> None:
    """Start the server, after downloading Neo4j if this is the first time."""
    server = _local(workspace_of(context))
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


def _local(workspace: Workspace) -> LocalServer:
    if workspace.uri:
        raise KgError("`kg db start` runs the local server. Leave out --uri and KG_NEO4J_URI.")
    return workspace.server


def _describe(server: LocalServer, running: Running) -> None:
    print(f"Neo4j is running (pid {running.pid}).")
    print(f"Bolt      {running.uri}")
    print(f"Browser   {running.browser or 'not installed; the next start tries again'}")
    print(f"User      {USER}")
    print(f"Password  in {server.password_file}")

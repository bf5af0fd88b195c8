"""What a finished build shows, and where to go from there."""

from cypher.graph import Graph
from cypher.library import query_text, without_comments
from kg.output import print_rows
from kg.server.local import USER
from kg.workspace import Workspace


def show_inferred(graph: Graph, workspace: Workspace) -> None:
    if rows := list(graph.read("lookup/inferred")):
        print_rows(["entity", "inferred type", "confidence"], rows)
        print(f"\nA query to try:\n  {without_comments(query_text('lookup/first_look'))}\n")
    running = None if workspace.uri else workspace.server.status()
    if running and running.browser:
        password_file = workspace.server.password_file
        print(f"Neo4j Browser: {running.browser}")
        print(f"  Connect to {running.uri} as {USER}, with the password in {password_file}")

"""What a finished build shows, and where to go from there."""

from kg.core.output import print_rows
from kg.cypher.graph import Graph
from kg.cypher.library import query_text, without_comments
from kg.workspace.workspace import Workspace


def show_inferred(graph: Graph, workspace: Workspace) -> None:
    if rows := list(graph.read("lookup/inferred")):
        print_rows(["entity", "inferred type", "confidence"], rows)
        print(f"\nA query to try:\n  {without_comments(query_text('lookup/first_look'))}\n")
    if not workspace.uri:
        print(f"To explore it in Neo4j Browser:\n  {workspace.command('browse')}")

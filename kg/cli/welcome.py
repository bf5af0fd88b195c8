"""What a finished build shows, and where to go from there."""

from kg.core.output import Format, print_report, print_rows
from kg.cypher.library import query_text, without_comments
from kg.pipelines.typing.build import Built
from kg.workspace.workspace import Workspace

_REFUSED_SHOWN = 6


def show_built(built: Built, workspace: Workspace) -> None:
    covered = built.predicted.coverage
    assert covered
    typed, fine = (n / max(covered.pages, 1) for n in (covered.typed.pages, covered.typed.fine))
    print(f"{typed:.1%} of the {covered.pages:,} pages have a type, and {fine:.1%} a fine one.\n")
    if covered.roots:
        print_report({"roots": covered.rows()[:-1]}, Format.TABLE)
        print()
    if built.refused:
        print("The candidates that were most often refused:")
        print_report({"refused": built.refused[:_REFUSED_SHOWN]}, Format.TABLE)
        print()
    if built.predicted.examples:
        print_rows(["entity", "inferred type", "confidence"], built.predicted.examples)
        print(f"\nA query to try:\n  {without_comments(query_text('lookup/first_look'))}\n")
    if not workspace.uri:
        print(f"To explore it in Neo4j Browser:\n  {workspace.command('browse')}")

"""Commands that read sources, and keep the graph in step with them."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cypher.errors import KgError
from cypher.schema import require_state
from ingest.record import to_record
from kg.commands import options
from kg.commands.options import workspace_of
from kg.output import Format, print_rows

app = typer.Typer()
_PANEL = "Sources"


@app.command(rich_help_panel=_PANEL)
def ingest(
    context: typer.Context,
    sources: options.Sources,
    *,
    format: options.SourceFormat = None,
    encoding: options.Encoding = None,
    title_column: options.TitleColumn = None,
    strict: options.Strict = False,
    ontology: options.OntologyFile = None,
) -> None:
    """Load pages into the graph. A page that is already there is brought up to date."""
    from ingest.ontology import read_ontology
    from kg.pipelines.load import Reading, ingest_sources, require_sources

    workspace = workspace_of(context)
    require_sources(sources)
    reading = Reading(format=format, encoding=encoding, title_column=title_column, strict=strict)
    own = read_ontology(ontology) if ontology else None
    with workspace.graph_to_change() as graph:
        ingest_sources(graph, workspace.home, sources, reading, own)


@app.command(rich_help_panel=_PANEL)
def parse(
    sources: options.Sources,
    *,
    format: options.SourceFormat = None,
    encoding: options.Encoding = None,
    title_column: options.TitleColumn = None,
    strict: options.Strict = False,
) -> None:
    """Print pages as JSON Lines records. Needs no database."""
    from kg.pipelines.load import Reading, require_sources

    require_sources(sources)
    reading = Reading(format=format, encoding=encoding, title_column=title_column, strict=strict)
    for source in sources:
        for item in reading.items(source, rejects_file=None):
            print(json.dumps(to_record(item), ensure_ascii=False))


@app.command(rich_help_panel=_PANEL)
def sources(context: typer.Context, *, format: options.OutputFormat = Format.TABLE) -> None:
    """List the sources that the graph was loaded from."""
    with workspace_of(context).graph() as graph:
        require_state(graph)
        print_rows(["source", "pages", "redirects"], graph.read("load/sources"), format)


@app.command(rich_help_panel=_PANEL)
def remove(
    context: typer.Context,
    source: Annotated[Path, typer.Argument(help="A source, as `kg sources` lists it.")],
) -> None:
    """Take a source's pages out of the graph. The source itself is not touched."""
    from kg.pipelines.load import forget_source

    with workspace_of(context).graph_to_change() as graph:
        forget_source(graph, source)


@app.command(rich_help_panel=_PANEL)
def ontology(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="YAML with subtypes and synonyms.")] = None,
    *,
    clear: Annotated[bool, typer.Option("--clear", help="Drop the graph's ontology.")] = False,
) -> None:
    """Give the graph your own subtypes and synonyms, in place of any given before."""
    from ingest.ontology import Ontology, read_ontology
    from kg.pipelines.load import set_ontology

    if (file is None) != clear:
        raise KgError("Give either an ontology file or --clear.")
    own = read_ontology(file) if file else Ontology()
    with workspace_of(context).graph_to_change() as graph:
        set_ontology(graph, own)

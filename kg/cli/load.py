"""Commands that read sources, and keep the graph in step with them."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.output import Format, print_rows, save_json_lines
from kg.ingest.read_options import ReadOptions

app = typer.Typer()
_PANEL = "Sources"
Force = Annotated[
    bool, typer.Option("--force", help="Also delete what was added in Cypher to whatever goes.")
]


@app.command(rich_help_panel=_PANEL)
@options.reads_sources
def ingest(
    context: typer.Context,
    sources: options.Sources,
    *,
    read_options: ReadOptions,
    sync: Annotated[
        bool, typer.Option("--sync", help="Also drop the records that have left the source.")
    ] = False,
    name: Annotated[
        str | None, typer.Option(help="Call the source this, instead of by its path.")
    ] = None,
    force: Force = False,
    ontology: options.OntologyFile = None,
    ray: options.RayAddress = None,
) -> None:
    """Load pages into the graph. A page that is already there is brought up to date."""
    from kg.core.ray_workers import ray_workers
    from kg.ingest.labels.ontology import read_ontology
    from kg.pipelines.graph.load import Loading, ingest_sources
    from kg.pipelines.graph.reading import Reading, require_sources

    require_sources(sources)
    own = read_ontology(ontology) if ontology else None
    with ray_workers(ray) as cluster:
        reading = Reading.of(read_options, cluster)
        loading = Loading(sync=sync, force=force, name=name)
        ingest_sources(workspace_of(context), sources, reading, own, loading)


@app.command(rich_help_panel=_PANEL)
@options.reads_sources
def parse(
    sources: options.Sources,
    *,
    read_options: ReadOptions,
    ray: options.RayAddress = None,
) -> None:
    """Print pages as JSON Lines records. Needs no database."""
    from kg.core.ray_workers import ray_workers
    from kg.pipelines.graph.reading import Reading, require_sources

    require_sources(sources)
    with ray_workers(ray) as cluster:
        save_json_lines(None, Reading.of(read_options, cluster).records(sources))


@app.command(rich_help_panel=_PANEL)
def sources(context: typer.Context, *, format: options.OutputFormat = Format.TABLE) -> None:
    """List the sources that the graph was loaded from."""
    from kg.pipelines.explore.listing import list_sources

    with workspace_of(context).graph() as graph:
        print_rows(*list_sources(graph), format)


@app.command(rich_help_panel=_PANEL)
def remove(
    context: typer.Context,
    source: Annotated[Path, typer.Argument(help="A source, as `kg sources` lists it.")],
    *,
    force: Force = False,
) -> None:
    """Take a source's pages out of the graph. The source itself is not touched."""
    from kg.pipelines.graph.load import forget_source

    workspace = workspace_of(context)
    with workspace.graph_to_change() as graph:
        forget_source(graph, workspace.home, source, force=force)


@app.command(rich_help_panel=_PANEL)
def ontology(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="YAML with subtypes and synonyms.")] = None,
    *,
    clear: Annotated[bool, typer.Option("--clear", help="Drop the graph's ontology.")] = False,
) -> None:
    """Give the graph your own subtypes and synonyms, in place of any given before."""
    from kg.ingest.labels.ontology import Ontology, read_ontology
    from kg.pipelines.graph.load import set_ontology

    if (file is None) != clear:
        raise KgError("Give either an ontology file or --clear.")
    own = read_ontology(file) if file else Ontology()
    workspace = workspace_of(context)
    with workspace.graph_to_change() as graph:
        set_ontology(graph, workspace.home, own)


@app.command(rich_help_panel=_PANEL)
def sample(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("sample"),
) -> None:
    """Copy the bundled sample pages and text into a folder, to try kg on."""
    contents = {
        folder / file.name: file.read_bytes() for file in files("kg").joinpath("sample").iterdir()
    }
    for path, content in contents.items():
        if path.exists() and path.read_bytes() != content:
            raise KgError(f"{path} is in the way. Give another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        path.write_bytes(content)
        print(path)

"""`kg build`, and its stages after ingest."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options
from kg.cli.load import Force
from kg.cli.options import workspace_of
from kg.core.output import save_tsv
from kg.ingest.read_options import ReadOptions
from kg.model.settings import DEFAULT_PRECISION, ModelName, Signal
from kg.settings import Preset, Sampler, Taxonomy, embed_recipe, training_settings

app = typer.Typer()
_PANEL = "Typing"
_PATH_CNN = "Path-CNN"


def _rate(value: float | None) -> float | None:
    return value if value is None else options.share(value)


def _device(name: str) -> str:
    return name.lower().replace("gpu", "cuda")


Model = Annotated[
    ModelName | None,
    typer.Option(case_sensitive=False, help="By default stacked, or path-cnn with --preset paper."),
]
Device = Annotated[str, typer.Option(callback=_device, help="cpu, cuda, cuda:1 or mps.")]
SamplerName = Annotated[
    Sampler, typer.Option(case_sensitive=False, help="Where walks and paths are drawn.")
]


@app.command(rich_help_panel=_PANEL)
@options.reads_sources
def build(
    context: typer.Context,
    sources: options.Sources,
    *,
    model: Model = None,
    precision: options.Precision = DEFAULT_PRECISION,
    preset: options.PresetName = Preset.AUTO,
    seed: options.Seed = 0,
    device: Device = "cpu",
    sampler: SamplerName = Sampler.SNAPSHOT,
    taxonomy: Annotated[
        Taxonomy | None,
        typer.Option(
            case_sensitive=False,
            help="none leaves out the bundled taxonomy, and the types that are read from prose. "
            "The graph keeps the choice.",
        ),
    ] = None,
    read_options: ReadOptions,
    force: Force = False,
    ontology: options.OntologyFile = None,
    ray: options.RayAddress = None,
) -> None:
    """Load pages, learn their types and write the inferred IS_A edges: the whole job."""
    from kg.cli.welcome import show_built
    from kg.core.ray_workers import ray_workers
    from kg.core.workers import in_this_process
    from kg.ingest.labels.ontology import read_ontology
    from kg.nn.devices import require_device
    from kg.pipelines.graph.reading import Reading, require_sources
    from kg.pipelines.typing.build import Build, build_graph
    from kg.pipelines.typing.train import Training

    require_sources(sources)
    require_device(device)
    own = read_ontology(ontology) if ontology else None
    training = Training(
        settings=training_settings(preset, model=model, seed=seed),
        recipe=embed_recipe(preset, seed, sampler),
        device=device,
        insist_on_recipe=True,
    )
    with ray_workers(ray) as cluster:
        reading = Reading.of(read_options, cluster)
        job = Build(
            sources=sources,
            reading=reading,
            ontology=own,
            training=training,
            precision=precision,
            force=force,
            taxonomy=None if taxonomy is None else taxonomy is Taxonomy.BUNDLED,
            tag_test=preset is Preset.PAPER,
            scoring_workers=cluster or in_this_process,
        )
        built = build_graph(workspace_of(context), job)
    show_built(built, workspace_of(context))


@app.command(rich_help_panel=_PANEL)
def embed(
    context: typer.Context,
    *,
    preset: options.PresetName = Preset.AUTO,
    seed: options.Seed = 0,
    device: Device = "cpu",
    sampler: SamplerName = Sampler.SNAPSHOT,
    dimensions: Annotated[int | None, typer.Option(min=1, max=2048)] = None,
    walks: Annotated[
        int | None, typer.Option(min=1, max=1000, help="From each entity, for each metapath.")
    ] = None,
    walk_length: Annotated[int | None, typer.Option(min=1, max=2000, help="In edges.")] = None,
) -> None:
    """Train metapath2vec. `kg train` then keeps to these settings."""
    from kg.nn.devices import require_device
    from kg.pipelines.typing.embed import embed_graph
    from kg.pipelines.typing.train import settled_snapshot

    workspace = workspace_of(context)
    require_device(device)
    chosen = {"dimensions": dimensions, "walks_per_node": walks, "walk_length": walk_length}
    recipe = embed_recipe(preset, seed, sampler, **chosen)
    with workspace.graph_to_change() as graph:
        snapshot = settled_snapshot(graph, workspace.home)
        embed_graph(graph, snapshot, workspace.home, recipe, device=device, chosen=True)


@app.command(rich_help_panel=_PANEL)
def train(
    context: typer.Context,
    *,
    model: Model = None,
    preset: options.PresetName = Preset.AUTO,
    seed: options.Seed = 0,
    device: Device = "cpu",
    sampler: SamplerName = Sampler.SNAPSHOT,
    shortlist: Annotated[
        int | None, typer.Option(min=1, help="How many types to score for a page. By default, 128.")
    ] = None,
    without: Annotated[
        list[Signal] | None, typer.Option(help="Evidence for the stacked model to leave out.")
    ] = None,
    paths: Annotated[
        int | None,
        typer.Option(min=1, max=2000, help="Scheme paths a pair.", rich_help_panel=_PATH_CNN),
    ] = None,
    typed_paths: Annotated[
        bool | None,
        typer.Option(
            "--typed-paths/--no-typed-paths",
            help="Add paths through typed entities.",
            rich_help_panel=_PATH_CNN,
        ),
    ] = None,
    sibling_negatives: Annotated[
        bool | None,
        typer.Option(
            "--sibling-negatives/--no-sibling-negatives",
            help="Add look-alike types as negatives.",
            rich_help_panel=_PATH_CNN,
        ),
    ] = None,
    rate: Annotated[
        float | None, typer.Option(callback=_rate, help="Adam's.", rich_help_panel=_PATH_CNN)
    ] = None,
    batch: Annotated[int | None, typer.Option(min=1, rich_help_panel=_PATH_CNN)] = None,
    epochs: Annotated[int | None, typer.Option(min=1, max=1000, rich_help_panel=_PATH_CNN)] = None,
) -> None:
    """Learn types from the typed pages, and save the run. Embeds first if need be."""
    from kg.nn.devices import require_device
    from kg.pipelines.typing.train import Training, embeddings_for, settled_snapshot, train_run

    workspace = workspace_of(context)
    require_device(device)
    settings = training_settings(
        preset,
        model=model,
        seed=seed,
        shortlist=shortlist,
        without=without or None,
        paths=paths,
        typed_paths=typed_paths,
        sibling_negatives=sibling_negatives,
        rate=rate,
        batch=batch,
        epochs=epochs,
    )
    training = Training(
        settings=settings, recipe=embed_recipe(preset, seed, sampler), device=device
    )
    with workspace.graph_to_change() as graph:
        snapshot = settled_snapshot(graph, workspace.home)
        embedded = embeddings_for(graph, snapshot, workspace.home, training)
        train_run(graph, snapshot, workspace.home, training, embedded)


@app.command(rich_help_panel=_PANEL)
def predict(
    context: typer.Context,
    *,
    precision: options.Precision = DEFAULT_PRECISION,
    top: Annotated[
        int | None,
        typer.Option(
            min=1, help="List each entity's best types as TSV, and leave the graph alone."
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file for --top, which is then 10.")
    ] = None,
    run: options.RunName = None,
    device: Device = "cpu",
    ray: options.RayAddress = None,
) -> None:
    """Replace the predicted IS_A edges. Pages loaded since training are typed too."""
    from kg.core.ray_workers import ray_workers
    from kg.core.workers import in_this_process
    from kg.nn.devices import require_device
    from kg.pipelines.typing.predict import write_predictions
    from kg.pipelines.typing.ranking import rank_graph
    from kg.pipelines.typing.scoring import Scorer
    from kg.pipelines.typing.train import settled_snapshot
    from kg.pipelines.typing.upgrade import open_run
    from kg.workspace.runs import find_run
    from kg.workspace.snapshots import current_snapshot

    workspace = workspace_of(context)
    require_device(device)
    home, folder = workspace.home, find_run(workspace.home, run)
    with ray_workers(ray) as cluster:
        workers = cluster or in_this_process
        if top or output:
            with workspace.graph() as graph:
                snapshot = current_snapshot(graph, home)
                rows = rank_graph(
                    graph,
                    open_run(graph, snapshot, home, folder),
                    snapshot,
                    top or 10,
                    device,
                    workers,
                )
            save_tsv(output, ["entity", "type", "confidence"], rows)
            return
        with workspace.graph_to_change() as graph:
            snapshot = settled_snapshot(graph, home)
            scorer = Scorer(open_run(graph, snapshot, home, folder), snapshot, device, workers)
            write_predictions(graph, home, scorer, precision)

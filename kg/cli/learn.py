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
    from kg.ingest.labels.ontology import read_ontology
    from kg.pipelines.typing.stages import all_stages

    built = all_stages(
        workspace_of(context),
        sources,
        read_options=read_options,
        ontology=read_ontology(ontology) if ontology else None,
        model=model,
        precision=precision,
        preset=preset,
        seed=seed,
        device=device,
        sampler=sampler,
        taxonomy=taxonomy,
        force=force,
        ray=ray,
    )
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
    from kg.pipelines.typing.stages import embed_stage

    chosen = {"dimensions": dimensions, "walks_per_node": walks, "walk_length": walk_length}
    embed_stage(workspace_of(context), embed_recipe(preset, seed, sampler, **chosen), device)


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
    from kg.pipelines.typing.stages import train_stage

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
    train_stage(workspace_of(context), settings, embed_recipe(preset, seed, sampler), device)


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
    new: Annotated[
        bool, typer.Option("--new", help="Type only the pages added since the last prediction.")
    ] = False,
    run: options.RunName = None,
    device: Device = "cpu",
    ray: options.RayAddress = None,
) -> None:
    """Replace the predicted IS_A edges. Pages loaded since training are typed too."""
    from kg.pipelines.typing.stages import predict_stage, ranking

    workspace = workspace_of(context)
    if new and (top or output):
        raise typer.BadParameter(
            "--top and --output rank every page, so they do not go with --new."
        )
    if top or output:
        with ranking(workspace, top or 10, run=run, device=device, ray=ray) as table:
            save_tsv(output, *table)
    else:
        predict_stage(workspace, precision, run=run, device=device, ray=ray, new=new)

"""The typing stages as a user asks for them: each opens the graph, and finds its run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kg.core.progress import warn
from kg.core.ray_workers import ray_workers
from kg.core.table import Table
from kg.ingest.labels.ontology import Ontology
from kg.ingest.read_options import ReadOptions
from kg.ingest.sources import Source
from kg.model.settings import ModelName, TrainSettings
from kg.nn.devices import require_device
from kg.pipelines.graph.reading import Reading, require_sources
from kg.pipelines.typing.build import Build, Built, build_graph
from kg.pipelines.typing.embed import Embedded, embed_graph
from kg.pipelines.typing.judge import evaluate_on_gold
from kg.pipelines.typing.new_pages import predict_new_pages
from kg.pipelines.typing.predict import Predicted, write_predictions
from kg.pipelines.typing.ranking import rank_graph
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.train import Training, embeddings_for, settled_snapshot, train_run
from kg.pipelines.typing.upgrade import open_run
from kg.settings import EmbedRecipe, Preset, Sampler, Taxonomy, embed_recipe, training_settings
from kg.workspace.runs import Run, find_run, read_metrics
from kg.workspace.snapshots import current_snapshot
from kg.workspace.workspace import Workspace

RANKING_COLUMNS = ("entity", "type", "confidence")


def all_stages(
    workspace: Workspace,
    sources: Sequence[Source],
    *,
    read_options: ReadOptions,
    ontology: Ontology | None,
    model: ModelName | None,
    precision: float,
    preset: Preset,
    seed: int,
    device: str,
    sampler: Sampler,
    taxonomy: Taxonomy | None,
    force: bool,
    ray: str | None,
    name: str | None = None,
) -> Built:
    require_sources(sources)
    require_device(device)
    training = Training(
        settings=training_settings(preset, model=model, seed=seed),
        recipe=embed_recipe(preset, seed, sampler),
        device=device,
        insist_on_recipe=True,
    )
    with ray_workers(ray) as cluster:
        job = Build(
            sources=sources,
            reading=Reading.of(read_options, cluster),
            ontology=ontology,
            training=training,
            precision=precision,
            force=force,
            name=name,
            taxonomy=None if taxonomy is None else taxonomy is Taxonomy.BUNDLED,
            tag_test=preset is Preset.PAPER,
            cluster=cluster,
        )
        return build_graph(workspace, job)


def embed_stage(workspace: Workspace, recipe: EmbedRecipe, device: str) -> Embedded:
    require_device(device)
    with workspace.graph_to_change() as graph:
        snapshot = settled_snapshot(graph, workspace.home)
        return embed_graph(graph, snapshot, workspace.home, recipe, device=device, chosen=True)


def train_stage(
    workspace: Workspace, settings: TrainSettings, recipe: EmbedRecipe, device: str
) -> Run:
    require_device(device)
    home, training = workspace.home, Training(settings=settings, recipe=recipe, device=device)
    with workspace.graph_to_change() as graph:
        snapshot = settled_snapshot(graph, home)
        embedded = embeddings_for(graph, snapshot, home, training)
        return train_run(graph, snapshot, home, training, embedded)


def predict_stage(
    workspace: Workspace,
    precision: float,
    *,
    run: str | None,
    device: str,
    ray: str | None,
    new: bool = False,
) -> Predicted:
    require_device(device)
    home, folder = workspace.home, find_run(workspace.home, run)
    with ray_workers(ray) as cluster, workspace.graph_to_change() as graph:
        if new and (predicted := predict_new_pages(graph, home, folder, precision)):
            return predicted
        snapshot = settled_snapshot(graph, home)
        opened = open_run(graph, snapshot, home, folder)
        scorer = Scorer(opened, snapshot, device, cluster)
        return write_predictions(graph, home, scorer, precision)


@contextmanager
def ranking(
    workspace: Workspace, top: int, *, run: str | None, device: str, ray: str | None
) -> Iterator[Table]:
    """Each entity's `top` types. They are scored as the rows are read."""
    require_device(device)
    home, folder = workspace.home, find_run(workspace.home, run)
    with ray_workers(ray) as cluster:
        with workspace.graph() as graph:
            snapshot = current_snapshot(graph, home)
            opened = open_run(graph, snapshot, home, folder)
            rows = rank_graph(graph, opened, snapshot, top, device, cluster)
        yield Table(RANKING_COLUMNS, rows)


def evaluate_run(workspace: Workspace, run: str | None, gold: Path | None) -> dict[str, Any]:
    """On the pages that were held out of its training, or else on the types in `gold`."""
    home, folder = workspace.home, find_run(workspace.home, run)
    if gold is None:
        metrics = read_metrics(folder)
        if "summary" not in metrics:
            warn("Too few pages have a type to hold some out. Use `kg review` instead.")
        return metrics
    with workspace.graph() as graph:
        snapshot = current_snapshot(graph, home)
        scorer = Scorer(open_run(graph, snapshot, home, folder), snapshot)
        return evaluate_on_gold(graph, scorer, gold)

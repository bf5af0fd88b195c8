"""Train the typing models on the graph, and save them as a run."""

from dataclasses import dataclass, replace
from typing import Any

from kg.core.memory import release_memory
from kg.core.progress import say
from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.derive.type_nodes import read_rules
from kg.derive.update import derive
from kg.embed.vectors import Embeddings
from kg.model.candidates.stated import KnownTypes
from kg.model.evaluation.summary import evaluate_pairs
from kg.model.interface import new_model
from kg.model.settings import ModelName, TrainSettings
from kg.model.trained import Trained, can_learn, learnable_types, new_task
from kg.pipelines.typing.embed import Embedded, current_embeddings
from kg.pipelines.typing.samplers import CypherPaths
from kg.pipelines.typing.verifying import train_verifier
from kg.settings import EmbedRecipe, Sampler
from kg.workspace.home import Home
from kg.workspace.runs import Run, new_run_name, save_run
from kg.workspace.snapshots import current_snapshot


@dataclass(frozen=True, kw_only=True)
class Training:
    settings: TrainSettings
    recipe: EmbedRecipe
    device: str = "cpu"
    # Embed by `recipe` even if `kg embed` was given another.
    insist_on_recipe: bool = False


def settled_snapshot(graph: Graph, home: Home) -> Snapshot:
    """For a command that holds the home's lock, and so may finish a load that was killed."""
    derive(graph, home.ledger)
    return current_snapshot(graph, home)


def known_types(graph: Graph, snapshot: Snapshot) -> KnownTypes:
    latest = {(row["entity"], row["type"]): row["right"] for row in graph.read("review/verdicts")}
    rejected: dict[str, list[str]] = {}
    for entity, type_ in (pair for pair, right in latest.items() if not right):
        rejected.setdefault(entity, []).append(type_)
    return KnownTypes(snapshot, rejected)


def reads_pages(graph: Graph, settings: TrainSettings) -> bool:
    """Whether types are also read from the pages' words. The published models stay as published."""
    return settings.model is ModelName.STACKED and read_rules(graph).taxonomy


def _learns_from_types(graph: Graph, snapshot: Snapshot, settings: TrainSettings) -> bool:
    if not (len(snapshot.entities) and reads_pages(graph, settings)):
        learnable_types(snapshot)  # refuses a graph with nothing to learn, before the wait
    return can_learn(snapshot)


def embeddings_for(
    graph: Graph, snapshot: Snapshot, home: Home, training: Training
) -> Embedded | None:
    settings = training.settings
    if not (_learns_from_types(graph, snapshot, settings) and new_model(settings).needs_vectors):
        return None
    device, insist = training.device, training.insist_on_recipe
    return current_embeddings(graph, snapshot, home, training.recipe, device=device, insist=insist)


def train_run(
    graph: Graph,
    snapshot: Snapshot,
    home: Home,
    training: Training,
    embedded: Embedded | None,
    name: str | None = None,
) -> Run:
    settings, recipe, device = training.settings, training.recipe, training.device
    run = Run(name=name or new_run_name(settings), revision=snapshot.revision, settings=settings)
    metrics: dict[str, Any] = {}
    if _learns_from_types(graph, snapshot, settings):
        embeddings = embedded.embeddings if embedded else None
        trained, metrics = _learn_from_types(graph, snapshot, training, embeddings)
        run = replace(run, trained=trained, embeddings=embeddings)
    if reads_pages(graph, settings):
        release_memory()
        verifier, deferral, verified, metrics["refused"] = train_verifier(
            known_types(graph, snapshot)
        )
        run = replace(run, verifier=verifier, deferral=deferral, verified=verified)
    details = {
        "sampler": recipe.sampler,
        "device": device,
        "embedding": embedded.recipe.model_dump(mode="json") if embedded else None,
        "reads_pages": run.verifier is not None,
    }
    say(f"The run is in {save_run(home, run, metrics, details)}")
    return run


def _learn_from_types(
    graph: Graph, snapshot: Snapshot, training: Training, embeddings: Embeddings | None
) -> tuple[Trained, dict[str, Any]]:
    settings, types = training.settings, learnable_types(snapshot)
    task = new_task(snapshot, types, embeddings, settings, training.device)
    if training.recipe.sampler is Sampler.CYPHER:
        task = replace(task, paths=CypherPaths(graph, snapshot, settings.fanout))
    say(f"Training {settings.model} on {len(task.typed):,} typed pages and {len(types):,} types.")
    trained, held_out = Trained.fit(task, settings)
    metrics = evaluate_pairs(held_out, task, task.labels, trained.evidence)
    say(f"Average precision on held-out pages: {metrics['summary']['average_precision']:.3f}.")
    return trained, metrics

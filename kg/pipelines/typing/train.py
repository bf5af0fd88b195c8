"""Train a typing model on the graph, and save it as a run."""

from dataclasses import dataclass, replace

from kg.core.progress import say
from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.derive.update import derive
from kg.model.evaluation.summary import evaluate_pairs
from kg.model.interface import new_model
from kg.model.settings import TrainSettings
from kg.model.trained import Trained, learnable_types, new_task
from kg.pipelines.typing.embed import Embedded, current_embeddings
from kg.pipelines.typing.samplers import CypherPaths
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


def embeddings_for(
    graph: Graph, snapshot: Snapshot, home: Home, training: Training
) -> Embedded | None:
    learnable_types(snapshot)  # refuses a graph with nothing to learn, before the wait
    if not new_model(training.settings).needs_vectors:
        return None
    device, insist = training.device, training.insist_on_recipe
    return current_embeddings(graph, snapshot, home, training.recipe, device=device, insist=insist)


def train_run(
    graph: Graph, snapshot: Snapshot, home: Home, training: Training, embedded: Embedded | None
) -> Run:
    settings, recipe, device = training.settings, training.recipe, training.device
    types = learnable_types(snapshot)
    embeddings = embedded.embeddings if embedded else None
    task = new_task(snapshot, types, embeddings, settings, device)
    if recipe.sampler is Sampler.CYPHER:
        task = replace(task, paths=CypherPaths(graph, snapshot, settings.fanout))
    say(f"Training {settings.model} on {len(task.typed):,} typed pages and {len(types):,} types.")
    trained, held_out = Trained.fit(task, settings)
    metrics = evaluate_pairs(held_out, task, task.labels, trained.evidence)
    run = Run(new_run_name(settings), snapshot.revision, trained, embeddings)
    details = {
        "sampler": recipe.sampler,
        "device": device,
        "embedding": embedded.recipe.model_dump(mode="json") if embedded else None,
    }
    folder = save_run(home, run, metrics, details)
    say(
        f"Average precision on held-out pages: {metrics['summary']['average_precision']:.3f}. "
        f"The run is in {folder}"
    )
    return run

"""Train the typing models on the graph, and save them as a run."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kg.core.progress import progress, say
from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.derive.type_nodes import read_rules
from kg.derive.update import derive
from kg.model.candidates.corpus_types import SURE
from kg.model.candidates.deferral import Deferral
from kg.model.candidates.finding import Finding
from kg.model.candidates.stated import KnownTypes, without_given
from kg.model.candidates.verifier import MOST_PAGES, Verifier
from kg.model.evaluation.summary import evaluate_pairs
from kg.model.interface import new_model
from kg.model.settings import ModelName, TrainSettings
from kg.model.trained import Trained, can_learn, learnable_types, new_task
from kg.pipelines.typing.embed import Embedded, current_embeddings
from kg.pipelines.typing.samplers import CypherPaths
from kg.settings import EmbedRecipe, Sampler
from kg.workspace.home import Home
from kg.workspace.runs import Run, new_run_name, save_run
from kg.workspace.snapshots import current_snapshot

_REFUSED_KEPT = 30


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
        types, embeddings = learnable_types(snapshot), embedded.embeddings if embedded else None
        task = new_task(snapshot, types, embeddings, settings, device)
        if recipe.sampler is Sampler.CYPHER:
            task = replace(task, paths=CypherPaths(graph, snapshot, settings.fanout))
        pages = len(task.typed)
        say(f"Training {settings.model} on {pages:,} typed pages and {len(types):,} types.")
        trained, held_out = Trained.fit(task, settings)
        metrics = evaluate_pairs(held_out, task, task.labels, trained.evidence)
        say(f"Average precision on held-out pages: {metrics['summary']['average_precision']:.3f}.")
        run = replace(run, trained=trained, embeddings=embeddings)
    if reads_pages(graph, settings):
        known = known_types(graph, snapshot)
        # Ids are hashes, so the first pages are a fair sample.
        sample = np.arange(min(len(snapshot.entities), MOST_PAGES))
        readings = list(progress(map(known.teach, sample.tolist()), "Reading pages", len(sample)))
        verifier = Verifier.fit(readings)
        found = verifier(list(map(without_given, readings)))
        run = replace(run, verifier=verifier, deferral=Deferral.of(known, sample, found))
        metrics["refused"] = _refused(found)
    details = {
        "sampler": recipe.sampler,
        "device": device,
        "embedding": embedded.recipe.model_dump(mode="json") if embedded else None,
        "reads_pages": run.verifier is not None,
    }
    say(f"The run is in {save_run(home, run, metrics, details)}")
    return run


def _refused(pages: list[list[Finding]]) -> list[dict[str, Any]]:
    """The candidates that are most often not believed, with the commonest reason for each."""
    reasons: dict[tuple[str, str], Counter[str]] = {}
    for finding in (finding for findings in pages for finding in findings):
        if finding.spelling and finding.confidence < SURE and not finding.is_root:
            counts = reasons.setdefault((finding.spelling, finding.source), Counter())
            counts[finding.doubt or "too little speaks for it"] += 1
    ranked = sorted(reasons.items(), key=lambda item: (-item[1].total(), item[0]))
    return [
        {
            "candidate": word,
            "found_in": source,
            "pages": why.total(),
            "why": why.most_common(1)[0][0],
        }
        for (word, source), why in ranked[:_REFUSED_KEPT]
        if why.total() > 1
    ]

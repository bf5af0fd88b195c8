"""Training the default model against one-vs-rest LinearSVC, and what its shortlist loses."""

import json
import time
from pathlib import Path

import numpy as np

from bench.homes import seconds
from bench.linear import fit_linear
from kg.core.snapshot import Snapshot
from kg.embed.metapath2vec import train_embeddings
from kg.embed.settings import EmbedSettings
from kg.embed.walks import SnapshotWalker
from kg.model.confidence.policy import accept
from kg.model.data.task import Task
from kg.model.settings import DEFAULT_PRECISION, TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task

_PAGES_SCORED_IN_FULL = 3000


def training_ratio(pages: Path, snapshot: Snapshot) -> dict[str, float]:
    """Both sides use all cores, and make their own features. Ours also embeds the graph."""
    with pages.open(encoding="utf-8") as lines:
        records = list(map(json.loads, lines))
    linear = seconds(fit_linear, records)
    started, settings = time.perf_counter(), TrainSettings()
    walker = SnapshotWalker(snapshot, 0)
    embeddings = train_embeddings(snapshot, walker, EmbedSettings(), seed=0, device="cpu")
    task = new_task(snapshot, learnable_types(snapshot), embeddings, settings)
    trained, _ = Trained.fit(task, settings)
    ours = time.perf_counter() - started
    return {
        "train_vs_linear": linear / ours,
        "train_seconds_kg": ours,
        "train_seconds_linear": linear,
        "shortlist_recall": shortlist_recall(trained, task),
    }


def shortlist_recall(trained: Trained, task: Task) -> float:
    """Of the edges that untyped pages get when every type is scored, the share on the shortlist."""
    pages = np.flatnonzero(~task.labels.typed)[:_PAGES_SCORED_IN_FULL]
    listed = Confidences(trained, task)(pages)
    unlimited = trained.model.settings.model_copy(update={"shortlist": len(task.types)})
    every = Confidences(Trained.restore(unlimited, trained.state()), task)(pages)
    accepted = every[accept(every, task.labels, trained.evidence, DEFAULT_PRECISION)]
    keys = (pairs.entities * len(task.types) + pairs.types for pairs in (accepted, listed))
    return float(np.isin(*keys).mean())

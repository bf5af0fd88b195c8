"""kg against bench/script.py: the whole build, training alone, and scoring alone."""

import subprocess
import sys
from collections import deque
from pathlib import Path
from statistics import mean

import numpy as np

import kg.embed.metapath2vec  # noqa: F401 (neither side's imports are timed in training)
from bench.homes import new_home, run_kg, seconds
from bench.script import label_tree, read_pages
from bench.speed.shortlist import shortlist_recall
from kg.model.settings import TrainSettings
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stages import train_stage
from kg.pipelines.typing.stating import Stating
from kg.pipelines.typing.train import known_types
from kg.settings import EmbedRecipe
from kg.workspace.runs import find_run, load_run
from kg.workspace.snapshots import current_snapshot
from kg.workspace.workspace import Workspace

_PAGES_SCORED = 50_000
_LEAST_KEPT = 0.3


def generated_ratios(pages: Path) -> dict[str, float]:
    script = _script_seconds(pages)
    with new_home() as workspace:
        ours = seconds(run_kg, workspace, "build", pages)
        scoring = _scoring(workspace, pages)
    return {
        "build_vs_script": script / ours,
        "build_seconds_kg": ours,
        "build_seconds_script": script,
    } | scoring


def real_ratios(sets: list[Path]) -> dict[str, float]:
    """Each folder has the pages.jsonl.gz of a typed set."""
    figures, builds, trainings = {}, [], []
    for folder in sets:
        pages = folder / "pages.jsonl.gz"
        times = {"build_seconds_script": _script_seconds(pages)}
        with new_home() as workspace:
            times["build_seconds_kg"] = seconds(run_kg, workspace, "build", pages)
            workspace.home.embeddings.unlink()
            training = (workspace, TrainSettings(), EmbedRecipe(), "cpu")
            times["train_seconds_kg"] = seconds(train_stage, *training)
        times["train_seconds_napkinxc"] = seconds(_train_label_tree, read_pages(pages))
        builds.append(times["build_seconds_script"] / times["build_seconds_kg"])
        trainings.append(times["train_seconds_napkinxc"] / times["train_seconds_kg"])
        figures |= {f"{name}_{folder.name}": taken for name, taken in times.items()}
    return {"build_vs_script_real": mean(builds), "train_vs_napkinxc": mean(trainings)} | figures


def _script_seconds(pages: Path) -> float:
    """From a file and a new home, as `kg build` starts."""
    with new_home() as workspace:
        command = [sys.executable, "-m", "bench.script", pages, workspace.home.path]
        return seconds(subprocess.check_call, command)


def _train_label_tree(records: list[dict]) -> None:
    with label_tree(records):
        pass


def _scoring(workspace: Workspace, pages: Path) -> dict[str, float]:
    """Untyped pages, features included. Our time is that of the model and of the verifier."""
    records = read_pages(pages)
    untyped = [page for page in records if not page["types"]][:_PAGES_SCORED]
    with label_tree(records) as tree:
        theirs = len(untyped) / seconds(deque, tree(untyped), 0)
    run = load_run(find_run(workspace.home, None))
    with workspace.graph() as graph:
        snapshot = current_snapshot(graph, workspace.home)
        scorer, stating = Scorer(run, snapshot), Stating(run, known_types(graph, snapshot))
    entities = np.flatnonzero(np.diff(snapshot.labels.indptr) == 0)[:_PAGES_SCORED]
    model = seconds(lambda: deque(scorer.blocks(entities, _LEAST_KEPT), 0))
    verifier = seconds(deque, stating.pages(entities), 0)
    return {
        "predict_vs_napkinxc": len(entities) / (model + verifier) / theirs,
        "predict_pages_a_second_kg": len(entities) / (model + verifier),
        "predict_pages_a_second_kg_without_verifier": len(entities) / model,
        "predict_pages_a_second_napkinxc": theirs,
        "shortlist_recall": shortlist_recall(run.supervised, scorer.task),
    }

"""`kg build`: every stage in turn, starting after the last one that a killed build finished."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from kg.core import ids
from kg.core.memory import release_memory
from kg.core.progress import say
from kg.core.workers import Workers
from kg.cypher.graph import Graph
from kg.cypher.schema import read_state
from kg.derive.type_nodes import Rules, read_rules, set_rules
from kg.ingest.labels.ontology import Ontology
from kg.ingest.read_options import ReadOptions
from kg.ingest.sources import Source
from kg.pipelines.graph.load import Loaded, Loading, finish_load, load_sources, source_name
from kg.pipelines.graph.reading import Reading
from kg.pipelines.typing.predict import Predicted, write_predictions
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.train import Training, embeddings_for, reads_pages, train_run
from kg.workspace.runs import matching_run, read_metrics
from kg.workspace.snapshots import current_snapshot
from kg.workspace.workspace import Workspace


@dataclass(frozen=True, kw_only=True)
class Build:
    sources: Sequence[Source]
    reading: Reading
    ontology: Ontology | None
    training: Training
    precision: float
    taxonomy: bool | None = None  # None keeps the graph's
    tag_test: bool = False
    force: bool = False
    name: str | None = None  # of the one source, instead of its path
    cluster: Workers | None


@dataclass(frozen=True)
class Built:
    predicted: Predicted
    refused: list[dict[str, Any]]  # the candidates that were most often not believed


def build_graph(workspace: Workspace, build: Build) -> Built:
    home, training = workspace.home, build.training
    with home.writing():
        fingerprint = _fingerprint(build)
        if resuming := fingerprint is not None and fingerprint == _unfinished_build(workspace):
            say("Resuming an interrupted build: its pages are already loaded.")
            loaded = Loaded(None, [])
        else:
            with _stage("load"):
                loaded = load_sources(
                    workspace,
                    build.sources,
                    build.reading,
                    Loading(force=build.force, name=build.name),
                )
        with workspace.graph() as graph:
            _mark(graph, None if loaded.failures else fingerprint)
            with _stage("derive"):
                taxonomy = read_rules(graph).taxonomy if build.taxonomy is None else build.taxonomy
                if not loaded.failures and set_rules(graph, Rules(taxonomy, build.tag_test)):
                    loaded = replace(loaded, changes=None)
                finish_load(graph, home, loaded, build.ontology)
            _mark(graph, fingerprint)
            with _stage("snapshot"):
                snapshot = current_snapshot(graph, home)
            wanted = {
                "training": training.settings.model_dump(mode="json"),
                "sampler": training.recipe.sampler,
                "embedding": training.recipe.model_dump(mode="json"),
                "reads_pages": reads_pages(graph, training.settings),
            }
            run = matching_run(home, snapshot, wanted) if resuming else None
            if not run:
                with _stage("embed"):
                    embedded = embeddings_for(graph, snapshot, home, training)
                with _stage("train"):
                    run = train_run(graph, snapshot, home, training, embedded)
            with _stage("predict"):
                scorer = Scorer(run, snapshot, training.device, build.cluster)
                predicted = write_predictions(graph, home, scorer, build.precision)
            _mark(graph, None)
            refused = read_metrics(home.runs / run.name).get("refused", [])
            return Built(predicted, refused)


@contextmanager
def _stage(name: str) -> Iterator[None]:
    started = time.monotonic()
    yield
    release_memory()
    say(f"[{name}: {time.monotonic() - started:.1f} s]")


def _mark(graph: Graph, fingerprint: str | None) -> None:
    graph.write("schema/set_build", build=fingerprint)


def _unfinished_build(workspace: Workspace) -> str | None:
    if not workspace.uri and not workspace.server.store.exists:
        return None
    with workspace.graph() as graph:
        state = read_state(graph)
    return state.build if state else None


def _fingerprint(build: Build) -> str | None:
    """Changes if the sources would read differently. A pipe or a DataFrame has none."""
    paths = [source for source in build.sources if isinstance(source, Path)]
    files = [file for source in paths for file in _files(source, set())]
    if len(paths) < len(build.sources) or not all(file.is_file() for file in files):
        return None
    stats = ((source_name(file), file.stat()) for file in files)
    reading = build.reading
    return ids.digest(
        version("kg"),
        [getattr(reading, option.name) for option in fields(ReadOptions)],
        [build.name, *map(source_name, paths)],
        [(name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats],
    )


def _files(path: Path, seen: set[Path]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif path.resolve() not in seen and os.access(path, os.R_OK | os.X_OK):
        seen.add(path.resolve())
        # As the readers do. The home itself may be among these.
        for child in sorted(child for child in path.iterdir() if not child.name.startswith(".")):
            yield from _files(child, seen)

"""Throwaway homes, and the `kg` command run on them."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kg.core.snapshot import Snapshot
from kg.pipelines.graph.load import ingest_sources
from kg.pipelines.graph.reading import Reading
from kg.workspace.home import Home
from kg.workspace.snapshots import current_snapshot
from kg.workspace.workspace import Workspace


@contextmanager
def new_home() -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Home(Path(folder) / "home"))
        try:
            yield workspace
        finally:
            workspace.server.stop()


def start_kg(workspace: Workspace, *arguments: object, **streams: int) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "kg", "--home", workspace.home.path, *arguments]
    own = {name: value for name, value in os.environ.items() if not name.startswith("KG_NEO4J")}
    return subprocess.Popen(list(map(str, command)), env=own, encoding="utf-8", **streams)


def run_kg(workspace: Workspace, *arguments: object) -> str:
    process = start_kg(workspace, *arguments, stdout=subprocess.PIPE)
    output, _ = process.communicate()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return output


def snapshot_of(pages: Path) -> Snapshot:
    with new_home() as workspace:
        ingest_sources(workspace, [pages], Reading(), None)
        with workspace.graph() as graph:
            return current_snapshot(graph, workspace.home)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started

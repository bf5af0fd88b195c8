"""A run, ready to score and verify the pages of a graph."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stating import Stating
from kg.pipelines.typing.train import known_types, reads_pages
from kg.pipelines.typing.upgrade import open_run
from kg.workspace.home import Home
from kg.workspace.runs import Run
from kg.workspace.snapshots import current_snapshot, snapshot_stamp


class Opened(NamedTuple):
    scorer: Scorer
    stating: Stating

    @classmethod
    def of(cls, graph: Graph, run: Run, snapshot: Snapshot) -> "Opened":
        run = run if reads_pages(graph, run.settings) else replace(run, verifier=None)
        return cls(Scorer(run, snapshot), Stating(run, known_types(graph, snapshot)))


class OpenRuns:
    """Keeps the run that was used last, until it or the graph changes."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._latest: dict[object, Opened] = {}

    def current(self, graph: Graph, folder: Path) -> Opened:
        if (
            stamp := (folder, folder.stat().st_mtime_ns, snapshot_stamp(graph))
        ) not in self._latest:
            self._latest.clear()
            snapshot = current_snapshot(graph, self.home)
            run = open_run(graph, snapshot, self.home, folder)
            self._latest[stamp] = Opened.of(graph, run, snapshot)
        return self._latest[stamp]

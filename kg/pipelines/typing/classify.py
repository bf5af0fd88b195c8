"""Type pages as `kg predict` would if they were loaded, and store nothing."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from kg.core.batching import batches
from kg.core.table import Table
from kg.cypher.graph import Graph
from kg.derive.type_nodes import TypeNodes
from kg.ingest.page import Page
from kg.model.candidates.finding import Finding
from kg.model.candidates.reading import read_page
from kg.model.data.pairs import Pairs
from kg.model.new_pages.neighbourhood import Neighbourhood
from kg.model.new_pages.placing import Placed, Placer
from kg.model.new_pages.seeding import Seeder, Seeds
from kg.pipelines.typing.opened import Opened, OpenRuns
from kg.pipelines.typing.predict import DIGITS, learned_edges
from kg.pipelines.typing.reconciling import Learned
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stating import Stating
from kg.pipelines.typing.thresholds import Chosen, Thresholds
from kg.workspace.home import Home
from kg.workspace.runs import find_run
from kg.workspace.workspace import Workspace

_PAGES_AT_ONCE = 500


class Classifier:
    """It keeps all that it has counted on the graph, and needs no server once it is made."""

    def __init__(self, scorer: Scorer, stating: Stating, nodes: TypeNodes) -> None:
        self._scorer, self.stating, self.nodes = scorer, stating, nodes
        self._seeder = Seeder(stating.known, nodes.naming)
        self._place = Placer(scorer.snapshot)
        self._thresholds = Thresholds(scorer, stating)

    @classmethod
    def of(cls, graph: Graph, opened: Opened) -> "Classifier":
        return cls(*opened, TypeNodes.of(graph))

    def __call__(self, pages: Iterable[Page], precision: float, top: int | None = None) -> Table:
        """The types that would be written or, with `top`, that many of the likeliest."""
        return Table(["title", "type", "confidence"], self._rows(pages, precision, top))

    def edges(
        self, pages: Iterable[Page], precision: float
    ) -> Iterator[tuple[list[Learned], list[Finding]]]:
        """For each page, the learned and the stated types to write."""
        for batch, _, chosen in self._batches(pages, precision, None):
            found: list[list[Learned]] = [[] for _ in batch]
            if pairs := [(n, *pair) for n, (own, _) in enumerate(chosen) for pair in own]:
                task, (rows, types, scores) = (
                    self._scorer.task,
                    map(np.array, zip(*pairs, strict=True)),
                )
                own = Neighbourhood(task, batch).task.pages
                columns = pd.Index(task.types).get_indexer(types)
                for edge in learned_edges(task, own, Pairs(rows, columns, scores)):
                    found[edge[0]].append(edge)
            yield from zip(found, (stated for _, stated in chosen), strict=True)

    def _batches(
        self, pages: Iterable[Page], precision: float, top: int | None
    ) -> Iterator[tuple[list[Placed], list[Seeds], list[Chosen]]]:
        for batch in batches(map(self._place, pages), _PAGES_AT_ONCE):
            seeded = list(map(self._seeder, batch))
            choose = self._thresholds.unfiltered if top else self._thresholds.at(precision)
            scored = (self._learned(batch, seeded), self._stated(batch, seeded))
            yield batch, seeded, list(map(choose, *scored, (seeds.types for seeds in seeded)))

    def _rows(
        self, pages: Iterable[Page], precision: float, top: int | None
    ) -> Iterator[tuple[str, str, float]]:
        names = self._scorer.snapshot.types.names
        for batch in self._batches(pages, precision, top):
            for placed, seeds, (learned, stated) in zip(*batch, strict=True):
                found = [(name, 1.0) for name in (*(names[t] for t in seeds.types), *seeds.unknown)]
                found += [(names[type_], confidence) for type_, confidence in learned]
                found += [(self._name(finding), finding.confidence) for finding in stated]
                best: dict[str, float] = {}
                for name, confidence in sorted(found, key=lambda pair: -pair[1]):
                    best.setdefault(name, round(confidence, DIGITS))
                yield from ((placed.page.title, *pair) for pair in list(best.items())[:top])

    def _name(self, finding: Finding) -> str:
        """That of the node which its edge would lead to."""
        type_ = self._seeder.position(self.nodes.key(self.stating.origin(finding)))
        if type_ is None:
            return self.stating.name(finding)
        return self._scorer.snapshot.types.names[type_]

    def _learned(self, pages: Sequence[Placed], seeded: Sequence[Seeds]) -> list[Pairs]:
        """For each page, the pairs that its seeds leave open."""
        scorer = self._scorer
        if not scorer.run.trained:
            return [Pairs.join([])] * len(pages)
        pairs = scorer.of_new_pages(pages)
        pairs = pairs[np.argsort(pairs.entities, kind="stable")]
        ends = np.searchsorted(pairs.entities, np.arange(len(pages) + 1))
        of_pages = (pairs[np.arange(*ends[row : row + 2])] for row in range(len(pages)))
        return [
            own[self._seeder.leaves_open(seeds, scorer.task.types[own.types])]
            for own, seeds in zip(of_pages, seeded, strict=True)
        ]

    def _stated(self, pages: Sequence[Placed], seeded: Sequence[Seeds]) -> list[list[Finding]]:
        verifier, known = self.stating.run.verifier, self.stating.known
        if not verifier:
            return [[] for _ in pages]
        readings = [
            read_page(placed.page, known.homes(seeds.given))
            for placed, seeds in zip(pages, seeded, strict=True)
        ]
        # As in the graph, the types of another scheme would be noise beside the user's own.
        return [
            []
            if seeds.given and not any(known.categories[type_] for type_ in seeds.given)
            else findings
            for findings, seeds in zip(verifier(readings), seeded, strict=True)
        ]


class Classifiers:
    """The classifier for a workspace, made again once its graph or its run has changed."""

    def __init__(self, workspace: Workspace, runs: OpenRuns) -> None:
        self._workspace, self._runs = workspace, runs
        self._latest: tuple[object, Classifier] | None = None

    def current(self, run: str | None) -> Classifier:
        home, folder = self._workspace.home, find_run(self._workspace.home, run)
        if not self._latest or self._latest[0] != _stamp(home, folder):
            with self._workspace.graph() as graph:
                opened = self._runs.current(graph, folder)
                self._latest = _stamp(home, folder), Classifier.of(graph, opened)
        return self._latest[1]


def _stamp(home: Home, run: Path) -> object:
    """Asking the server would take longer than typing a page, and every change touches these."""
    paths = (run, home.ledger, home.snapshot)
    return run, [path.stat().st_mtime_ns if path.exists() else None for path in paths]

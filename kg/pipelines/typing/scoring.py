"""Score many pages with a run, here or on other machines."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from kg.core.progress import counted
from kg.core.snapshot import Ints, Snapshot, binary, entries
from kg.core.threads import in_threads
from kg.core.workers import Workers
from kg.model.data.labels import ancestors_of
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.interface import FOLDS, UNTYPED, by_fold
from kg.model.new_pages.neighbourhood import LocalModel
from kg.model.new_pages.placing import Placed
from kg.model.new_pages.whole_graph import with_new_pages
from kg.model.trained import Confidences
from kg.workspace.runs import Run

_PAGES_A_JOB = 1000


@dataclass(frozen=True)
class Scorer:
    run: Run
    snapshot: Snapshot
    device: str = "cpu"
    cluster: Workers | None = None

    @cached_property
    def task(self) -> Task:
        return self.run.task_on(self.snapshot, self.device)

    @cached_property
    def ruled_out(self) -> csr_array:
        """What judges rejected, and its subtypes: a page that is no novel is no 武侠小说."""
        rejected = self.snapshot.rejected
        below = rejected @ ancestors_of(self.snapshot.subtype_of).T
        return binary(csr_array(rejected + below)[:, self.task.types])

    @cached_property
    def confidences(self) -> Confidences:
        return Confidences(self.run.supervised, self.task)

    def blocks(self, entities: Ints, floor: float = 0) -> Iterator[tuple[Ints, Pairs]]:
        """`entities`, some at a time and fold by fold, with their pairs of at least `floor`."""
        blocks = [
            block
            for _, group in by_fold(self.task, entities)
            for block in np.split(group, range(_PAGES_A_JOB, len(group), _PAGES_A_JOB))
        ]
        jobs = [(block, floor) for block in blocks]
        scored = self.cluster(self._score, jobs) if self.cluster else self._in_threads(jobs)
        found = zip(blocks, scored, strict=True)
        return counted(found, lambda block: len(block[0]), "Typing pages", len(entities))

    def of_new_pages(self, pages: Sequence[Placed], blind_to: int | None = None) -> Pairs:
        """The entities are positions in `pages`. The types of the page `blind_to` play no part."""
        trained, task, fold = self.run.supervised, self.task, UNTYPED
        if blind_to is not None:
            fold, _ = next(by_fold(task, np.array([blind_to])))
        if isinstance(trained.model, LocalModel):
            return self._blind(fold).of_new_pages(pages)
        first = len(self.snapshot.entities)
        larger = self.run.task_on(with_new_pages(self.snapshot, pages), self.device)
        new = np.arange(first, first + len(pages))
        pairs = Confidences(trained, larger.without_fold(fold, FOLDS))(new)
        return replace(pairs, entities=pairs.entities - first)

    @cached_property
    def _blind(self) -> Callable[[int], Confidences]:
        """For each fold, the confidences in a graph where that is untyped."""
        trained, task, whole = self.run.supervised, self.task, self.confidences
        return cache(
            lambda n: whole if n == UNTYPED else Confidences(trained, task.without_fold(n, FOLDS))
        )

    def missing(self, floor: float = 0, entities: Ints | None = None) -> Pairs:
        """The types that typed pages probably have besides their own."""
        pairs = self.confidences.missing(self.task.typed if entities is None else entities, floor)
        return pairs[entries(self.ruled_out, pairs.entities, pairs.types) == 0]

    def _in_threads(self, jobs: list[tuple[Ints, float]]) -> Iterator[Pairs]:
        """The first job prepares what the others share."""
        yield from map(self._score, jobs[:1])
        yield from in_threads(self._score, zip(jobs[1:]))

    def _score(self, job: tuple[Ints, float]) -> Pairs:
        pairs = self.confidences(*job)
        return pairs[entries(self.ruled_out, pairs.entities, pairs.types) == 0]

    def __reduce__(self) -> tuple[Any, ...]:
        """Another machine gets the run and the graph, and works the rest out again."""
        return Scorer, (replace(self.run, verified={}), self.snapshot, self.device)

"""What every typing model is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np

from cypher.snapshot import Floats, Ints, Snapshot
from model.features import Pages
from model.labels import Labels

# (scheme, entities, types, limit) -> the pair that each path belongs to, and its nodes
PathSampler = Callable[[int, Ints, Ints, int], tuple[Ints, Ints]]


def folds_by_name(snapshot: Snapshot, entities: Ints, folds: int) -> Ints:
    """By name, so that a page's fold does not change with the graph, and copies share one."""
    names = snapshot.bare_names
    return np.array([crc32(names[e].encode()) % folds for e in entities], dtype=np.int64)


@dataclass(frozen=True, kw_only=True)
class Task:
    """A model numbers only the types that it learns. `labels` has those columns."""

    pages: Pages
    types: Ints  # where the model's types are in the snapshot
    labels: Labels
    vectors: Floats  # a row for each of the snapshot's nodes; no columns for a model without them
    paths: PathSampler
    device: str = "cpu"

    @property
    def snapshot(self) -> Snapshot:
        return self.pages.snapshot

    @property
    def typed(self) -> Ints:
        return np.flatnonzero(self.labels.typed)

    def without(self, entities: Ints) -> "Task":
        """This task as if `entities` were untyped."""
        hidden = np.zeros(len(self.labels.typed), dtype=bool)
        hidden[entities] = True
        return replace(self, labels=self.labels.without(hidden))

    def fold_of(self, entities: Ints, folds: int) -> Ints:
        return folds_by_name(self.snapshot, entities, folds)

    def blind_to(self, entities: Ints, folds: int) -> Iterator[tuple[Ints, "Task"]]:
        """`entities` in groups, each with a task that does not know the group's own types."""
        typed = self.labels.typed[entities]
        if not typed.all():
            yield entities[~typed], self
        every_fold = self.fold_of(self.typed, folds)
        wanted_fold = self.fold_of(entities[typed], folds)
        for fold in np.unique(wanted_fold):
            yield entities[typed][wanted_fold == fold], self.without(self.typed[every_fold == fold])

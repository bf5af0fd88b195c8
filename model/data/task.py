"""What every typing model is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from kg.core.counts import Counted
from kg.core.snapshot import Ints, Snapshot
from kg.embed.vectors import Vectors
from kg.model.data.labels import Labels
from kg.model.data.pages import Pages

# (scheme, entities, types, limit) -> the pair that each path belongs to, and its nodes
PathSampler = Callable[[int, Ints, Ints, int], tuple[Ints, Ints]]


@dataclass(frozen=True, kw_only=True)
class Task:
    """A model numbers only the types that it learns. `labels` has those columns."""

    pages: Pages
    types: Ints  # where the model's types are in the snapshot
    labels: Labels
    vectors: Vectors  # with no columns for a model without them
    paths: PathSampler
    device: str = "cpu"

    @property
    def snapshot(self) -> Snapshot:
        return self.pages.snapshot

    @property
    def typed(self) -> Ints:
        return np.flatnonzero(self.labels.typed)

    @cached_property
    def prepared(self) -> dict[object, Any]:
        """Where a model keeps what it has prepared for this task."""
        return {}

    def count(self, name: str, count: Callable[[], Counted]) -> Counted:
        """For a count that reads the labels. It is kept with the snapshot."""
        counts = self.snapshot.counts
        return counts(f"{name}-{self.labels.digest}", count) if counts.folder else count()

    def without(self, entities: Ints) -> "Task":
        """This task as if `entities` were untyped."""
        hidden = np.zeros(len(self.labels.typed), dtype=bool)
        hidden[entities] = True
        return replace(self, labels=self.labels.without(hidden))

    def fold_of(self, entities: Ints, folds: int) -> Ints:
        return self.pages.name_hashes[entities] % folds

    def without_fold(self, fold: int, folds: int) -> "Task":
        hidden = self.typed[self.fold_of(self.typed, folds) == fold]
        return self.without(hidden) if len(hidden) else self

    def blind_to(self, typed: Ints, folds: int) -> Iterator[tuple[Ints, "Task"]]:
        """Typed entities in groups, each with a task that does not know the group's own types."""
        wanted = self.fold_of(typed, folds)
        for fold in np.unique(wanted):
            yield typed[wanted == fold], self.without_fold(fold, folds)

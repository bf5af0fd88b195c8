"""The paths of many pairs, each in the slot that the dense layer knows it by."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import torch

from kg.core.snapshot import Floats, Ints
from kg.embed.vectors import Vectors
from kg.embed.walks import NOWHERE
from kg.model.data.paths import free_of_leaks
from kg.model.data.sparse import expand, place_in_group
from kg.model.data.task import Task
from kg.model.path_cnn.neighbour_paths import NeighbourPaths
from kg.model.path_cnn.network import PATH_LENGTH, PathBatch
from kg.model.path_cnn.value_paths import ValuePaths
from kg.model.settings import TrainSettings

COUNTS = ValuePaths.COUNTS + NeighbourPaths.COUNTS


def slots_for(settings: TrainSettings) -> int:
    return settings.paths + (ValuePaths.SLOTS + NeighbourPaths.SLOTS) * settings.typed_paths


@dataclass(frozen=True)
class PathTable:
    sizes: Ints  # how many paths each pair has; the rest have a row for each path
    slots: Ints
    nodes: Ints
    counts: Floats

    @classmethod
    def join(cls, parts: Iterable["PathTable"]) -> "PathTable":
        fields = ((part.sizes, part.slots, part.nodes, part.counts) for part in parts)
        return cls(*map(np.concatenate, zip(*fields, strict=True)))

    @cached_property
    def _firsts(self) -> Ints:
        firsts: Ints = np.cumsum(self.sizes) - self.sizes
        return firsts

    def batch(self, pairs: Ints, vectors: Vectors, device: str) -> PathBatch:
        pair, paths = expand(self._firsts[pairs], self.sizes[pairs])
        nodes, used = pd.factorize(self.nodes[paths].ravel())  # by hashing, not by sorting
        arrays = (
            pair,
            self.slots[paths].astype(np.int64),
            nodes.reshape(-1, PATH_LENGTH),
            self.counts[paths].astype(np.float32),
            scaled(vectors[used]) * (used != NOWHERE)[:, None],
        )
        return PathBatch(len(pairs), *(torch.from_numpy(array).to(device) for array in arrays))


class PathFinder:
    def __init__(self, task: Task, settings: TrainSettings) -> None:
        self._task = task
        self._settings = settings
        self._typed = (ValuePaths(task), NeighbourPaths(task)) if settings.typed_paths else ()

    def __call__(self, entities: Ints, types: Ints) -> PathTable:
        task, published = self._task, self._settings.paths
        parts = []
        second = published // 2
        for scheme, first, limit in ((1, 0, published - second), (2, published - second, second)):
            pair, nodes = task.paths(scheme, entities, task.types[types], limit)
            clean = free_of_leaks(task, nodes)
            parts.append((first, pair[clean], nodes[clean], np.zeros((clean.sum(), COUNTS))))
        first, column = published, 0
        for kind in self._typed:
            pair, nodes, counts = kind(entities, types)
            counts = np.pad(counts, ((0, 0), (column, COUNTS - column - kind.COUNTS)))
            parts.append((first, pair, nodes, counts))
            first, column = first + kind.SLOTS, column + kind.COUNTS
        pair = np.concatenate([pair for _, pair, _, _ in parts])
        slots = np.concatenate([first + place_in_group(pair) for first, pair, _, _ in parts])
        nodes = np.concatenate([_padded(nodes) for _, _, nodes, _ in parts], dtype=np.int32)
        counts = np.concatenate([counts for *_, counts in parts], dtype=np.float16)
        order = np.argsort(pair, kind="stable")
        sizes = np.bincount(pair, minlength=len(entities))
        return PathTable(sizes, slots[order].astype(np.int32), nodes[order], counts[order])


def _padded(nodes: Ints) -> Ints:
    return np.pad(nodes, ((0, 0), (0, PATH_LENGTH - nodes.shape[1])), constant_values=NOWHERE)


def scaled(vectors: Floats) -> Floats:
    """All of one length, so that a hub's vector does not drown the others'."""
    lengths = np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return np.asarray(vectors * (vectors.shape[-1] ** 0.5 / 2 / lengths), dtype=np.float32)

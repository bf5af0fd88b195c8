"""The CNN: word and position vectors, convolutions, 1-max pooling, dropout and a softmax."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from kg.core.arrays import State
from kg.core.snapshot import Ints
from kg.extract.relations.classifier import TrainingData
from kg.extract.relations.instances import Instance
from kg.extract.relations.neural import NeuralClassifier, RelationNetwork
from kg.extract.relations.tokens import words_in
from kg.extract.relations.word_table import Lexicon, WordTable
from kg.nn.layers import dropped, in_half_precision, mask_of, padded
from kg.nn.training import RowAdagrad

_KERNELS = (1, 3, 5)
_FILTERS = 100
_POSITION_SIZE = 12
# Distances from an entity are exact up to 4, and coarser beyond.
_STEPS = np.array([1, 2, 3, 4, 5, 7, 10, 15, 25])


class CnnNetwork(RelationNetwork):
    def __init__(self, words: WordTable, width: int, labels: int, positions: bool) -> None:
        super().__init__()
        self.words = words
        # One table for the distances from both entities, and one row for alike names.
        self.positions = nn.Embedding(4 * len(_STEPS) + 5, _POSITION_SIZE) if positions else None
        width += 3 * _POSITION_SIZE * positions
        self.kernels = nn.ModuleList(nn.Linear(size * width, _FILTERS) for size in _KERNELS)
        self.output = nn.Linear(len(_KERNELS) * _FILTERS, labels)
        if self.positions:
            nn.init.normal_(self.positions.weight, std=0.4)

    def forward(self, inputs: list[Ints]) -> Tensor:
        numbers, mask = padded(inputs), mask_of(torch.tensor(list(map(len, inputs))))[..., None]
        vectors = dropped(self.words(numbers[..., 3:]), 0.25, self.training)
        if self.positions:
            vectors = torch.cat(
                [vectors, self.positions(numbers[..., :3]).flatten(2) * mask], dim=2
            )
        reach, length, peaks = max(_KERNELS) // 2, mask.shape[1], []
        vectors = pad(vectors, (0, 0, reach, reach))
        for size, kernel in zip(_KERNELS, self.kernels, strict=True):
            firsts = range(reach - size // 2, reach + size // 2 + 1)
            with in_half_precision(self.training):
                responses = kernel(torch.cat([vectors[:, n : n + length] for n in firsts], dim=2))
            peaks.append((responses * mask).max(dim=1).values.float().relu())
        return torch.cat(peaks, dim=1)


class Cnn(NeuralClassifier):
    lexicon: Lexicon
    tokens_a_batch = 1200

    def _words(self, instance: Instance) -> list[str]:
        found = words_in(instance)
        return found.words if self.settings.published else found.masked

    def prepare(self, data: TrainingData) -> None:
        self.lexicon, table = Lexicon.learn(
            list(map(self._words, data.train)), self.settings, data.vectors
        )
        self._build(table)

    def _build(self, table: Tensor | None) -> None:
        words = WordTable(self.lexicon, self.settings, table)
        self.network = CnnNetwork(
            words, self.lexicon.width, len(self.labels), not self.settings.published
        )

    def optimisers(self) -> list[torch.optim.Optimizer]:
        dense = [p for name, p in self.network.named_parameters() if not name.startswith("words")]
        table = [p for name, p in self.network.named_parameters() if name.startswith("words")]
        return [torch.optim.Adadelta(dense, rho=0.95, foreach=True), RowAdagrad(table, 0.05)]

    def inputs(self, instances: Sequence[Instance]) -> list[Ints]:
        rows, kinds = [], 2 * len(_STEPS) + 1
        for instance in instances:
            found, (head, tail) = words_in(instance), instance.names
            distances = np.arange(len(found.words))[:, None] - [found.head, found.tail]
            places = len(_STEPS) + np.sign(distances) * np.searchsorted(
                _STEPS, abs(distances), "right"
            )
            alike = np.full(
                len(places), 2 * kinds + (head[0] == tail[0]) + (head in tail or tail in head)
            )
            words = self.lexicon.numbers(found.words if self.settings.published else found.masked)
            rows.append(np.column_stack([places[:, 0], places[:, 1] + kinds, alike, words]))
        return rows

    def state(self) -> State:
        return super().state() | {"lexicon": self.lexicon.state()}

    def restore(self, state: State) -> None:
        self.lexicon = Lexicon.restore(state["lexicon"])
        self._build(None)
        super().restore(state)

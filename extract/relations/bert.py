"""A pretrained encoder, fine-tuned on sentences whose two entities are marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from kg.core.arrays import State
from kg.core.snapshot import Ints
from kg.extract.relations.classifier import TrainingData
from kg.extract.relations.instances import Instance
from kg.extract.relations.neural import NeuralClassifier, RelationNetwork
from kg.extract.relations.tokens import stretches
from kg.extract.text import DEFAULT_ENCODERS, unit_for
from kg.nn.encoder import fine_tuning_optimisers, freeze_lower_layers, last_states, load_pretrained

_PIECES_OUTSIDE, _PIECES_BETWEEN, _PIECES_A_NAME = 24, 80, 12


@dataclass(frozen=True)
class Marked:
    pieces: Ints
    head: int
    tail: int

    def __len__(self) -> int:
        return len(self.pieces)


class BertNetwork(RelationNetwork):
    dropout = 0.1

    def __init__(self, encoder: Any, labels: int) -> None:
        super().__init__()
        self.encoder = encoder
        freeze_lower_layers(encoder)
        self.output = nn.Linear(2 * encoder.config.hidden_size, labels)

    def forward(self, inputs: list[Marked]) -> Tensor:
        states = last_states(self.encoder, [marked.pieces for marked in inputs], self.training)
        marks = torch.tensor([(marked.head, marked.tail) for marked in inputs])
        return torch.as_tensor(states[torch.arange(len(inputs))[:, None], marks].flatten(1))


class Bert(NeuralClassifier):
    tokens_a_batch = 1000
    instances_to_see = 10_000
    epochs = (2, 8)

    def prepare(self, data: TrainingData) -> None:
        self._build(
            self.settings.encoder or DEFAULT_ENCODERS[unit_for([i.text for i in data.train])]
        )

    def _build(self, name: str) -> None:
        self._name = name
        self._tokenizer, encoder = load_pretrained(name)
        self.network = BertNetwork(encoder, len(self.labels))

    def optimisers(self) -> list[torch.optim.Optimizer]:
        return fine_tuning_optimisers(self.network)

    def inputs(self, instances: Sequence[Instance]) -> list[Marked]:
        tokenizer, found = self._tokenizer, []

        def pieces(text: str) -> list[int]:
            return list(tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True))

        marks, half = pieces("@ #")[:2], _PIECES_BETWEEN // 2
        for instance in instances:
            before, between, after = map(pieces, stretches(instance))
            step = 1 if instance.head_comes_first else -1
            first, second = [
                [mark, *pieces(name[:100])[:_PIECES_A_NAME], mark]
                for mark, name in zip(marks, instance.names, strict=True)
            ][::step]
            between = between if len(between) <= 2 * half else between[:half] + between[-half:]
            opening = [tokenizer.cls_token_id, *before[-_PIECES_OUTSIDE:]]
            whole = [
                *opening,
                *first,
                *between,
                *second,
                *after[:_PIECES_OUTSIDE],
                tokenizer.sep_token_id,
            ]
            places = (len(opening), len(opening) + len(first) + len(between))[::step]
            found.append(Marked(np.array(whole), *places))
        return found

    def state(self) -> State:
        return super().state() | {"encoder": self._name}

    def restore(self, state: State) -> None:
        self._build(state["encoder"])
        super().restore(state)

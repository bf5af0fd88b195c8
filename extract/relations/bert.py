"""A pretrained encoder, fine-tuned on sentences whose two entities are marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from kg.core.arrays import State
from kg.core.snapshot import Ints
from kg.extract.encoder import DEFAULT_ENCODERS, load_pretrained
from kg.extract.layers import in_half_precision, mask_of, padded
from kg.extract.relations.classifier import Lesson
from kg.extract.relations.instances import Instance
from kg.extract.relations.neural import NeuralClassifier, RelationNetwork
from kg.extract.relations.tokens import stretches
from kg.extract.text import unit_for

# The lower layers stay as they are, which halves the work and loses little.
_SHARE_FROZEN = 0.5
_PIECES_OUTSIDE, _PIECES_BETWEEN, _PIECES_A_NAME = 24, 80, 12
_RATE, _OUTPUT_RATE = 8e-5, 1e-3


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
        self.encoder, layers = encoder, encoder.encoder.layer
        self.encoder.requires_grad_(False)
        layers[int(len(layers) * _SHARE_FROZEN) :].requires_grad_(True)
        self.output = nn.Linear(2 * encoder.config.hidden_size, labels)

    def forward(self, inputs: list[Marked]) -> Tensor:
        mask = mask_of(torch.tensor(list(map(len, inputs))))
        # On a CPU, the encoder's own dropout would take a third of the time.
        self.encoder.eval()
        with in_half_precision(self.training):
            states = self.encoder(padded([i.pieces for i in inputs]), mask).last_hidden_state
        marks = torch.tensor([(marked.head, marked.tail) for marked in inputs])
        return torch.as_tensor(states[torch.arange(len(inputs))[:, None], marks].flatten(1).float())


class Bert(NeuralClassifier):
    tokens_a_batch = 1000
    instances_to_see = 10_000
    epochs = (2, 8)

    def prepare(self, lesson: Lesson) -> None:
        self._build(
            self.settings.encoder or DEFAULT_ENCODERS[unit_for([i.text for i in lesson.train])]
        )

    def _build(self, name: str) -> None:
        self._name = name
        self._tokenizer, encoder = load_pretrained(name)
        self.network = BertNetwork(encoder, len(self.labels))

    def optimisers(self) -> list[torch.optim.Optimizer]:
        learned = [(name, p) for name, p in self.network.named_parameters() if p.requires_grad]
        groups = [
            {"params": [p for name, p in learned if name.startswith(part)], "lr": rate}
            for part, rate in (("encoder", _RATE), ("output", _OUTPUT_RATE))
        ]
        return [torch.optim.AdamW(groups, fused=True)]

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

"""Train a network that turns an instance into a vector, with or without the selector."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from kg.core import ids
from kg.core.arrays import State
from kg.core.progress import say
from kg.core.snapshot import Bools, Floats, Ints
from kg.extract.relations.classifier import (
    Classifier,
    TrainingData,
    bag_weights,
    development_score,
    label_shares,
    prior_shift,
)
from kg.extract.relations.instances import Instance
from kg.extract.relations.selector import Selector
from kg.nn.layers import dropped
from kg.nn.training import Schedule, Trainer, adam, length_batches, set_weights, weights_of

_FEWEST_STEPS_AN_EPOCH = 40
_TOKENS_TO_SCORE = 8000
# The classifier learns from every sentence for this share of the epochs, before any is dropped.
_PRETRAINING = 0.4


class RelationNetwork(nn.Module):
    """`forward` turns the inputs of some instances into their vectors."""

    output: nn.Linear
    dropout = 0.5

    def classify(self, vectors: Tensor) -> Tensor:
        logits: Tensor = self.output(dropped(vectors, self.dropout, self.training))
        return logits


class NeuralClassifier(Classifier):
    network: RelationNetwork
    # Which training instances the selector kept in the end.
    kept: Bools | None = None
    tokens_a_batch = 2000
    instances_to_see = 120_000
    epochs = (8, 20)

    @abstractmethod
    def prepare(self, data: TrainingData) -> None:
        """Learn the vocabulary and make the network."""

    @abstractmethod
    def inputs(self, instances: Sequence[Instance]) -> list[Any]:
        """For each instance, what the network reads. Its `len` is the number of tokens."""

    def optimisers(self) -> list[torch.optim.Optimizer]:
        return adam(self.network, 0.002, 0.05)

    def fit(self, data: TrainingData) -> Floats:
        settings = self.settings
        torch.manual_seed(settings.seed)
        self.prepare(data)
        train, check = self.inputs(data.train), self.inputs(data.development)
        gold, answers = (
            torch.from_numpy(self.numbers(data.train)),
            self.numbers(data.development),
        )
        lengths, shift = np.array(list(map(len, train))), prior_shift(self, data)
        size = min(self.tokens_a_batch, 1 + int(lengths.sum()) // _FEWEST_STEPS_AN_EPOCH)
        shares, chances = label_shares(self, data.train), bag_weights(data.train)
        # Rare relations get a wider margin, which leaves predictions a little kinder to them.
        margins = torch.from_numpy(0.5 * np.log(shares)).float() * (not data.separate)
        schedule = Schedule(
            epochs=settings.epochs
            or int(np.clip(self.instances_to_see // len(train), *self.epochs)),
            seed=settings.seed,
            folder=data.folder,
            fingerprint=ids.digest(
                settings.model_dump(mode="json"), repr(replace(data, folder=None))
            ),
            patience=8,
        )
        trainer = Trainer(self.network, self.optimisers(), schedule)
        selector = Selector(data.train, settings, trainer.memory) if settings.selects else None

        def batches(random: np.random.Generator) -> list[Ints]:
            chosen = np.arange(len(train))
            if selector and trainer.epoch >= max(_PRETRAINING * schedule.epochs, 1):
                vectors, logits = self._run(train)
                likelihoods = -cross_entropy(logits + margins, gold, reduction="none")
                chosen = np.flatnonzero(selector.select(vectors, likelihoods))
                say(f"The selector keeps {len(chosen):,} of {len(train):,} sentences.")
            chosen = chosen[random.random(len(chosen)) < chances[chosen]]
            return [chosen[batch] for batch in length_batches(lengths[chosen], size, random)]

        def loss(numbers: Ints) -> Tensor:
            logits = self.network.classify(self.network([train[number] for number in numbers]))
            total = cross_entropy(logits + margins, gold[numbers], reduction="sum")
            return total * float(lengths.mean() / size)

        def measure() -> float | None:
            return (
                development_score(self._run(check)[1].numpy() + shift, answers) if check else None
            )

        trainer.run(batches, loss, measure, "score")
        self.kept = trainer.memory.get("kept")
        return self._run(check)[1].numpy()

    @torch.no_grad()
    def _run(self, inputs: list[Any]) -> tuple[Tensor, Tensor]:
        self.network.eval()
        vectors = torch.zeros(len(inputs), self.network.output.in_features)
        for numbers in length_batches(list(map(len, inputs)), _TOKENS_TO_SCORE):
            vectors[numbers] = self.network([inputs[number] for number in numbers])
        return vectors, self.network.classify(vectors)

    def logits(self, instances: Sequence[Instance]) -> Floats:
        return self._run(self.inputs(instances))[1].numpy()

    def state(self) -> State:
        return {"weights": weights_of(self.network)}

    def restore(self, state: State) -> None:
        set_weights(self.network, state["weights"])

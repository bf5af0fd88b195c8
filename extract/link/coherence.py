"""The default linker. Mentions are settled together, each drawing on the belief in the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor, nn

from kg.core import ids
from kg.core.arrays import State
from kg.core.progress import progress, say
from kg.extract.link.features import OWN, FeatureReader, Features
from kg.extract.link.linker import Choice, Linker
from kg.extract.link.mentions import NO_MATCH, Anchors, Document, Mention
from kg.extract.link.ties import TIES
from kg.nn.training import Schedule, Trainer, adam, set_weights, weights_of

_ROUNDS = 3
_UNITS = 64
_WORD_BUCKETS, _WORD_SIZE = 1 << 14, 16
_RATE = 0.004
# With fewer, training moves the built-in weights only a little, and adds nothing to them.
_AMPLE_MENTIONS = 1000
_NO_MATCH_AT_FIRST = -2.0
# A mention stays unlinked only if that is this likely.
_NO_MATCH_ABOVE = 0.6


@dataclass(frozen=True)
class Part:
    features: Features
    # A row for each mention. Its last place is "no match", and -1 fills it up.
    places: Tensor
    answers: Tensor
    title_words: tuple[Tensor, Tensor]
    near_words: tuple[Tensor, Tensor]

    @classmethod
    def of(cls, features: Features, mentions: list[Mention]) -> "Part":
        sizes = np.array([len(mention.candidates) for mention in mentions])
        steps = np.arange(sizes.max())
        places = np.where(steps < sizes[:, None], (np.cumsum(sizes) - sizes)[:, None] + steps, -1)
        answers = [
            q.candidates.index(q.answer) if q.answer in q.candidates else len(steps)
            for q in mentions
        ]
        bags = (_bags(features.title_words), _bags(features.near_words))
        return cls(features, torch.from_numpy(places), torch.tensor(answers), *bags)


def _bags(words: list[list[str]]) -> tuple[Tensor, Tensor]:
    """Each starts with an empty word, which stands for what they all have in common."""
    hashes = [[crc32(word.encode()) % _WORD_BUCKETS for word in ["", *bag]] for bag in words]
    return torch.tensor([*chain(*hashes)]), torch.tensor([0, *map(len, hashes[:-1])]).cumsum(0)


class _Gathered(torch.autograd.Function):
    """A sparse matrix times a vector, by SciPy, which is many times faster at it than torch."""

    @staticmethod
    def forward(context: Any, matrix: csr_array, vector: Tensor) -> Tensor:
        context.matrix = matrix
        return torch.from_numpy(matrix @ vector.detach().numpy())

    @staticmethod
    def backward(context: Any, *outputs: Tensor) -> tuple[None, Tensor]:
        return None, torch.from_numpy(context.matrix.T @ outputs[0].numpy())


class CoherenceNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.tensor([*OWN.values(), *TIES.values()]))
        self.no_match = nn.Parameter(torch.tensor(_NO_MATCH_AT_FIRST))
        self.title_words = nn.EmbeddingBag(_WORD_BUCKETS, _WORD_SIZE)
        self.near_words = nn.EmbeddingBag(_WORD_BUCKETS, _WORD_SIZE)
        self.hidden = nn.Linear(len(OWN) + 2 * len(TIES) + 1, _UNITS)
        self.correction = nn.Linear(_UNITS, 1, bias=False)
        nn.init.zeros_(self.title_words.weight)
        nn.init.normal_(self.near_words.weight, std=0.1)
        nn.init.zeros_(self.correction.weight)

    def forward(self, part: Part) -> list[Tensor]:
        """For each round, each mention's log-probabilities."""
        own, filled = torch.from_numpy(part.features.own), part.places >= 0
        near = nn.functional.dropout(self.near_words(*part.near_words), 0.3, self.training)
        context = (near + near.mean(dim=0))[torch.from_numpy(part.features.mention)]
        fit = (self.title_words(*part.title_words) * context).sum(dim=1, keepdim=True)
        ties, rounds = own.new_zeros(len(own), len(TIES)), list[Tensor]()
        for _ in range(_ROUNDS):
            if rounds:
                beliefs = rounds[-1][:, :-1][filled].exp()
                ties = _Gathered.apply(part.features.ties, beliefs).view(len(TIES), -1).T.log1p()
            best = (ties[part.places] * filled[..., None]).amax(dim=1)[part.features.mention]
            hidden = self.hidden(torch.cat([own, ties, ties - best, fit], dim=1)).relu()
            scores = (
                torch.cat([own, ties], dim=1) @ self.weights + (self.correction(hidden) + fit)[:, 0]
            )
            table = scores[part.places].masked_fill(~filled, -1e4)
            rounds.append(torch.cat([table, self.no_match.expand(len(table), 1)], 1).log_softmax(1))
        return rounds


class CoherenceLinker(Linker):
    network: CoherenceNetwork

    def learn(
        self, documents: Sequence[Document], development: Sequence[Document], folder: Path | None
    ) -> None:
        torch.manual_seed(self.settings.seed)
        self.restore({})
        examples = progress(self.with_other_anchors(documents), "Reading documents", len(documents))
        train = [part for document, anchors in examples for part in self._parts(document, anchors)]
        check = [part for document in development for part in self._parts(document, self.anchors)]
        count = sum(len(part.answers) for part in train)
        say(f"Training coherence on {count:,} mentions.")
        if not train:
            return
        for name, parameter in self.network.named_parameters():
            parameter.requires_grad = count >= _AMPLE_MENTIONS or name in ("weights", "no_match")
        rate = _RATE * min(count / _AMPLE_MENTIONS, 1)

        def loss(part: Part) -> Tensor:
            losses = [
                nn.functional.nll_loss(r, part.answers, reduction="sum") for r in self.network(part)
            ]
            return (0.2 * torch.stack(losses[:-1]).sum() + losses[-1]) * len(train) / count

        def measure() -> float | None:
            right = [self.network(part)[-1].argmax(dim=1) == part.answers for part in check]
            return float(torch.cat(right).float().mean()) if right else None

        schedule = Schedule(
            epochs=self.settings.epochs,
            seed=self.settings.seed,
            folder=folder,
            fingerprint=ids.digest(
                self.settings.model_dump(mode="json"), repr([documents, development])
            ),
        )
        trainer = Trainer(self.network, adam(self.network, rate, 0), schedule)
        trainer.run(
            lambda random: [train[n] for n in random.permutation(len(train))],
            loss,
            measure,
            "accuracy",
        )

    def _parts(self, document: Document, anchors: Anchors) -> list[Part]:
        groups = ([document.mentions[number] for number in part] for part in document.parts())
        return [Part.of(self._reader(document.text, group, anchors), group) for group in groups]

    @torch.no_grad()
    def choose(self, text: str, mentions: list[Mention]) -> list[Choice]:
        part, choices = Part.of(self._reader(text, mentions, self.anchors), mentions), []
        for mention, chances in zip(mentions, self.network(part)[-1].exp().tolist(), strict=True):
            best = int(np.argmax(chances[:-1]))
            entity, unlinked = mention.candidates[best], chances[-1] > _NO_MATCH_ABOVE
            choices.append(
                Choice(NO_MATCH if unlinked else entity, chances[-1 if unlinked else best], entity)
            )
        return choices

    def state(self) -> State:
        return weights_of(self.network)

    def restore(self, state: State) -> None:
        self.network, self._reader = CoherenceNetwork().eval(), FeatureReader(self.catalogue)
        if state:
            set_weights(self.network, state)

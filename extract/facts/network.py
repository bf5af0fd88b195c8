"""Score pairs from a pretrained encoder's vectors."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from kg.core.snapshot import Bools, Floats, Ints
from kg.extract.facts.pairs import Candidates
from kg.nn.encoder import UpperLayers, fine_tuning_optimisers
from kg.nn.layers import BiLstm, dropped, padded
from kg.nn.training import Schedule, Trainer, length_batches

_STATE = 384
_HIDDEN = 256
_DROPOUT, _VECTOR_DROPOUT = 0.25, 0.05
_RATES = (1e-4, 2e-3)
_TOKENS_A_BATCH = 800
_DISTANCES = np.array([2, 4, 7, 12, 20, 40])
# Nearly every pair lacks nearly every relation.
_BIAS_AT_FIRST = -6.0


class PairNetwork(nn.Module):
    """The encoder's upper layers and then a BiLSTM read the vectors. An end is its first and last
    states, and an MLP joins two."""

    def __init__(self, encoder: UpperLayers, relations: int) -> None:
        super().__init__()
        self.encoder = deepcopy(encoder)
        self.projection = nn.Linear(encoder.width, _STATE)
        self.lstm = BiLstm(_STATE, _STATE)
        self.ends = nn.Linear(3 * _STATE, 2 * _HIDDEN)
        self.distances = nn.Embedding(2 * len(_DISTANCES) + 3, _HIDDEN)
        self.output = nn.Linear(2 * _HIDDEN, relations)
        nn.init.zeros_(self.distances.weight)
        nn.init.constant_(self.output.bias, _BIAS_AT_FIRST)

    def forward(self, sentences: Sequence[Candidates], vectors: Sequence[Floats]) -> Tensor:
        """A row of logits for each pair of each sentence."""
        lengths = torch.tensor(list(map(len, vectors)))
        inputs = dropped(padded(vectors).float(), _VECTOR_DROPOUT, self.training)
        inputs = dropped(self.encoder(inputs, lengths), 2 * _VECTOR_DROPOUT, self.training)
        inputs = self.projection(inputs)
        states = inputs + self.lstm(inputs, lengths)
        states = dropped(states, _DROPOUT, self.training)
        rows, firsts, stops = torch.tensor(
            [(row, *end.tokens) for row, found in enumerate(sentences) for end in found.ends]
        ).T
        sums = nn.functional.pad(states.cumsum(dim=1), (0, 0, 1, 0))
        means = (sums[rows, stops] - sums[rows, firsts]) / (stops - firsts)[:, None]
        ends = self.ends(torch.cat([states[rows, firsts], states[rows, stops - 1], means], dim=1))
        offsets = np.cumsum([0, *(len(found.ends) for found in sentences)])
        pairs = np.concatenate([f.pairs + n for f, n in zip(sentences, offsets, strict=False)])
        subjects, values = ends[pairs[:, 0], :_HIDDEN], ends[pairs[:, 1], _HIDDEN:]
        apart = np.diff(firsts.numpy()[pairs])[:, 0]
        steps = np.sign(apart) * (1 + np.searchsorted(_DISTANCES, abs(apart))) + len(_DISTANCES) + 1
        joined = (subjects + values + self.distances(torch.from_numpy(steps))).relu()
        logits: Tensor = self.output(torch.cat([joined, subjects.tanh() * values.tanh()], dim=1))
        return logits

    def fit(
        self,
        sentences: Sequence[Candidates],
        vectors: Sequence[Floats],
        labels: Sequence[tuple[Bools, Bools]],
        schedule: Schedule,
    ) -> None:
        usable = np.flatnonzero([len(found.pairs) for found in sentences])

        def batches(random: np.random.Generator) -> list[Ints]:
            lengths = [len(vectors[n]) for n in usable.tolist()]
            return [usable[batch] for batch in length_batches(lengths, _TOKENS_A_BATCH, random)]

        def loss(numbers: Ints) -> Tensor:
            logits = self([sentences[n] for n in numbers], [vectors[n] for n in numbers])
            truth, known = (
                torch.from_numpy(np.concatenate([labels[n][part] for n in numbers])).float()
                for part in (0, 1)
            )
            return binary_cross_entropy_with_logits(logits, truth, known, reduction="sum") / 16

        Trainer(self, fine_tuning_optimisers(self, _RATES), schedule).run(batches, loss)

    @torch.no_grad()
    def logits(self, sentences: Sequence[Candidates], vectors: Sequence[Floats]) -> Floats:
        self.eval()
        sizes = np.array([len(found.pairs) for found in sentences], dtype=np.int64)
        usable, firsts = np.flatnonzero(sizes), np.cumsum(sizes) - sizes
        found = np.zeros((sizes.sum(), self.output.out_features), np.float32)
        for batch in length_batches(
            [len(vectors[n]) for n in usable.tolist()], 4 * _TOKENS_A_BATCH
        ):
            numbers = usable[batch]
            rows = np.concatenate([firsts[n] + np.arange(sizes[n]) for n in numbers])
            found[rows] = self(
                [sentences[n] for n in numbers], [vectors[n] for n in numbers]
            ).numpy()
        return found

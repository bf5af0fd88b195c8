"""The supervised taggers. Each gives a loss for gold tags, and decodes valid ones."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad, scaled_dot_product_attention

from kg.core.snapshot import Floats, Ints
from kg.extract.ner.channels import WIDTHS
from kg.extract.ner.settings import NerModel
from kg.extract.ner.tags import Tags
from kg.nn.encoder import Pieces
from kg.nn.layers import PADDING, UNKNOWN, BiLstm, dropped, mask_of, run_lstm

_STATE = 256
_DECODER_STATE = 128
_ATTENTION = 64
_TAG_VECTOR = 32
_PROJECTED = 192
_DROPOUT = 0.35
# New text has more unknown words than training does, so some known ones are hidden.
_HIDDEN = {"token": 0.02, "pair": 0.2, "word": 0.3}
_WINDOW = 5

# Each sentence's tags, and the probability of each.
Decoded = list[tuple[Ints, Floats]]


@dataclass(frozen=True)
class Batch:
    channels: dict[str, Tensor]
    lengths: Tensor
    vectors: Tensor | None  # from a frozen encoder
    pieces: list[Pieces]  # for an encoder that is fine-tuned


class Tagger(nn.Module, ABC):
    def __init__(self, tags: Tags, sizes: dict[str, int], encoded: int) -> None:
        """`sizes` are those of the channels' indexes, and `encoded` is the encoder's width or 0."""
        super().__init__()
        self.tags = tags

    @abstractmethod
    def loss(self, batch: Batch, gold: Tensor) -> Tensor: ...

    @abstractmethod
    def decode(self, batch: Batch) -> Decoded: ...


def _with_some_hidden(name: str, numbers: Tensor, training: bool) -> Tensor:
    if not training or name not in _HIDDEN:
        return numbers
    return numbers.masked_fill((torch.rand(numbers.shape) < _HIDDEN[name]) & (numbers > 0), UNKNOWN)


class TokenEncoder(nn.Module):
    """Joins each token's vectors, and runs a BiLSTM over them."""

    def __init__(self, sizes: dict[str, int], encoded: int) -> None:
        super().__init__()
        self.tables = nn.ModuleDict(
            {name: nn.Embedding(n, WIDTHS[name], PADDING, sparse=True) for name, n in sizes.items()}
        )
        for weight in self.tables.parameters():
            nn.init.normal_(weight, std=0.1)
        self.projection = nn.Linear(encoded, _PROJECTED) if encoded else None
        self.lstm = BiLstm(sum(map(WIDTHS.__getitem__, sizes)) + _PROJECTED * bool(encoded), _STATE)

    def forward(self, batch: Batch) -> Tensor:
        parts = [
            table(_with_some_hidden(name, batch.channels[name], self.training))
            for name, table in self.tables.items()
        ]
        if self.projection and batch.vectors is not None:
            parts.append(self.projection(dropped(batch.vectors, 0.1, self.training)))
        states = self.lstm(dropped(torch.cat(parts, dim=2), _DROPOUT, self.training), batch.lengths)
        return dropped(states, _DROPOUT, self.training)


class Bilstm(Tagger):
    """Each tag is learned by itself. Decoding still keeps to valid sequences."""

    def __init__(self, tags: Tags, sizes: dict[str, int], encoded: int) -> None:
        super().__init__(tags, sizes, encoded)
        self.reader = TokenEncoder(sizes, encoded)
        self.output = nn.Linear(_STATE, len(tags))

    def forward(self, batch: Batch) -> Tensor:
        scores: Tensor = self.output(self.reader(batch))
        return scores

    def loss(self, batch: Batch, gold: Tensor) -> Tensor:
        mask = mask_of(batch.lengths)
        return cross_entropy(self(batch)[mask], gold[mask], reduction="sum")

    def decode(self, batch: Batch) -> Decoded:
        rows = zip(self(batch).numpy(), batch.lengths.tolist(), strict=True)
        return [self.tags.best(scores[:length]) for scores, length in rows]


class ChainTagger(Tagger):
    """A linear-chain CRF over whatever scores `forward` gives."""

    def __init__(self, tags: Tags, sizes: dict[str, int], encoded: int) -> None:
        super().__init__(tags, sizes, encoded)
        self.transitions = nn.Parameter(torch.zeros(len(tags), len(tags)))

    def loss(self, batch: Batch, gold: Tensor) -> Tensor:
        return self.tags.crf_loss(self(batch), self.transitions, gold, batch.lengths)

    def decode(self, batch: Batch) -> Decoded:
        rows = zip(self(batch).numpy(), batch.lengths.tolist(), strict=True)
        steps = self.transitions.detach().numpy()
        return [self.tags.best(scores[:length], steps) for scores, length in rows]


class BilstmCrf(ChainTagger, Bilstm):
    """The BiLSTM's scores, under the chain's loss and decoding."""


class Crf(ChainTagger):
    """A weight for each tag and each feature of the five tokens around it."""

    def __init__(self, tags: Tags, sizes: dict[str, int], encoded: int) -> None:
        super().__init__(tags, sizes, encoded)
        width = _WINDOW * len(tags)
        self.tables = nn.ModuleDict(
            {name: nn.Embedding(size, width, PADDING, sparse=True) for name, size in sizes.items()}
        )
        for weight in self.tables.parameters():
            nn.init.zeros_(weight)
        self.projection = nn.Linear(encoded, len(tags)) if encoded else None

    def forward(self, batch: Batch) -> Tensor:
        weights = sum(
            table(_with_some_hidden(name, batch.channels[name], self.training))
            for name, table in self.tables.items()
        )
        length, reach = int(batch.lengths.max()), _WINDOW // 2
        places = pad(torch.as_tensor(weights), (0, 0, reach, reach)).chunk(_WINDOW, dim=2)
        scores = torch.as_tensor(sum(part[:, n : n + length] for n, part in enumerate(places)))
        return scores + self.projection(batch.vectors) if self.projection else scores


class Cwatt(Tagger):
    """CWATT-BiLSTM-LSTMd: attention joins a context to each state, and an LSTM decodes the tags,
    each from that and the vector of the tag before it."""

    def __init__(self, tags: Tags, sizes: dict[str, int], encoded: int) -> None:
        super().__init__(tags, sizes, encoded)
        self.reader = TokenEncoder(sizes, encoded)
        self.attention = nn.Linear(_STATE, 3 * _ATTENTION)
        self.tag_vectors = nn.Embedding(len(tags), _TAG_VECTOR)
        self.decoder = nn.LSTM(_STATE + _ATTENTION + _TAG_VECTOR, _DECODER_STATE, batch_first=True)
        self.output = nn.Linear(_DECODER_STATE + _STATE, len(tags))

    def _encoded(self, batch: Batch) -> Tensor:
        states, mask = self.reader(batch), mask_of(batch.lengths)[:, None, :]
        query, key, value = self.attention(states).chunk(3, dim=2)
        return torch.cat([states, scaled_dot_product_attention(query, key, value, mask)], dim=2)

    def _scores(self, encoded: Tensor, decoded: Tensor) -> Tensor:
        scores: Tensor = self.output(torch.cat([decoded, encoded[..., :_STATE]], dim=2))
        return scores

    def loss(self, batch: Batch, gold: Tensor) -> Tensor:
        encoded, mask = self._encoded(batch), mask_of(batch.lengths)
        previous = self.tag_vectors(pad(gold, (1, -1)))
        decoded = run_lstm(self.decoder, torch.cat([encoded, previous], dim=2))
        return cross_entropy(self._scores(encoded, decoded)[mask], gold[mask], reduction="sum")

    def decode(self, batch: Batch) -> Decoded:
        """Greedily, among the tags that may follow and that can end the sentence."""
        encoded, allowed = self._encoded(batch), torch.from_numpy(self.tags.allowed)
        tags, state = torch.zeros(len(encoded), dtype=torch.long), None
        chosen, chances = [], []
        for position, step in enumerate(encoded.split(1, dim=1)):
            decoded, state = self.decoder(
                torch.cat([step, self.tag_vectors(tags)[:, None]], 2), state
            )
            possible = allowed[tags] & (allowed[:, 0] | (position + 1 < batch.lengths)[:, None])
            scores = self._scores(step, decoded)[:, 0].masked_fill(~possible, -torch.inf)
            chance, tags = scores.softmax(dim=1).max(dim=1)
            chosen.append(tags)
            chances.append(chance)
        rows = zip(torch.stack(chosen, 1).numpy(), torch.stack(chances, 1).numpy(), strict=True)
        return [(t[:n], c[:n]) for (t, c), n in zip(rows, batch.lengths.tolist(), strict=True)]


TAGGERS: dict[NerModel, type[Tagger]] = {
    NerModel.BILSTM_CRF: BilstmCrf,
    NerModel.CWATT: Cwatt,
    NerModel.BILSTM: Bilstm,
    NerModel.CRF: Crf,
}

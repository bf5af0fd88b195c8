"""A pretrained encoder, fine-tuned under a linear-chain CRF."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from kg.extract.ner.networks import Batch, ChainTagger
from kg.extract.ner.tags import Tags
from kg.nn.encoder import Pieces, freeze_lower_layers, last_states, load_pretrained, word_pieces
from kg.nn.layers import dropped, padded

_DROPOUT = 0.1


class BertCrf(ChainTagger):
    def __init__(self, tags: Tags, encoder: str) -> None:
        super().__init__(tags, {}, 0)
        self._tokenizer, self.encoder = load_pretrained(encoder)
        freeze_lower_layers(self.encoder)
        self.output = nn.Linear(self.encoder.config.hidden_size, len(tags))

    def pieces(self, words: Sequence[str]) -> Pieces:
        return word_pieces(self._tokenizer, self.encoder, words)

    def forward(self, batch: Batch) -> Tensor:
        """A token is tagged by the state of its first piece."""
        states = last_states(self.encoder, [p.numbers for p in batch.pieces], self.training)
        firsts = padded([pieces.firsts for pieces in batch.pieces])
        tokens = states[torch.arange(len(states))[:, None], firsts]
        scores: Tensor = self.output(dropped(tokens, _DROPOUT, self.training))
        return scores

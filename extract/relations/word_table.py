"""The word vectors that the CNN and the TreeLSTM start from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.core.texts import Texts
from kg.extract.relations.settings import RelationSettings, WordVectors
from kg.extract.text import is_unspaced
from kg.extract.word_vectors import train_word2vec
from kg.nn.layers import PADDING, UNKNOWN, Index

_DIMENSIONS = 50
_SPREAD = 0.25
_HIDDEN_WORDS = 0.15


@dataclass(frozen=True)
class Lexicon:
    """Unless `plain`, a word is read with its first and last characters: 师父 is then like 师傅."""

    index: Index
    dimensions: int
    plain: bool

    @classmethod
    def learn(
        cls,
        sentences: Sequence[list[str]],
        settings: RelationSettings,
        given: tuple[list[str], Floats] | None,
    ) -> tuple["Lexicon", Tensor]:
        """Also returns the table to start from."""
        plain = settings.published
        parts = [[part for word in words for part in _parts(word, plain)] for words in sentences]
        names = Index.of_repeated(part for sentence in parts for part in sentence if part).names
        known: dict[str, Floats] = {}
        if settings.vectors is not WordVectors.RANDOM:
            if given is None:
                letters = [
                    [c for word in words for c in word if is_unspaced(c)] for words in sentences
                ]
                given = train_word2vec(
                    [*sentences, *letters * (not plain)], _DIMENSIONS, settings.seed
                )
            known = dict(zip(given[0], _standardised(given[1]), strict=True))
            names = list(dict.fromkeys([*names, *(name for name in known if len(name) == 1)]))
        lexicon = cls(Index(names), given[1].shape[1] if given else _DIMENSIONS, plain)
        table = torch.randn(len(lexicon.index), lexicon.dimensions) * _SPREAD
        for row, name in enumerate(names, UNKNOWN + 1):
            # A file of character vectors gives a word the mean of its characters'.
            if (
                found := [known[name]]
                if name in known
                else [known[c] for c in name if c in known and is_unspaced(c)]
            ):
                table[row] = torch.from_numpy(np.mean(found, axis=0))
        table[PADDING] = 0
        return lexicon, table

    @property
    def width(self) -> int:
        return self.dimensions * (1 if self.plain else 2)

    def numbers(self, words: Sequence[str]) -> Ints:
        parts = [part for word in words for part in _parts(word, self.plain)]
        return np.where(list(map(bool, parts)), self.index(parts), PADDING).reshape(len(words), -1)

    def state(self) -> State:
        return {
            "names": Texts.of(self.index.names),
            "dimensions": self.dimensions,
            "plain": self.plain,
        }

    @classmethod
    def restore(cls, state: State) -> "Lexicon":
        return cls(Index(state["names"]), state["dimensions"], state["plain"])


def _parts(word: str, plain: bool) -> list[str]:
    if plain:
        return [word]
    return [word, word[0], word[-1]] if is_unspaced(word[0]) else [word, "", ""]


def _standardised(vectors: Floats) -> Floats:
    if not len(vectors):
        return vectors
    centred = vectors - vectors.mean(axis=0)
    lengths = np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-9)
    return np.asarray(centred / lengths * _SPREAD * vectors.shape[1] ** 0.5, dtype=np.float32)


class WordTable(nn.Module):
    def __init__(self, lexicon: Lexicon, settings: RelationSettings, start: Tensor | None) -> None:
        super().__init__()
        self.table = nn.Embedding(
            len(lexicon.index), lexicon.dimensions, PADDING, sparse=True, _weight=start
        )
        self.table.weight.requires_grad = settings.vectors is not WordVectors.STATIC

    def forward(self, numbers: Tensor) -> Tensor:
        if self.training:
            hidden = (torch.rand(numbers.shape[:-1]) < _HIDDEN_WORDS) & (numbers[..., -1] > UNKNOWN)
            numbers = torch.cat(
                [numbers[..., :1].masked_fill(hidden[..., None], UNKNOWN), numbers[..., 1:]], -1
            )
        vectors: Tensor = self.table(numbers)
        if numbers.shape[-1] == 1:
            return vectors[..., 0, :]
        return torch.cat([vectors[..., 0, :], vectors[..., 1:, :].sum(dim=-2)], dim=-1)

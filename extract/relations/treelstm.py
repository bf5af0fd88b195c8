"""A bottom-up and a top-down TreeLSTM on the shortest dependency path between two entities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from kg.core.arrays import State
from kg.core.snapshot import Ints
from kg.extract.relations.classifier import TrainingData
from kg.extract.relations.instances import Instance
from kg.extract.relations.neural import NeuralClassifier, RelationNetwork
from kg.extract.relations.parses import DEFAULT_PARSERS, Parse, load_parser
from kg.extract.relations.word_table import Lexicon, WordTable
from kg.extract.text import unit_for
from kg.nn.layers import BiLstm, Index, dropped, mask_of, padded

_SEQUENCE_STATE, _TREE_STATE = 128, 64
_DEPENDENCY_SIZE, _TAG_SIZE = 24, 8


@dataclass(frozen=True)
class Tree:
    # For each token: its dependency type, its entity tag, and its word.
    tokens: Ints
    arms: tuple[Ints, Ints]

    def __len__(self) -> int:
        return len(self.tokens)


class TreeNetwork(RelationNetwork):
    dropout = 0.3

    def __init__(
        self, words: WordTable, width: int, dependencies: int, labels: int, plain: bool
    ) -> None:
        super().__init__()
        self.words, self.plain = words, plain
        self.sequence = BiLstm(width, _SEQUENCE_STATE)
        self.dependencies = nn.Embedding(dependencies, _DEPENDENCY_SIZE)
        self.tags = nn.Embedding(3, _TAG_SIZE)
        node = _SEQUENCE_STATE + _DEPENDENCY_SIZE + _TAG_SIZE
        self.up_input, self.up_state = (
            nn.Linear(node, 4 * _TREE_STATE),
            nn.Linear(_TREE_STATE, 4 * _TREE_STATE, bias=False),
        )
        self.down = nn.LSTM(node, _TREE_STATE, batch_first=True)
        self.output = nn.Linear(3 * _TREE_STATE + _SEQUENCE_STATE * (not plain), labels)

    def forward(self, trees: list[Tree]) -> Tensor:
        tokens, lengths = (
            padded([tree.tokens for tree in trees]),
            torch.tensor(list(map(len, trees))),
        )
        states = self.sequence(dropped(self.words(tokens[..., 2:]), 0.25, self.training), lengths)
        nodes = torch.cat(
            [states, self.dependencies(tokens[..., 0]), self.tags(tokens[..., 1])], dim=2
        )
        # All the heads' arms and then all the tails', each from the common ancestor down.
        arms = [tree.arms[side][::-1] for side in (0, 1) for tree in trees]
        depths, rows = torch.tensor(list(map(len, arms))), torch.arange(len(arms))
        paths = nodes[rows[:, None] % len(trees), padded(arms)]
        leaves = self.down(paths)[0][rows, depths - 1]
        parts = [self._root(self.up_input(paths), depths), *leaves.chunk(2)]
        if not self.plain:
            # In Chinese the telling word is often beside the path, not on it.
            parts.append(states.masked_fill(~mask_of(lengths)[..., None], -1).max(dim=1).values)
        return torch.cat(parts, dim=1)

    def _root(self, inputs: Tensor, depths: Tensor) -> Tensor:
        """Child-sum units, with a forget gate for each child. Only the ancestor has two."""
        state = cell = inputs.new_zeros(len(inputs), _TREE_STATE)
        for depth in range(inputs.shape[1] - 1, -1, -1):
            forget, others = (inputs[:, depth] + self.up_state(state)).tensor_split(
                [_TREE_STATE], dim=1
            )
            remembered = forget.sigmoid() * cell
            if not depth:
                others = others + self.up_state(state).roll(len(inputs) // 2, 0)[:, _TREE_STATE:]
                remembered = remembered + remembered.roll(len(inputs) // 2, 0)
            admit, show, update = others.chunk(3, dim=1)
            cell = (admit.sigmoid() * update.tanh() + remembered) * (depth < depths)[:, None]
            state = show.sigmoid() * cell.tanh()
        return state[: len(inputs) // 2]


class TreeLstm(NeuralClassifier):
    lexicon: Lexicon
    dependencies: Index
    parser: str
    tokens_a_batch = 3000

    def _parses(self, instances: Sequence[Instance]) -> list[Parse]:
        return load_parser(self.parser)(instances)

    def prepare(self, data: TrainingData) -> None:
        self.parser = (
            self.settings.parser or DEFAULT_PARSERS[unit_for([i.text for i in data.train])]
        )
        parses = self._parses(data.train)
        self.dependencies = Index.of_repeated(
            name for parse in parses for name in parse.dependencies
        )
        self.lexicon, table = Lexicon.learn(
            [parse.words for parse in parses], self.settings, data.vectors
        )
        self._build(table)

    def _build(self, table: Tensor | None) -> None:
        words, sizes = (
            WordTable(self.lexicon, self.settings, table),
            (len(self.dependencies), len(self.labels)),
        )
        self.network = TreeNetwork(words, self.lexicon.width, *sizes, self.settings.published)

    def inputs(self, instances: Sequence[Instance]) -> list[Tree]:
        trees = []
        for parse in self._parses(instances):
            tags = np.zeros(len(parse.words), dtype=np.int64)
            tags[[parse.head_arm[0], parse.tail_arm[0]]] = 1, 2
            columns = [
                self.dependencies(parse.dependencies),
                tags,
                self.lexicon.numbers(parse.words),
            ]
            trees.append(
                Tree(np.column_stack(columns), (np.array(parse.head_arm), np.array(parse.tail_arm)))
            )
        return trees

    def state(self) -> State:
        own = {
            "lexicon": self.lexicon.state(),
            "dependencies": self.dependencies.names,
            "parser": self.parser,
        }
        return super().state() | own

    def restore(self, state: State) -> None:
        self.lexicon, self.dependencies = (
            Lexicon.restore(state["lexicon"]),
            Index(state["dependencies"]),
        )
        self.parser = state["parser"]
        self._build(None)
        super().restore(state)

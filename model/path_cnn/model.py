"""Train the network on four fifths of the typed pages, and score with it."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.progress import progress
from kg.core.snapshot import Bools, Ints
from kg.model.data.pairs import Pairs, among_best
from kg.model.data.task import Task
from kg.model.interface import FOLDS, Model, Score, Scoring
from kg.model.path_cnn.candidates import SHORTLISTED, Candidates
from kg.model.path_cnn.inputs import COUNTS, PathFinder, PathTable, slots_for
from kg.model.path_cnn.network import PathNetwork
from kg.model.path_cnn.scoring import probabilities
from kg.nn.training import Schedule, Trainer, weights_of

_PATHS_AT_ONCE = 200_000
_MOST_TRAINING_PATHS = 20_000_000
_PAIRS_TO_SEE = 300_000
_MOST_HELD_OUT = 20_000
_EPOCHS = (2, 20)
# On a small graph, free kernels learn the vectors by heart and neglect the typed paths' counts.
_KERNEL_PENALTY = 100
# Types off the shortlist keep their rough order, far below anything that could be written.
_UNLISTED = 1e-3


class PathCnn(Model):
    network: PathNetwork

    @property
    def needs_vectors(self) -> bool:
        return True

    def fit(self, task: Task) -> Pairs:
        torch.manual_seed(self.settings.seed)
        random = np.random.default_rng(self.settings.seed)
        folds = task.fold_of(task.typed, FOLDS)
        held_out = folds == folds.min()
        table, truth = self._examples(task, task.typed[~held_out], random)
        self._build(task.vectors.shape[1]).to(task.device)
        self._train(task, table, truth, random)
        return Scoring(self, task).best(task.typed[held_out][:_MOST_HELD_OUT])

    def scorer(self, task: Task) -> Score:
        vectors = task.vectors
        self.network.to(task.device)
        candidates, find = Candidates(task, self.settings), PathFinder(task, self.settings)

        def score(entities: Ints, floor: float = 0) -> Iterator[Pairs]:
            for block in self._blocks(entities):
                scores = candidates.rough(block)
                chosen = among_best(scores, SHORTLISTED)
                rows, types = chosen.nonzero()
                scores *= _UNLISTED
                scores[chosen] = probabilities(
                    self.network, find(block[rows], types), vectors, task.device
                )
                yield Pairs.of_rows(block, scores, self.settings.shortlist)

        return score

    def _blocks(self, entities: Ints) -> Iterator[Ints]:
        size = max(1, _PATHS_AT_ONCE // (SHORTLISTED * slots_for(self.settings)))
        return (entities[first : first + size] for first in range(0, len(entities), size))

    def _examples(
        self, task: Task, pages: Ints, random: np.random.Generator
    ) -> tuple[PathTable, Bools]:
        tables, truths = [], []
        groups = list(task.blind_to(pages, FOLDS))
        for group, blind in progress(groups, "Sampling paths", total=len(groups)):
            candidates, find = Candidates(blind, self.settings), PathFinder(blind, self.settings)
            room = _MOST_TRAINING_PATHS // len(groups)
            for block in self._blocks(random.permutation(group)):
                positive, known = task.labels.targets(block)
                chosen = (positive > 0) | candidates.negatives(block, known > positive, random)
                rows, types = chosen.nonzero()
                tables.append(find(block[rows], types))
                truths.append(positive[chosen] > 0)
                if (room := room - len(tables[-1].slots)) < 0:
                    break
        truth = np.concatenate(truths)
        if truth.all() and not self.settings.sibling_negatives:
            raise KgError(
                "The published rule finds no negative example here: no page shares 30-50% of its "
                "attributes with a type that it lacks. Run `kg train` with --sibling-negatives."
            )
        return PathTable.join(tables), truth

    def _train(
        self, task: Task, table: PathTable, truth: Bools, random: np.random.Generator
    ) -> None:
        settings, vectors = self.settings, task.vectors
        epochs = settings.epochs or int(np.clip(_PAIRS_TO_SEE // max(len(truth), 1), *_EPOCHS))
        decay = _KERNEL_PENALTY / max(len(truth), 1) if settings.typed_paths else 0
        groups = [
            {"params": [weights], "weight_decay": decay * name.startswith("kernels.")}
            for name, weights in self.network.named_parameters()
        ]

        def batches(random: np.random.Generator) -> list[Ints]:
            cuts = range(settings.batch, len(truth), settings.batch)
            return np.split(random.permutation(len(truth)), cuts)

        def loss(pairs: Ints) -> torch.Tensor:
            logits = self.network(table.batch(pairs, vectors, task.device))
            targets = torch.from_numpy(truth[pairs]).to(logits)
            return binary_cross_entropy_with_logits(logits, targets)

        schedule = Schedule(
            epochs=epochs,
            seed=int(random.integers(2**31)),
            decay=float(settings.rate_decay),
            longest_gradient=None,
            verbose=False,
        )
        optimiser = torch.optim.Adam(groups, lr=settings.rate)
        Trainer(self.network, [optimiser], schedule).run(batches, loss)

    def _build(self, dimensions: int) -> PathNetwork:
        slots = slots_for(self.settings)
        self.network = PathNetwork(dimensions=dimensions, slots=slots, counts=COUNTS)
        return self.network

    def state(self) -> State:
        return weights_of(self.network)

    def restore(self, state: State) -> None:
        weights = {name: torch.from_numpy(array) for name, array in state.items()}
        self._build(weights["kernels.0"].shape[1]).load_state_dict(weights)

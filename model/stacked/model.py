"""Shortlist a page's types, gather every signal for the likely ones, and combine them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import call

import numpy as np
from scipy.sparse import csr_array

from kg.core.arrays import State
from kg.core.memory import release_memory
from kg.core.progress import progress
from kg.core.snapshot import Bools, Floats, Ints
from kg.core.threads import in_threads
from kg.model.candidates.mentions import Mentions, Named
from kg.model.data.features import Block
from kg.model.data.nearest import NearestPages, vote_weights
from kg.model.data.pairs import Pairs, among_best, in_blocks
from kg.model.data.sparse import rows_at
from kg.model.data.task import Task
from kg.model.interface import Model, Score
from kg.model.new_pages.neighbourhood import Neighbourhood
from kg.model.settings import Signal
from kg.model.stacked.combiner import Combiner, PairTable
from kg.model.stacked.learners import Learners, TrainingData
from kg.model.stacked.neighbours import LinkedTypes, SharedValues
from kg.model.stacked.schemes import SchemePaths
from kg.model.stacked.shortlist import Shortlists
from kg.model.stacked.views import Rows, Views

_MOST_PAGES = 50_000
# With few pages, learners that lack a third of them are too unlike the one that sees them all.
_FEW_PAGES = 3000
_ALWAYS_COMBINED = 5
_MOST_COMBINED = 70
_PLAUSIBLE = 0.004
# The other signals hardly ever raise a rough score by more than this factor.
_MOST_LIFT = 8

Source = SchemePaths | SharedValues | LinkedTypes
# Pairs, and a row of signals for each.
Table = tuple[Pairs, Floats]


@dataclass(frozen=True)
class Candidates:
    """Some pages, and a row of shortlisted types for each."""

    entities: Ints
    types: Ints
    similarity: csr_array
    named: Named

    def __getitem__(self, rows: Ints) -> "Candidates":
        return Candidates(*(part[rows] for part in vars(self).values()))


@dataclass(frozen=True)
class Signals:
    """`table` has a row for each pair that is `chosen`, in their order."""

    pairs: Pairs  # with a rough score
    chosen: Bools
    table: Floats

    def only_chosen(self) -> Table:
        # Half precision, as the table of all typed pages is the largest thing in training.
        return self.pairs[self.chosen], self.table.clip(-6e4, 6e4).astype(np.float16)


class Stacked(Model):
    views: Views
    nearest: NearestPages
    learners: Learners
    combiner: Combiner

    @property
    def needs_vectors(self) -> bool:
        return Signal.EMBEDDINGS not in self.settings.without

    def fit(self, task: Task) -> Pairs:
        seed, labels = self.settings.seed, task.labels
        pages = np.sort(np.random.default_rng(seed).permutation(task.typed)[:_MOST_PAGES])
        without, mentions = self.settings.without, self._mentions(task)
        fold_count = 5 if len(pages) < _FEW_PAGES else 3
        self.views, rows, named = Views.learn(task, pages, without, mentions)
        folds = [
            (np.searchsorted(pages, held), np.flatnonzero(blind.labels.typed[pages]), blind)
            for held, blind in task.blind_to(pages, fold_count)
        ]

        def shortlist(held: Ints, train: Ints, blind: Task) -> Candidates:
            similarity = NearestPages.among(rows["all"][train])(rows["all"][held])
            members = labels.positive[pages[train]]
            lists = Shortlists(blind, self.settings.shortlist)
            return _candidates(pages[held], similarity, members, named[held], lists)

        def judge(found: Candidates, held: Ints, train: Ints, blind: Task) -> list[Table]:
            learners, sources = Learners.fit(data, train, blind.labels, seed), self._sources(blind)
            release_memory()
            return [
                _signals(found[some], learners, _pick(rows, held[some]), sources).only_chosen()
                for some in in_blocks(np.arange(len(held)), found.types.shape[1])
            ]

        release_memory()
        candidates = list(in_threads(shortlist, folds))
        release_memory()
        order = np.argsort(np.concatenate([held for held, _, _ in folds]))
        shortlists = np.concatenate([found.types for found in candidates])[order]
        data = TrainingData.of(rows, pages, shortlists, labels)
        jobs = [(judge, found, *fold) for found, fold in zip(candidates, folds, strict=True)]
        whole = (Learners.fit, data, np.arange(len(pages)), labels, seed)
        results = progress(in_threads(call, [whole, *jobs]), "Cross-fitting", len(jobs) + 1)
        self.learners, *of_folds = results
        release_memory()
        parts = [part for own in of_folds for part in own]
        pairs = Pairs.join(pairs for pairs, _ in parts)
        examples = PairTable(
            np.concatenate([table for _, table in parts]),
            pairs.types,
            pairs.scores,
            labels.truth(pairs.entities, pairs.types),
            labels.known(pairs.entities, pairs.types),
            task.fold_of(pairs.entities, fold_count),
        )
        self.combiner = Combiner.fit(examples, len(task.types), seed)
        self.nearest = NearestPages.among(rows["all"])
        return Pairs(pairs.entities, pairs.types, self.combiner.held_out(examples))

    def scorer(self, task: Task) -> Score:
        return self._scorer(task, *self._counts(task))

    def scorer_of_new_pages(self, task: Task) -> Callable[[Neighbourhood], Iterator[Pairs]]:
        sources, mentions, lists = self._counts(task)

        def score(new: Neighbourhood) -> Iterator[Pairs]:
            moved = [source.on(new) for source in sources]
            scorer = self._scorer(new.task, moved, mentions, lists.on(new))
            return scorer(np.arange(len(new.pages)))

        return score

    def _counts(self, task: Task) -> tuple[list[Source], Mentions, Shortlists]:
        if self not in task.prepared:
            lists = Shortlists(task, self.settings.shortlist)
            task.prepared[self] = self._sources(task), self._mentions(task), lists
        counts: tuple[list[Source], Mentions, Shortlists] = task.prepared[self]
        return counts

    def _scorer(
        self, task: Task, sources: list[Source], mentions: Mentions, lists: Shortlists
    ) -> Score:
        learners = self.learners

        def score(entities: Ints, floor: float = 0) -> Iterator[Pairs]:
            for some in in_blocks(entities, min(self.settings.shortlist, len(task.types))):
                block = Block(task.pages, some)
                rows, named = self.views.encode(task, block), mentions.named(block)
                found = _candidates(some, self.nearest(rows["all"]), learners.members, named, lists)
                signals = _signals(found, learners, rows, sources, floor)
                # The rest keep their order, far below anything that could be written.
                scores = (signals.pairs.scores * _PLAUSIBLE).astype(np.float32)
                scores[signals.chosen] = self.combiner(
                    signals.table, signals.pairs.types[signals.chosen]
                )
                yield Pairs(signals.pairs.entities, signals.pairs.types, scores)

        return score

    def _mentions(self, task: Task) -> Mentions:
        return Mentions(task.pages, task.types, blind=Signal.TEXT in self.settings.without)

    def _sources(self, task: Task) -> list[Source]:
        """The signals that are counted on the graph as it is now."""
        sources: dict[Signal, Callable[[], Source]] = {
            Signal.SCHEME_PATHS: lambda: SchemePaths(task),
            Signal.TYPED_PATHS: lambda: SharedValues(task),
            Signal.LINKS: lambda: LinkedTypes(task),
        }
        return [make() for name, make in sources.items() if name not in self.settings.without]

    def state(self) -> State:
        return {
            "views": self.views.state(),
            "nearest": vars(self.nearest),
            "learners": self.learners.state(),
            "combiner": self.combiner.members,
        }

    def restore(self, state: State) -> None:
        self.views = Views.restore(state["views"])
        self.nearest = NearestPages(**state["nearest"])
        self.learners = Learners(state["learners"])
        self.combiner = Combiner(state["combiner"])


def _pick(rows: Rows, positions: Ints) -> Rows:
    return {view: matrix[positions] for view, matrix in rows.items()}


def _candidates(
    entities: Ints, similarity: csr_array, members: csr_array, named: Named, lists: Shortlists
) -> Candidates:
    votes = vote_weights(similarity, power=2)[0] @ members
    return Candidates(entities, lists(entities, votes, named.anywhere), similarity, named)


def _signals(
    found: Candidates, learners: Learners, rows: Rows, sources: list[Source], floor: float = 0
) -> Signals:
    """The learners settle most pairs. Only those that stay plausible get the other signals."""
    entities, types = found.entities, found.types
    signals = learners.signals(rows, found.similarity, types)
    signals["characters"], signals["facts"] = rows["sizes"].T[:, :, None]
    rough = (4 * signals["belief"] + signals["neighbour_vote"]) / 5
    chosen = among_best(rough, _MOST_COMBINED) & (rough > max(_PLAUSIBLE, floor / _MOST_LIFT))
    chosen |= among_best(rough, _ALWAYS_COMBINED)
    places = found.named.places
    chosen |= rows_at(places["sentence"] + places["tags"] + places["name"], types) > 0
    pairs = Pairs(np.repeat(entities, types.shape[1]), types.ravel(), rough.ravel())
    columns = {
        name: np.broadcast_to(signal, rough.shape)[chosen] for name, signal in signals.items()
    }
    likely = pairs[chosen.ravel()]
    columns |= found.named.signals(chosen.nonzero()[0], likely.types)
    for source in sources:
        columns |= source.signals(likely.entities, likely.types)
    # By name, so that the columns keep their order when the model is saved and read back.
    table = np.stack([columns[name] for name in sorted(columns)], axis=1, dtype=np.float32)
    return Signals(pairs, chosen.ravel(), table)

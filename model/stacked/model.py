"""Gather every signal for the likely types of a page, and combine them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from cypher.progress import progress
from cypher.snapshot import Bools, Floats, Ints
from model.interface import FOLDS, Model, State
from model.mentions import Mentions
from model.pairs import Block, Pairs, among_best, in_blocks
from model.settings import Signal
from model.stacked.combiner import Combiner
from model.stacked.learners import Learners
from model.stacked.neighbours import SharedValues, linked_types
from model.stacked.schemes import SchemePaths
from model.stacked.views import Rows, Views
from model.task import Task

_MOST_PAGES = 50_000
_MOST_TARGETS = 50_000_000
_ALWAYS_SHORTLISTED = 5
_MOST_SHORTLISTED = 70
_PLAUSIBLE = 0.004

Source = Callable[[Ints], dict[str, Floats]]


@dataclass(frozen=True)
class Shortlist:
    """The types worth a closer look. `signals` has a row for each of `chosen`, in its order."""

    entities: Ints
    chosen: Bools
    signals: Floats
    rough: Floats


class Stacked(Model):
    views: Views
    learners: Learners
    combiner: Combiner

    @property
    def needs_vectors(self) -> bool:
        return Signal.EMBEDDINGS not in self.settings.without

    def fit(self, task: Task) -> Pairs:
        seed, labels = self.settings.seed, task.labels
        most = min(_MOST_PAGES, _MOST_TARGETS // len(task.types))
        pages = np.sort(np.random.default_rng(seed).permutation(task.typed)[:most])
        self.views, rows = Views.learn(task, pages, self.settings.without)
        parts, tables = [], []
        groups = task.blind_to(pages, FOLDS)
        for held, blind in progress(groups, "Cross-fitting", total=FOLDS):
            train = np.flatnonzero(blind.labels.typed[pages])
            learners = Learners.fit(_pick(rows, train), pages[train], blind.labels, seed)
            sources = self._sources(blind)
            for block in in_blocks(held, len(task.types)):
                signals = learners.signals(_pick(rows, np.searchsorted(pages, block)))
                shortlist = _shortlist(block, signals, sources)
                parts.append(Pairs.where((block, shortlist.rough), shortlist.chosen))
                tables.append(shortlist.signals)
        self.learners = Learners.fit(rows, pages, labels, seed)
        pairs, table = Pairs.join(parts), np.concatenate(tables)
        folds = task.fold_of(pages, FOLDS)[np.searchsorted(pages, pairs.entities)]
        truth, known = (ask(pairs.entities, pairs.types) for ask in (labels.truth, labels.known))
        self.combiner = Combiner.fit(table, truth, known, folds, seed)
        return Pairs(pairs.entities, pairs.types, self.combiner.held_out(table, folds))

    def score(self, task: Task, entities: Ints) -> Iterator[Block]:
        for group, blind in task.blind_to(entities, FOLDS):
            sources = self._sources(blind)
            for block in in_blocks(group, len(task.types)):
                signals = self.learners.signals(self.views.encode(task, block))
                shortlist = _shortlist(block, signals, sources)
                # The rest keep their order, far below anything that could be written.
                scores = (shortlist.rough * _PLAUSIBLE).astype(np.float32)
                scores[shortlist.chosen] = self.combiner(shortlist.signals)
                yield block, scores

    def _sources(self, task: Task) -> list[Source]:
        """The signals that are counted on the graph as it is now."""
        sources: dict[Signal, Callable[[], Source]] = {
            Signal.SCHEME_PATHS: lambda: SchemePaths(task).signals,
            Signal.TYPED_PATHS: lambda: SharedValues(task.pages.facts, task.labels).signals,
            Signal.LINKS: lambda: partial(linked_types, task.pages, task.labels),
            Signal.TEXT: lambda: Mentions(task.pages, task.types).signals,
        }
        wanted = [make() for name, make in sources.items() if name not in self.settings.without]
        return [partial(_sizes, task), *wanted]

    def state(self) -> State:
        return {
            "views": self.views.state(),
            "learners": self.learners.state(),
            "combiner": self.combiner.members,
        }

    def restore(self, state: State) -> None:
        self.views = Views.restore(state["views"])
        self.learners = Learners.restore(state["learners"])
        self.combiner = Combiner(state["combiner"])


def _pick(rows: Rows, positions: Ints) -> Rows:
    return {view: matrix[positions] for view, matrix in rows.items()}


def _sizes(task: Task, entities: Ints) -> dict[str, Floats]:
    characters = np.array([len(task.snapshot.abstracts[entity]) for entity in entities])
    return {
        "facts": np.log1p(task.pages.facts[entities].sum(axis=1))[:, None],
        "characters": np.log1p(characters)[:, None],
    }


def _shortlist(entities: Ints, signals: dict[str, Floats], sources: list[Source]) -> Shortlist:
    for source in sources:
        signals |= source(entities)
    rough = (4 * signals["belief"] + signals["neighbour_vote"]) / 5
    chosen = among_best(rough, _MOST_SHORTLISTED) & (rough > _PLAUSIBLE)
    chosen |= among_best(rough, _ALWAYS_SHORTLISTED)
    for place in ("named_sentence", "named_tags", "named_name"):
        chosen |= signals.get(place, 0) > 0
    # By name, so that the columns keep their order when the model is saved and read back.
    columns = [np.broadcast_to(signals[name], rough.shape)[chosen] for name in sorted(signals)]
    return Shortlist(entities, chosen, np.column_stack(columns).astype(np.float32), rough)

"""A model with all that makes its scores into confidences on a graph, which may have changed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.memory import release_memory
from kg.core.snapshot import Bools, Ints, Nodes, Snapshot, columns, edge_matrix, entries
from kg.core.texts import Texts
from kg.derive.hierarchy import ENOUGH_MEMBERS
from kg.embed.vectors import Embeddings, NodeVectors
from kg.model.confidence.calibration import Calibration
from kg.model.confidence.completion import missing_types
from kg.model.confidence.out_of_distribution import OutOfDistributionPenalty
from kg.model.confidence.policy import Evidence
from kg.model.data.labels import MIN_PAGES_TO_LEARN, Labels
from kg.model.data.pages import Pages
from kg.model.data.pairs import Pairs
from kg.model.data.paths import SnapshotPaths
from kg.model.data.task import Task
from kg.model.evaluation.metrics import average_precision
from kg.model.interface import FOLDS, Model, Scoring, new_model
from kg.model.new_pages.neighbourhood import LocalModel, Neighbourhood
from kg.model.new_pages.placing import Placed
from kg.model.settings import TrainSettings

_SAME_GRAPH_SHARE = 0.5
_NOISY_BELOW = 0.2


def _common_types(snapshot: Snapshot) -> tuple[Ints, Ints]:
    """The types that have enough pages, and the pages that have any."""
    types = np.flatnonzero((snapshot.labels > 0).sum(axis=0) >= MIN_PAGES_TO_LEARN)
    return types, np.flatnonzero((snapshot.labels + snapshot.rejected).sum(axis=1))


def can_learn(snapshot: Snapshot) -> bool:
    types, typed = _common_types(snapshot)
    return len(types) > 1 and len(np.unique(Pages(snapshot).name_hashes[typed] % FOLDS)) > 1


def learnable_types(snapshot: Snapshot) -> Ints:
    types, typed = _common_types(snapshot)
    if not can_learn(snapshot):
        raise KgError(
            f"Too few typed pages to learn from: {len(typed):,} of {len(snapshot.entities):,} "
            f"pages have a type, and training needs at least two types of {MIN_PAGES_TO_LEARN} "
            "pages each. The pages are in the graph. Give more of them a `types` field, a type "
            "attribute such as 类型, or a title label such as （武侠小说）."
        )
    return types


def new_task(
    snapshot: Snapshot,
    types: Ints,
    embeddings: Embeddings | None,
    settings: TrainSettings,
    device: str = "cpu",
) -> Task:
    no_vectors = np.zeros((snapshot.offsets["V"] + len(snapshot.values), 0), dtype=np.float32)
    pages = Pages(snapshot)
    return Task(
        pages=pages,
        types=types,
        labels=Labels.of(snapshot).of_types(types),
        vectors=NodeVectors(embeddings, snapshot) if embeddings else no_vectors,
        paths=SnapshotPaths(
            snapshot, fanout=settings.fanout, seed=settings.seed, first_steps=pages.facts
        ),
        device=device,
    )


def _fingerprints(task: Task, entities: Ints) -> Ints:
    snapshot = task.snapshot

    def content(entity: int) -> str:
        values = [snapshot.values.ids[v] for v in columns(task.pages.facts, entity).tolist()]
        return repr((snapshot.abstracts[entity], snapshot.tags(entity), values))

    return np.array([crc32(content(entity).encode()) for entity in entities], dtype=np.int64)


def _too_noisy(held_out: Pairs, labels: Labels) -> Bools:
    """Types that have enough pages, and still cannot be told from the rest."""
    members = labels.positive[np.unique(held_out.entities)].sum(axis=0)
    truth = labels.truth(held_out.entities, held_out.types)
    return np.array(
        [
            size >= ENOUGH_MEMBERS
            and average_precision(held_out.scores[own], truth[own], size) < _NOISY_BELOW
            for size, own in zip(members, held_out.by_type(len(members)), strict=True)
        ]
    )


@dataclass(frozen=True, kw_only=True)
class Trained:
    model: Model
    calibration: Calibration
    evidence: Evidence
    types: Nodes
    noisy: Bools  # for each type
    # The pages that were scored while held out. Each matrix has a row for each.
    pages: Texts
    fingerprints: Ints
    held_out: csr_array
    unknown: csr_array
    missing: csr_array  # the confidence that a page has a type that it was not given

    @classmethod
    def fit(cls, task: Task, settings: TrainSettings) -> tuple["Trained", Pairs]:
        """Also returns the held-out confidences of the pairs whose answer is known."""
        labels, snapshot, model = task.labels, task.snapshot, new_model(settings)
        pairs = model.fit(task)
        release_memory()
        pages = np.unique(pairs.entities)
        pairs = pairs[labels.known(pairs.entities, pairs.types)]
        calibration = Calibration.fit(pairs.scores, labels.truth(pairs.entities, pairs.types))
        confident = Pairs(pairs.entities, pairs.types, calibration(pairs.scores))
        held_out = edge_matrix(pairs.entities, pairs.types, labels.direct.shape, pairs.scores)
        missing = missing_types(task, confident, settings.seed)
        trained = cls(
            model=model,
            calibration=calibration,
            evidence=Evidence.of(confident, labels),
            types=Nodes(snapshot.types.ids.take(task.types), snapshot.types.names.take(task.types)),
            noisy=_too_noisy(confident, labels),
            pages=snapshot.entities.ids.take(pages),
            fingerprints=_fingerprints(task, pages),
            held_out=held_out[pages],
            unknown=labels.unknown[pages],
            missing=edge_matrix(missing.entities, missing.types, held_out.shape, missing.scores)[
                pages
            ],
        )
        return trained, confident

    def types_in(self, snapshot: Snapshot) -> Ints:
        """Where the model's types are in `snapshot`, provided that the model suits it."""
        found = (snapshot.entities.find(self.pages) >= 0).sum()
        if found < _SAME_GRAPH_SHARE * len(self.pages):
            raise KgError(
                f"The model does not match this graph, which has only {found:,} of the "
                f"{len(self.pages):,} pages that it was checked on. Run `kg train`."
            )
        types = snapshot.types.find(self.types.ids)
        if gone := list(self.types.names.take(np.flatnonzero(types < 0))):
            raise KgError(
                f"The model is stale: the graph no longer has {len(gone)} of its types "
                f"({', '.join(gone[:5])}). Run `kg train`."
            )
        return types

    @cached_property
    def threshold(self) -> float:
        """The confidence that the model's own published threshold amounts to."""
        above = self.model.accept_above
        return float(self.calibration(np.array([above + 1e-6]))[0]) if above else 0.0

    def state(self) -> State:
        return {
            "model": self.model.state(),
            "calibration": vars(self.calibration),
            "evidence": vars(self.evidence),
            "types": vars(self.types),
            "noisy": self.noisy,
            "pages": self.pages,
            "fingerprints": self.fingerprints,
            "held_out": self.held_out,
            "unknown": self.unknown,
            "missing": self.missing,
        }

    @classmethod
    def restore(cls, settings: TrainSettings, state: State) -> "Trained":
        model = new_model(settings)
        model.restore(state["model"])
        parts: State = {
            "model": model,
            "calibration": Calibration(**state["calibration"]),
            "evidence": Evidence(**state["evidence"]),
            "types": Nodes(**state["types"]),
        }
        return cls(**state | parts)


class Confidences:
    """A trained model's confidences on one graph. A pair that it leaves out has next to none."""

    def __init__(self, trained: Trained, task: Task) -> None:
        self._trained, self._task = trained, task
        self._scoring = Scoring(trained.model, task)
        self._rows = np.full(len(task.labels.typed), -1)
        pages = task.snapshot.entities.find(trained.pages)
        usable = np.flatnonzero((pages >= 0) & (np.diff(trained.held_out.indptr) > 0))
        self._rows[pages[usable]] = usable

    def __call__(self, entities: Ints, floor: float = 0) -> Pairs:
        """Only the pairs of at least `floor`."""
        calibration = self._trained.calibration
        pairs = Pairs.join(self._scores(entities, least := calibration.least_score(floor)))
        # The penalty only lowers a confidence, so most pairs need none worked out.
        pairs = pairs[pairs.scores >= least]
        factors = self._penalty(pairs.entities, pairs.types)
        pairs = Pairs(pairs.entities, pairs.types, calibration(pairs.scores) * factors)
        return pairs[pairs.scores >= floor]

    def held_out(self, entity: int, type_: int) -> float | None:
        """What a pair whose answer is known got in training. None for any other pair."""
        trained, row = self._trained, self._rows[entity]
        if not len(self._unchanged(np.array([entity]))) or trained.unknown[row, type_]:
            return None
        score = trained.held_out[row, type_]
        return float(trained.calibration(np.array([score]))[0]) if score else 0.0

    @cached_property
    def _penalty(self) -> OutOfDistributionPenalty:
        return OutOfDistributionPenalty(self._task)

    def of_new_pages(self, pages: Sequence[Placed]) -> Pairs:
        """For a `LocalModel`. The entities are positions in `pages`."""
        pairs = Pairs.join(self._score_new(new := Neighbourhood(self._task, pages)))
        factors = self._penalty.on(new)(pairs.entities, pairs.types)
        return Pairs(pairs.entities, pairs.types, self._trained.calibration(pairs.scores) * factors)

    @cached_property
    def _score_new(self) -> Callable[[Neighbourhood], Iterator[Pairs]]:
        return cast(LocalModel, self._trained.model).scorer_of_new_pages(self._task)

    def missing(self, entities: Ints, floor: float = 0) -> Pairs:
        """For pages that are as they were in training, the types that their labels leave out."""
        kept = self._trained.missing[
            self._rows[entities := entities[self._rows[entities] >= 0]]
        ].tocoo()
        pairs = Pairs(entities[kept.row], kept.col, kept.data)[kept.data >= floor]
        pairs = pairs[np.isin(pairs.entities, self._unchanged(np.unique(pairs.entities)))]
        labels = self._task.labels
        return pairs[
            labels.known(pairs.entities, pairs.types) & ~labels.truth(pairs.entities, pairs.types)
        ]

    def _unchanged(self, entities: Ints) -> Ints:
        seen = entities[self._rows[entities] >= 0]
        before = self._trained.fingerprints[self._rows[seen]]
        return seen[np.flatnonzero(_fingerprints(self._task, seen) == before)]

    def _scores(self, entities: Ints, floor: float) -> Iterator[Pairs]:
        """A page that the model learned from keeps the scores that it got while held out."""
        trained, rows = self._trained, self._rows
        seen = self._unchanged(entities)
        kept = trained.held_out[rows[seen]].tocoo()
        yield Pairs(seen[kept.row], kept.col, kept.data)
        answered = seen[np.diff(trained.unknown[rows[seen]].indptr) == 0]
        for pairs in self._scoring(entities[~np.isin(entities, answered)], floor):
            fresh = ~np.isin(pairs.entities, seen)
            again = pairs[~fresh]
            fresh[~fresh] = entries(trained.unknown, rows[again.entities], again.types) > 0
            yield pairs[fresh]

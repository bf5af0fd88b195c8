"""A model with all that makes its scores into confidences on a graph, which may have changed."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array

from cypher.errors import KgError
from cypher.snapshot import Bools, Floats, Ints, Nodes, Snapshot, columns, edge_matrix
from embed.vectors import Embeddings
from model.calibration import Calibration
from model.familiarity import Familiarity
from model.features import Pages
from model.interface import FOLDS, Model, State, new_model
from model.labels import MIN_PAGES_TO_LEARN, Labels
from model.metrics import average_precision
from model.pairs import Block, Pairs, in_blocks
from model.paths import SnapshotPaths
from model.policy import Evidence
from model.settings import TrainSettings
from model.task import Task, folds_by_name
from model.taxonomy import ENOUGH_MEMBERS

_SAME_GRAPH_SHARE = 0.5
_UNRANKED = 1e-4
_NOISY_BELOW = 0.2


def learnable_types(snapshot: Snapshot) -> Ints:
    labels = Labels.of(snapshot)
    types, typed = np.flatnonzero(labels.learnable), np.flatnonzero(labels.typed)
    folds = np.unique(folds_by_name(snapshot, typed, FOLDS))
    if len(types) < 2 or len(folds) < 2:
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
    no_vectors = np.zeros((len(snapshot.nodes), 0), dtype=np.float32)
    pages = Pages(snapshot)
    return Task(
        pages=pages,
        types=types,
        labels=Labels.of(snapshot).of_types(types),
        vectors=embeddings.table(snapshot) if embeddings else no_vectors,
        paths=SnapshotPaths(
            snapshot, fanout=settings.fanout, seed=settings.seed, first_steps=pages.facts
        ),
        device=device,
    )


def _fingerprints(task: Task, entities: Ints) -> Ints:
    snapshot = task.snapshot

    def content(entity: int) -> str:
        values = [snapshot.values.ids[value] for value in columns(task.pages.facts, entity)]
        return repr((snapshot.abstracts[entity], snapshot.tags[entity], values))

    return np.array([crc32(content(entity).encode()) for entity in entities], dtype=np.int64)


def _too_noisy(held_out: Pairs, labels: Labels) -> Bools:
    """Types that have enough pages, and still cannot be told from the rest."""
    members = labels.positive[np.unique(held_out.entities)].sum(axis=0)
    noisy = np.zeros(len(members), dtype=bool)
    for type_ in np.flatnonzero(members >= ENOUGH_MEMBERS):
        pairs = held_out[held_out.types == type_]
        truth = labels.truth(pairs.entities, pairs.types)
        noisy[type_] = average_precision(pairs.scores, truth, members[type_]) < _NOISY_BELOW
    return noisy


@dataclass(frozen=True, kw_only=True)
class Trained:
    model: Model
    calibration: Calibration
    evidence: Evidence
    types: Nodes
    noisy: Bools  # for each type
    # The typed pages of the training graph. Each matrix has a row for each.
    pages: list[str]
    fingerprints: Ints
    held_out: csr_array
    unknown: csr_array

    @classmethod
    def fit(cls, task: Task, settings: TrainSettings) -> tuple["Trained", Pairs]:
        """Also returns the held-out confidences of the pairs whose answer is known."""
        labels, snapshot, model = task.labels, task.snapshot, new_model(settings)
        pairs = model.fit(task)
        pairs = pairs[labels.known(pairs.entities, pairs.types)]
        calibration = Calibration.fit(pairs.scores, labels.truth(pairs.entities, pairs.types))
        confident = Pairs(pairs.entities, pairs.types, calibration(pairs.scores))
        held_out = edge_matrix(pairs.entities, pairs.types, labels.direct.shape, pairs.scores)
        trained = cls(
            model=model,
            calibration=calibration,
            evidence=Evidence.of(confident, labels),
            types=Nodes(
                [snapshot.types.ids[t] for t in task.types],
                [snapshot.types.names[t] for t in task.types],
            ),
            noisy=_too_noisy(confident, labels),
            pages=[snapshot.entities.ids[entity] for entity in task.typed],
            fingerprints=_fingerprints(task, task.typed),
            held_out=held_out[task.typed],
            unknown=labels.unknown[task.typed],
        )
        return trained, confident

    def types_in(self, snapshot: Snapshot) -> Ints:
        """Where the model's types are in `snapshot`, provided that the model suits it."""
        found = (snapshot.entities.find(self.pages) >= 0).sum()
        if found < _SAME_GRAPH_SHARE * len(self.pages):
            raise KgError(
                f"The model does not match this graph, which has only {found:,} of the "
                f"{len(self.pages):,} pages that it learned from. Run `kg train`."
            )
        types = snapshot.types.find(self.types.ids)
        if gone := [self.types.names[column] for column in np.flatnonzero(types < 0)]:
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

    def confidences(self, task: Task, entities: Ints) -> Iterator[Block]:
        familiarity = Familiarity(task)
        for block, scores in self._scores(task, entities):
            yield block, self.calibration(scores) * familiarity(block)

    def _scores(self, task: Task, entities: Ints) -> Iterator[Block]:
        """A page that the model learned from keeps the scores that it got while held out."""
        rows = np.full(len(task.labels.typed), -1)
        pages = task.snapshot.entities.find(self.pages)
        usable = np.flatnonzero((pages >= 0) & (np.diff(self.held_out.indptr) > 0))
        usable = usable[_fingerprints(task, pages[usable]) == self.fingerprints[usable]]
        rows[pages[usable]] = usable

        def held_out(block: Ints) -> Floats:
            scores = self.held_out[rows[block]].toarray()
            return np.where(scores > 0, scores, _UNRANKED * task.labels.prior)

        answered = (rows[entities] >= 0) & (np.diff(self.unknown.indptr)[rows[entities]] == 0)
        for block in in_blocks(entities[answered], len(task.types)):
            yield block, held_out(block)
        for block, scores in self.model.score(task, entities[~answered]):
            seen = rows[block] >= 0
            unknown = self.unknown[rows[block[seen]]].toarray() > 0
            scores[seen] = np.where(unknown, scores[seen], held_out(block[seen]))
            yield block, scores

    def state(self) -> State:
        return {
            "model": self.model.state(),
            "calibration": asdict(self.calibration),
            "evidence": asdict(self.evidence),
            "types": asdict(self.types),
            "noisy": self.noisy,
            "pages": self.pages,
            "fingerprints": self.fingerprints,
            "held_out": self.held_out,
            "unknown": self.unknown,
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

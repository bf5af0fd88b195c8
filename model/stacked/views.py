"""Pages as rows of numbers, in the views that the learners read."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array, hstack

from kg.core.arrays import State
from kg.core.progress import progress
from kg.core.snapshot import Floats, Ints
from kg.core.threads import in_threads
from kg.embed.vectors import mean_vectors
from kg.model.candidates.mentions import Mentions, Named
from kg.model.data.features import VIEWS, Block
from kg.model.data.pairs import in_blocks
from kg.model.data.task import Task
from kg.model.data.vocabulary import Presence, Vocabulary, presence, unit_rows
from kg.model.settings import Signal

_SIGNAL_OF_VIEW = {
    "lead": Signal.TEXT,
    "text": Signal.TEXT,
    "citations": Signal.LINKS,
    "links": Signal.LINKS,
}
_FEATURES_A_VIEW = 200_000
_A_FACT = 0.2
_ALL_LINKED_FACTS = 0.25

WITH_RIDGES = ("facts", "lead", "text", "citations", "links")
JOINED = ("all", "graph")
# Sparse for the JOINED views and those WITH_RIDGES, and dense for "embeddings" and "sizes".
Rows = dict[str, Any]


@dataclass(frozen=True)
class Views:
    vocabularies: dict[str, Vocabulary]

    @classmethod
    def learn(
        cls, task: Task, entities: Ints, without: tuple[Signal, ...], mentions: Mentions
    ) -> tuple["Views", Rows, Named]:
        wanted = [view for view in VIEWS if _SIGNAL_OF_VIEW.get(view) not in without]

        def read(some: Ints) -> tuple[dict[str, Presence], Rows, Named]:
            block = Block(task.pages, some)
            features = {view: presence(block.features(view)) for view in wanted}
            return features, _dense(task, block), mentions.named(block)

        blocks = list(zip(in_blocks(entities, 1)))
        found = progress(in_threads(read, blocks), "Reading pages", len(blocks))
        features, dense, named = zip(*found, strict=True)
        jobs = [([own.pop(view) for own in features], _FEATURES_A_VIEW) for view in wanted]
        vocabularies, rows = {}, {}
        for view, (words, matrix) in zip(wanted, in_threads(Vocabulary.learn, jobs), strict=True):
            if len(words.hashes) or view == "facts":
                vocabularies[view], rows[view] = words, matrix
        whole = {name: np.concatenate([part[name] for part in dense]) for name in dense[0]}
        return cls(vocabularies), _joined(rows) | whole, Named.join(named)

    def encode(self, task: Task, block: Block) -> Rows:
        rows = {view: v.encode(block.features(view)) for view, v in self.vocabularies.items()}
        return _joined(rows) | _dense(task, block)

    def state(self) -> State:
        return {view: vocabulary.state() for view, vocabulary in self.vocabularies.items()}

    @classmethod
    def restore(cls, state: State) -> "Views":
        return cls({view: Vocabulary(**fields) for view, fields in state.items()})


def _joined(rows: Rows) -> Rows:
    """For "all", the views at one length. For "graph", each fact counts the same however
    many the page has."""
    counted = [_filled(rows[view], _A_FACT) for view in ("facts", "citations") if view in rows]
    linked = [rows["links"] * _ALL_LINKED_FACTS] if "links" in rows else []
    return {view: rows[view] for view in WITH_RIDGES if view in rows} | {
        "all": unit_rows(_beside([rows[view] for view in VIEWS if view in rows])),
        "graph": _beside(counted + linked),
    }


def _filled(matrix: csr_array, number: float) -> csr_array:
    return csr_array(
        (np.full_like(matrix.data, number), matrix.indices, matrix.indptr), matrix.shape
    )


def _beside(matrices: list[csr_array]) -> csr_array:
    return csr_array(hstack(matrices, format="csr"))


def unit_vectors(rows: Floats) -> Floats:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9))


def _dense(task: Task, block: Block) -> Rows:
    sizes = np.column_stack([block.characters, np.diff(block.value_offsets)])
    rows = {"sizes": np.log1p(sizes, dtype=np.float32)}
    if task.vectors.shape[1]:
        # The mean of a page's values, not its own vector: a new page has only the former.
        means = mean_vectors(task.pages.facts[block.entities], task.vectors, task.snapshot)
        rows["embeddings"] = unit_vectors(means)
    return rows

"""Pages as rows of numbers, in the views that the learners read."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array, hstack

from kg.core.arrays import State
from kg.core.progress import progress
from kg.core.snapshot import Ints, binary
from kg.embed.vectors import mean_vectors
from kg.model.data.features import VIEWS
from kg.model.data.task import Task
from kg.model.data.vocabulary import Vocabulary, unit_rows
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
# Sparse for the JOINED views and those WITH_RIDGES, and dense for "embeddings".
Rows = dict[str, Any]


@dataclass(frozen=True)
class Views:
    vocabularies: dict[str, Vocabulary]

    @classmethod
    def learn(cls, task: Task, entities: Ints, without: tuple[Signal, ...]) -> tuple["Views", Rows]:
        vocabularies, rows = {}, {}
        wanted = [view for view in VIEWS if _SIGNAL_OF_VIEW.get(view) not in without]
        for view in progress(wanted, "Reading pages", total=len(wanted)):
            pages = (task.pages.features(view, entity) for entity in entities.tolist())
            vocabulary, matrix = Vocabulary.learn(pages, _FEATURES_A_VIEW)
            if len(vocabulary.names) or view == "facts":
                vocabularies[view], rows[view] = vocabulary, matrix
        return cls(vocabularies), _joined(rows) | _embedded(task, entities)

    def encode(self, task: Task, entities: Ints) -> Rows:
        rows = {
            view: vocabulary.encode(
                task.pages.features(view, entity) for entity in entities.tolist()
            )
            for view, vocabulary in self.vocabularies.items()
        }
        return _joined(rows) | _embedded(task, entities)

    def state(self) -> State:
        return {
            view: {"names": v.names, "weights": v.weights} for view, v in self.vocabularies.items()
        }

    @classmethod
    def restore(cls, state: State) -> "Views":
        return cls({view: Vocabulary(**fields) for view, fields in state.items()})


def _joined(rows: Rows) -> Rows:
    """For "all", the views at one length. For "graph", each fact counts the same however
    many the page has."""
    counted = [binary(rows[view]) * _A_FACT for view in ("facts", "citations") if view in rows]
    linked = [rows["links"] * _ALL_LINKED_FACTS] if "links" in rows else []
    return {view: rows[view] for view in WITH_RIDGES if view in rows} | {
        "all": unit_rows(_beside([rows[view] for view in VIEWS if view in rows])),
        "graph": _beside(counted + linked),
    }


def _beside(matrices: list[csr_array]) -> csr_array:
    return csr_array(hstack(matrices, format="csr"))


def _embedded(task: Task, entities: Ints) -> Rows:
    """The mean of a page's values, not its own vector: a new page has only the former."""
    if not task.vectors.shape[1]:
        return {}
    means = mean_vectors(task.pages.facts[entities], task.vectors[task.snapshot.offsets["V"] :])
    lengths = np.maximum(np.linalg.norm(means, axis=1, keepdims=True), 1e-9)
    return {"embeddings": (means / lengths).astype(np.float32)}

"""Each entity's best types, whether or not they are sure enough to write."""

from collections.abc import Iterator

import numpy as np

from cypher.snapshot import LABEL_SOURCES, Bools, Floats
from kg.pipelines.predict import DIGITS, confidences, ruled_out_pairs
from kg.runs import Run
from model.task import Task

# The published precision of types read from titles and infoboxes.
_WEAK_LABEL = 0.9
_ASSERTED = [1 + LABEL_SOURCES.index(source) for source in ("review", "given")]


def ranked_types(task: Task, run: Run, top: int) -> Iterator[tuple[str, str, float]]:
    snapshot, ruled_out = task.snapshot, ruled_out_pairs(task)
    asserted = np.isin(np.arange(len(snapshot.types)), task.types[task.labels.asserted])
    for block, scores in confidences(run, task, np.arange(len(snapshot.entities))):
        table = np.full((len(block), len(snapshot.types)), -1.0)
        table[:, task.types] = np.where(ruled_out[block].toarray() > 0, -1, scores)
        sources = snapshot.labels[block].toarray()
        table = np.where(sources > 0, _with_weak_label(table.clip(min=0), asserted), table)
        table[np.isin(sources, _ASSERTED)] = 1
        for entity, row in zip(block, table, strict=True):
            for type_ in np.argsort(-row, kind="stable")[: min(top, (row >= 0).sum())]:
                confidence = float(f"{row[type_]:.{DIGITS}g}")
                yield snapshot.entities.names[entity], snapshot.types.names[type_], confidence


def _with_weak_label(confidences: Floats, asserted: Bools) -> Floats:
    """Where the user's own examples define a type, the model knows it better than a label does, and
    the label only shifts the odds."""
    agreeing, doubt = _WEAK_LABEL * confidences, (1 - _WEAK_LABEL) * (1 - confidences)
    return np.where(asserted, agreeing / (agreeing + doubt), 1 - doubt)

"""What the default model's shortlist loses."""

import numpy as np

from kg.model.confidence.policy import accept
from kg.model.data.task import Task
from kg.model.settings import DEFAULT_PRECISION
from kg.model.trained import Confidences, Trained

_PAGES_SCORED_IN_FULL = 1000


def shortlist_recall(trained: Trained, task: Task) -> float:
    """Of the edges that untyped pages get when every type is scored, the share on the shortlist."""
    pages = np.flatnonzero(~task.labels.typed)[:_PAGES_SCORED_IN_FULL]
    listed = Confidences(trained, task)(pages)
    unlimited = trained.model.settings.model_copy(update={"shortlist": len(task.types)})
    every = Confidences(Trained.restore(unlimited, trained.state()), task)(pages)
    accepted = every[accept(every, task.labels, trained.evidence, DEFAULT_PRECISION)]
    keys = (pairs.entities * len(task.types) + pairs.types for pairs in (accepted, listed))
    return float(np.isin(*keys).mean())

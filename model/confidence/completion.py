"""The types that a typed page lacks, although it has them in truth.

A model learns which pairs are labelled, from the page and from its other types. If even its surest
pairs are labelled only four times in five, then a fifth of all true types are missing, and that
turns its scores into confidences (Elkan and Noto, 2008).
"""

import numpy as np

from kg.core.snapshot import Bools, Floats, edge_matrix
from kg.model.confidence.calibration import Calibration
from kg.model.confidence.companions import companion_signals
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.evaluation.intervals import wilson
from kg.model.stacked.combiner import Combiner, PairTable

_FEWEST_PAGES_WITH_TWO_TYPES = 100
_MOST_TYPES = 5000
# The share that is labelled is read off this many of the surest pairs.
_FEWEST_SUREST, _SUREST_SHARE = 50, 0.04
# It must hold for this many times as many, or else the unlabelled ones are just the model's errors.
_PLATEAU = 5
_MOST = 0.98


def missing_types(task: Task, held_out: Pairs, seed: int) -> Pairs:
    """Confidences of the pairs that the pages of `held_out` are not known to have."""
    labels, pages = task.labels, np.unique(held_out.entities)
    # Seed types are not left out at random, so only the pages that the user typed take part.
    pages = pages[labels.direct[pages] @ labels.asserted.astype(np.float32) > 0]
    several = (np.diff(labels.direct[pages].indptr) > 1).sum()
    if several < _FEWEST_PAGES_WITH_TWO_TYPES or len(task.types) > _MOST_TYPES:
        return Pairs.join([])
    scores = edge_matrix(held_out.entities, held_out.types, labels.direct.shape, held_out.scores)
    parts = list(companion_signals(task, pages, scores))
    pairs, table = Pairs.join(p for p, _ in parts), np.concatenate([t for _, t in parts])
    truth, folds = labels.truth(pairs.entities, pairs.types), task.fold_of(pairs.entities, 2)
    # Biases for each type would fit chance, and blur the even share that is looked for below.
    examples = PairTable(table, 0 * pairs.types, pairs.scores, truth, np.ones_like(truth), folds)
    labelled = Combiner.fit(examples, 1, seed).held_out(examples)
    return Pairs(pairs.entities, pairs.types, _confidences(labelled, truth))[~truth]


def _confidences(scores: Floats, labelled: Bools) -> Floats:
    """For a pair that is not labelled, the chance that it is true."""
    order = np.argsort(-scores, kind="stable")
    hits, seen = np.cumsum(labelled[order]), np.arange(1, len(order) + 1)
    surest = int(max(_FEWEST_SUREST, _SUREST_SHARE * labelled.sum()))
    # The best bin (Garg et al., 2021): as many of the surest as give the highest lower bound.
    best = min(surest, len(order)) - 1
    best += int(wilson(hits[best:], seen[best:], z=2)[0].argmax())
    share = max(float(hits[best] / seen[best]), 0.5)
    missing = (1 - share) / share + 1e-4
    wide = slice(_PLATEAU * surest, None)
    supported = (missing * hits[wide] / np.maximum(seen[wide] - hits[wide], 1)).max(initial=1e-4)
    chance = Calibration.fit(scores, labelled)(scores)
    # The small addend keeps the order of the pairs that reach the cap.
    return np.asarray(
        np.minimum(missing * chance / (1 - chance + 1e-9), min(supported, _MOST)) + scores / 1000
    )

"""The types that a typed page lacks, although it has them in truth.

A model learns which pairs are labelled, from the page and from its other types. If even its surest
pairs are labelled only four times in five, then a fifth of all true types are missing, and that
turns its scores into confidences (Elkan and Noto, 2008).
"""

from collections.abc import Iterator

import numpy as np
from scipy.linalg import inv
from scipy.sparse import csr_array

from kg.core.snapshot import Bools, Floats, Ints, edge_matrix, entries
from kg.model.confidence.calibration import Calibration, log_odds
from kg.model.data.labels import Labels
from kg.model.data.pairs import Pairs, among_best, in_blocks
from kg.model.data.paths import expand
from kg.model.data.task import Task
from kg.model.evaluation.intervals import wilson
from kg.model.interface import FOLDS
from kg.model.stacked.combiner import Combiner

_FEWEST_PAGES_WITH_TWO_TYPES = 100
_MOST_TYPES = 5000
_PROPOSED = 30
_KEPT_OF_HELD_OUT = 50
_PENALTY = 20
_SMOOTHING = 2
# The share that is labelled is read off this many of the surest pairs.
_FEWEST_SUREST, _SUREST_SHARE = 50, 0.04
# It must hold for this many times as many, or else the unlabelled ones are just the model's errors.
_PLATEAU = 5
_MOST = 0.98


def missing_types(task: Task, held_out: Pairs, seed: int) -> Pairs:
    """Confidences of the pairs that the pages of `held_out` are not known to have."""
    labels, pages = task.labels, np.unique(held_out.entities)
    several = (np.diff(labels.direct[pages].indptr) > 1).sum()
    if several < _FEWEST_PAGES_WITH_TWO_TYPES or len(task.types) > _MOST_TYPES:
        return Pairs.join([])
    best = held_out.best(_KEPT_OF_HELD_OUT + labels.direct[pages].sum(axis=1).max())
    scores = edge_matrix(best.entities, best.types, labels.direct.shape, best.scores)
    parts = [
        part
        for own, blind in task.blind_to(pages, FOLDS)
        for part in _signals(own, labels, blind.labels, scores)
    ]
    pairs, table = Pairs.join(p for p, _ in parts), np.concatenate([t for _, t in parts])
    truth, folds = labels.truth(pairs.entities, pairs.types), task.fold_of(pairs.entities, 2)
    combiner = Combiner.fit(table, truth, np.ones_like(truth), folds, seed)
    labelled = combiner.held_out(table, folds)
    return Pairs(pairs.entities, pairs.types, _confidences(labelled, truth))[~truth]


def _signals(
    pages: Ints, labels: Labels, others: Labels, scores: csr_array
) -> Iterator[tuple[Pairs, Floats]]:
    """No signal of a pair depends on whether the page has that type itself."""
    together = (others.direct.T @ others.direct).toarray()
    sizes = together.diagonal().copy()
    # EASE (Steck, 2019): each type is regressed on all the others.
    precisions = inv(together + _PENALTY * np.eye(len(sizes), dtype=np.float32))
    weights = -precisions / precisions.diagonal()
    rates = together / (sizes[:, None] + _SMOOTHING)
    for matrix in (weights, rates):
        np.fill_diagonal(matrix, 0)
    for block in in_blocks(pages, len(sizes)):
        own, score = labels.direct[block], scores[block].toarray()
        linear, has = own @ weights, own.toarray()
        chosen = among_best(linear - has, _PROPOSED) | among_best(score - has, _KEPT_OF_HELD_OUT)
        chosen &= (linear > 0.01) | (score > 0.001)
        rows, types = (chosen | (has > 0)).nonzero()
        # Neither a supertype of the page's types nor an open question tells what gets labelled.
        is_own = entries(own, rows, types) > 0
        asked = labels.known(block[rows], types) & (is_own | ~labels.truth(block[rows], types))
        rows, types, is_own = rows[asked], types[asked], is_own[asked]
        counts = np.diff(own.indptr)[rows]
        pair, position = expand(own.indptr[rows], counts)
        forward, backward = (
            rates[own.indices[position], types[pair]],
            rates[types[pair], own.indices[position]],
        )
        strongest = np.zeros((2, len(rows)))
        np.maximum.at(strongest[0], pair, forward)
        np.maximum.at(strongest[1], pair, backward)
        count = counts - is_own
        columns = [
            log_odds(np.maximum(score[rows, types], 1e-4)),
            linear[rows, types],
            *strongest,
            np.bincount(pair, forward, len(rows)) / np.maximum(count, 1),
            np.bincount(pair, backward, len(rows)) / np.maximum(rates.sum(axis=1)[types], 1e-3),
            np.bincount(pair, forward > 0.5, len(rows)),
            np.log1p(count),
            np.log1p(sizes[types]),
            rates.max(axis=1)[types],
            # Types that the page should have and lacks may be what its other types are drawn from.
            score.sum(axis=1)[rows] - count,
        ]
        yield Pairs(block[rows], types, score[rows, types]), np.stack(columns, 1, dtype=np.float32)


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

"""What a page's other types say of a type. No signal depends on whether it has that type itself."""

from collections.abc import Iterator

import numpy as np
from scipy.linalg import inv
from scipy.sparse import csr_array, hstack

from kg.core.snapshot import Floats, Ints, binary, entries
from kg.model.baselines import both_ways
from kg.model.confidence.calibration import log_odds
from kg.model.data.pairs import Pairs, in_blocks
from kg.model.data.sparse import expand
from kg.model.data.task import Task

_FOLDS = 10
_PROPOSED, _LEAST_BELIEF = 40, 0.002
_MOST_ATTRIBUTES = 1000
_PENALTY, _PENALTY_OF_ERRORS = 15, 8
_SMOOTHING = 2


def companion_signals(task: Task, pages: Ints, scores: csr_array) -> Iterator[tuple[Pairs, Floats]]:
    """`scores` are the confidences that the pages got while their types were hidden."""
    labels, types = task.labels, len(task.types)
    features = csr_array(hstack([labels.direct, _attributes(task, pages)], format="csr"))
    errors = csr_array(labels.direct - scores)
    wholes = [_gram(matrix[pages]) for matrix in (features, errors)]
    folds = task.fold_of(pages, _FOLDS)
    for own in (pages[folds == fold] for fold in np.unique(folds)):
        together, erring = (
            w - _gram(m[own]) for w, m in zip(wholes, (features, errors), strict=True)
        )
        weights, corrections = (
            _ease(together, _PENALTY, types),
            _ease(erring, _PENALTY_OF_ERRORS, types),
        )
        sizes = together.diagonal()[:types]
        rates = together[:types, :types] / (sizes[:, None] + _SMOOTHING)
        np.fill_diagonal(rates, 0)
        for block in in_blocks(own, types):
            score = scores[block].toarray()
            dense = (score, features[block] @ weights, score + errors[block] @ corrections)
            yield _signals(task, block, dense, rates, sizes)


def _attributes(task: Task, pages: Ints) -> csr_array:
    """The commonest of the attributes that pages have, and of those by which they are cited."""
    both = both_ways(task.pages.attributes, task.pages.cited_as)
    counts = both[pages].sum(axis=0)
    return binary(
        both[:, np.argsort(-counts, kind="stable")[: min(_MOST_ATTRIBUTES, (counts > 2).sum())]]
    )


def _gram(rows: csr_array) -> Floats:
    return np.asarray((rows.T @ rows).toarray(), dtype=np.float32)


def _ease(gram: Floats, penalty: float, types: int) -> Floats:
    """Each of the first `types` columns regressed on all the others (Steck, 2019)."""
    precisions = inv(gram + penalty * np.eye(len(gram), dtype=np.float32))[:, :types]
    weights = -precisions / precisions.diagonal()
    np.fill_diagonal(weights, 0)
    return np.ascontiguousarray(weights)


def _signals(
    task: Task, block: Ints, dense: tuple[Floats, ...], rates: Floats, sizes: Floats
) -> tuple[Pairs, Floats]:
    labels, own = task.labels, task.labels.direct[block]
    belief = np.mean(dense, axis=0)
    # Own types meet the same threshold. If all came in, the least likely pairs would all be true.
    lacking = np.sort(belief - 2 * own.toarray(), axis=1)[:, -_PROPOSED:]
    rows, types = (belief >= np.maximum(lacking[:, :1], _LEAST_BELIEF)).nonzero()
    is_own, counts = entries(own, rows, types) > 0, np.diff(own.indptr)[rows]
    # A page's only type, a supertype of its types, or an open question shows nothing of which
    # types get labelled.
    asked = np.where(is_own, counts > 1, ~labels.truth(block[rows], types))
    asked &= labels.known(block[rows], types)
    rows, types, others = rows[asked], types[asked], (counts - is_own)[asked]
    pair, position = expand(own.indptr[rows], counts[asked])
    ends = own.indices[position], types[pair]
    forward, backward = rates[ends], rates[ends[::-1]]
    strongest = np.zeros((2, len(rows)), dtype=np.float32)
    np.maximum.at(strongest[0], pair, forward)
    np.maximum.at(strongest[1], pair, backward)
    columns = [
        *(log_odds(np.clip(table[rows, types], 1e-3, 1 - 1e-3)) for table in dense),
        *(table[rows, types] for table in dense[1:]),
        *strongest,
        np.bincount(pair, forward, len(rows)) / np.maximum(others, 1),
        np.bincount(pair, backward, len(rows)) / np.maximum(rates.sum(axis=1)[types], 1e-3),
        np.bincount(pair, forward > 0.5, len(rows)),
        np.log1p(others),
        np.log1p(sizes[types]),
        rates.max(axis=1)[types],
        dense[0].sum(axis=1)[rows] - others,
    ]
    return Pairs(block[rows], types, dense[0][rows, types]), np.stack(columns, 1, dtype=np.float32)

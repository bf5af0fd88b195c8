"""How good a set of scored pairs is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy.special import digamma

from kg.core.snapshot import Bools, Floats, Ints, edge_matrix
from kg.model.candidates.mentions import CANDIDATE_SOURCES
from kg.model.data.labels import Labels
from kg.model.data.pairs import Pairs, in_blocks
from kg.model.evaluation.intervals import wilson

HITS_AT = (1, 3, 10)
_CONFUSIONS_KEPT = 20

Table = list[dict[str, Any]]


def average_precision(scores: Floats, truth: Bools, positives: float) -> float:
    """`positives` also counts the true pairs that got no score."""
    if not truth.any():
        return 0.0
    # Written out, because scikit-learn's checks take a millisecond, for each of thousands of types.
    right, every = np.sort(-scores[truth]), np.sort(-scores)
    precisions = np.searchsorted(right, right, "right") / np.searchsorted(every, right, "right")
    return float(precisions.sum() / positives)


def recall_at(precision: float, scores: Floats, truth: Bools, positives: float) -> float:
    from sklearn.metrics import precision_recall_curve  # slow to import

    if not truth.any():
        return 0.0
    precisions, recalls, _ = precision_recall_curve(truth, scores)
    return float(recalls[precisions >= precision].max() * truth.sum() / positives)


def calibration_error(confidences: Floats, truth: Bools, above: float = 0.1) -> float | None:
    """Over bins of width 0.1, the mean gap between confidence and the share that is right."""
    kept = confidences > above
    if not kept.any():
        return None
    bins = np.minimum(confidences[kept] * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, confidences[kept] - truth[kept])).sum() / kept.sum())


def tied_ranks(ahead: Ints, tied: Ints) -> dict[str, float]:
    """Expected over every order of the tied, so a model gains nothing by scoring all alike."""
    places = tied + 1
    figures = {"mrr": (digamma(ahead + places + 1) - digamma(ahead + 1)) / places}
    figures |= {f"hits_at_{k}": np.clip((k - ahead) / places, 0, 1) for k in HITS_AT}
    return {name: float(values.mean()) if len(ahead) else 0.0 for name, values in figures.items()}


def _rivals(pairs: Pairs, labels: Labels) -> Iterator[tuple[int, Floats, Floats]]:
    """Each true pair's type, score, and the scores of the page's wrong types (others are -1)."""
    shape = labels.positive.shape
    table = edge_matrix(pairs.entities, pairs.types, shape, pairs.scores)
    for block in in_blocks(np.unique(pairs.entities), shape[1]):
        scores = table[block].toarray()
        positive, known = labels.targets(block)
        wrong = np.where(known > positive, scores, -1)
        for row, type_ in zip(*positive.nonzero(), strict=True):
            yield int(type_), scores[row, type_], wrong[row]


def _ranking(pairs: Pairs, labels: Labels, names: Sequence[str]) -> tuple[dict[str, float], Table]:
    """Filtered ranks, and which types outrank a true sibling most often."""
    ancestors = labels.ancestors.toarray() > 0
    roots = ~ancestors.any(axis=1)
    ahead, tied = [], []
    confused: Counter[tuple[int, int]] = Counter()
    for type_, score, wrong in _rivals(pairs, labels):
        ahead.append((wrong > score).sum())
        tied.append((wrong == score).sum())
        rival = int(wrong.argmax())
        siblings = (ancestors[type_] & ancestors[rival]).any() or roots[type_] & roots[rival]
        if ahead[-1] and siblings:
            confused[type_, rival] += 1
    confusions = [
        {"type": names[type_], "taken_for": names[rival], "pages": count}
        for (type_, rival), count in confused.most_common(_CONFUSIONS_KEPT)
    ]
    return tied_ranks(np.array(ahead), np.array(tied)), confusions


def _share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def _by_type(pairs: Pairs, truth: Bools, members: Floats, names: Sequence[str]) -> Table:
    table, positions = [], pairs.by_type(len(members))
    for type_ in np.argsort(-members, kind="stable")[: np.count_nonzero(members)]:
        scores, right = pairs.scores[positions[type_]], truth[positions[type_]]
        likely = right[scores >= 0.5]
        table.append(
            {
                "type": names[type_],
                "members": int(members[type_]),
                "average_precision": average_precision(scores, right, members[type_]),
                "precision": _share(likely.sum(), len(likely)),
                "recall": _share(likely.sum(), members[type_]),
            }
        )
    return table


def _by_source(sources: Ints, truth: Bools, accepted: Bools) -> Table:
    table = []
    for number, source in enumerate(CANDIDATE_SOURCES):
        here = sources == number
        right, count = int(truth[here & accepted].sum()), int((here & accepted).sum())
        low, high = wilson(right, count) if count else (None, None)
        believed = None if source == "graph" else _share(truth[here].sum(), here.sum())
        table.append(
            {
                "source": source,
                "candidates": int(here.sum()),
                "precision_if_believed": believed,
                "accepted": count,
                "precision": _share(right, count),
                "low": low,
                "high": high,
            }
        )
    return table


def report(
    pairs: Pairs, labels: Labels, names: Sequence[str], *, sources: Ints, accepted: Bools
) -> dict[str, Any]:
    """Every figure for `pairs`, whose answers are all known and whose scores are confidences."""
    truth = labels.truth(pairs.entities, pairs.types)
    pages = np.unique(pairs.entities)
    members = labels.positive[pages].sum(axis=0)
    ranks, confusions = _ranking(pairs, labels, names)
    summary = {
        "pages": len(pages),
        "average_precision": average_precision(pairs.scores, truth, members.sum()),
        "recall_at_precision_90": recall_at(0.9, pairs.scores, truth, members.sum()),
        "calibration_error": calibration_error(pairs.scores, truth),
    }
    return {
        "summary": summary | ranks,
        "types": _by_type(pairs, truth, members, names),
        "confusions": confusions,
        "sources": _by_source(sources, truth, accepted),
    }

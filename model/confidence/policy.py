"""Which predictions to write, so that the precision asked for is kept."""

from dataclasses import dataclass

import numpy as np

from kg.core.snapshot import Bools, Floats, Ints, edge_matrix, entries
from kg.model.data.labels import Labels
from kg.model.data.pairs import Pairs
from kg.model.evaluation.intervals import wilson

# Sure edges may carry less sure ones along, but none far below the precision or under even odds.
_MOST_SHORTFALL = 0.2
_LEAST_CONFIDENCE = 0.5
# Nearly every page has such a type, so getting it right shows nothing about the fine ones.
_BROAD_SHARE = 0.8
_BROAD, _ASSERTED, _WEAK = range(3)
# One standard error below the estimate may miss the precision by this much.
_TOLERANCE = 0.03
# A group's own record counts for half when it has this many held-out pairs.
_PAIRS_TO_TRUST = 20


def groups_of_types(labels: Labels) -> Ints:
    """Each group keeps the precision by itself, so that easy edges do not pay for the wrong ones of
    another kind."""
    groups = np.select([labels.prior > _BROAD_SHARE, labels.asserted], [_BROAD, _ASSERTED], _WEAK)
    return np.asarray(groups, dtype=np.int8)


@dataclass(frozen=True)
class Evidence:
    """Held-out confidences, the highest first, whether each pair was right, and its group."""

    confidences: Floats
    truth: Bools
    groups: Ints

    @classmethod
    def of(cls, pairs: Pairs, labels: Labels) -> "Evidence":
        pairs = pairs[labels.known(pairs.entities, pairs.types)].ranked()
        return cls(
            pairs.scores,
            labels.truth(pairs.entities, pairs.types),
            groups_of_types(labels)[pairs.types],
        )

    def supports(self, precision: float, group: int, claimed: Floats, thresholds: Floats) -> Bools:
        """Whether the pairs above each threshold, whose mean confidence is `claimed`, keep it.

        The claim is cut by as much as held-out pairs there were overrated, in all or in the group.
        """
        # Pairs that are surer than nearly all held-out ones can lean on those just below them.
        thresholds = np.minimum(thresholds, (1 + precision) / 2)
        count = np.searchsorted(-self.confidences, -thresholds, side="right")

        def total(numbers: Floats | Bools) -> Floats:
            return np.asarray(np.append(0, np.cumsum(numbers))[count])

        excess, own = self.confidences - self.truth, self.groups == group
        overrated = np.maximum(
            total(excess) / np.maximum(count, 1),
            total(excess * own) / (total(own) + _PAIRS_TO_TRUST),
        )
        expected = np.clip(claimed - np.maximum(overrated, 0), 0, 1)
        low, _ = wilson(expected * count, count, z=1)
        return np.asarray((expected >= precision) & (low >= precision - _TOLERANCE))


def least_confidence(precision: float) -> float:
    return max(precision - _MOST_SHORTFALL, min(_LEAST_CONFIDENCE, precision))


def mean_threshold(confidences: Floats, precision: float) -> float:
    """The lowest confidence at which the mean of those at or above it keeps the precision."""
    ranked, claimed = running_means(confidences)
    return float(ranked[claimed >= precision].min(initial=np.inf))


def running_means(confidences: Floats) -> tuple[Floats, Floats]:
    """The confidences from the highest down, and the mean so far. Tied ones come in together."""
    ranked = -np.sort(-confidences)
    last = np.searchsorted(-ranked, -ranked, side="right") - 1
    return ranked, (np.cumsum(ranked) / np.arange(1, len(ranked) + 1))[last]


def accept(pairs: Pairs, labels: Labels, evidence: Evidence, precision: float) -> Bools:
    """Which of `pairs` to write. Their scores are confidences."""
    groups = groups_of_types(labels)[pairs.types]
    # Where a page's own types speak against a pair, only the model of missing types may judge it.
    is_open = ~labels.known(pairs.entities, pairs.types)
    least = group_thresholds(pairs.scores[is_open], groups[is_open], evidence, precision)
    return is_open & (pairs.scores >= least[groups])


def group_thresholds(
    confidences: Floats, groups: Ints, evidence: Evidence, precision: float
) -> Floats:
    """For each group, the least confidence to write. It is infinite if none keeps the precision."""
    thresholds = np.full(len((_BROAD, _ASSERTED, _WEAK)), np.inf, dtype=confidences.dtype)
    for group in np.unique(groups):
        floor = precision if group == _BROAD else least_confidence(precision)
        ranked, claimed = running_means(confidences[(groups == group) & (confidences >= floor)])
        if (kept := ranked[evidence.supports(precision, group, claimed, ranked)]).size:
            thresholds[group] = floor if kept[-1] == ranked[-1] else kept[-1]
    return thresholds


def without_implied(pairs: Pairs, labels: Labels) -> Pairs:
    """Leave out a supertype that SUBTYPE_OF reaches anyway, unless the user asserts it directly."""
    written = edge_matrix(pairs.entities, pairs.types, labels.direct.shape)
    implied = entries((written + labels.direct) @ labels.ancestors, pairs.entities, pairs.types) > 0
    return pairs[~implied | labels.asserted[pairs.types]]

"""Which predictions to write, so that the precision asked for is kept."""

from dataclasses import dataclass

import numpy as np

from cypher.snapshot import Bools, Floats, edge_matrix, entries
from model.intervals import wilson
from model.labels import Labels
from model.pairs import Pairs

# Sure edges may carry unsure ones along, but none that is more likely wrong than right.
_LEAST_CONFIDENCE = 0.5
# Nearly every page has such a type, so getting it right shows nothing about the fine ones.
_BROAD_SHARE = 0.8


@dataclass(frozen=True)
class Evidence:
    """Held-out confidences, the highest first, and whether each pair was right."""

    confidences: Floats
    truth: Bools

    @classmethod
    def of(cls, pairs: Pairs, labels: Labels) -> "Evidence":
        pairs = pairs[labels.known(pairs.entities, pairs.types)].ranked()
        return cls(pairs.scores, labels.truth(pairs.entities, pairs.types))

    def supported(self, claimed: Floats, thresholds: Floats) -> Floats:
        """The precision that can be promised where confidences above a threshold claim `claimed`.

        That is less by as much as held-out pairs there were overrated, and by one standard error.
        """
        count = np.searchsorted(-self.confidences, -thresholds, side="right")
        excess = np.append(0, np.cumsum(self.confidences - self.truth))[count]
        expected = np.clip(claimed - np.maximum(excess, 0) / np.maximum(count, 1), 0, 1)
        return np.asarray(wilson(expected * count, count, z=1)[0])


def least_confidence(precision: float) -> float:
    return min(_LEAST_CONFIDENCE, precision)


def accept(pairs: Pairs, labels: Labels, evidence: Evidence, precision: float) -> Bools:
    """Which of `pairs` to write. Their scores are confidences.

    Each group keeps the precision by itself, so that easy edges do not pay for the wrong ones of
    another kind.
    """
    alone = (labels.prior > _BROAD_SHARE)[pairs.types]
    asserted = labels.asserted[pairs.types]
    eligible = pairs.scores >= np.where(alone, precision, least_confidence(precision))
    # Where a page's own types speak against a pair, it is one of the model's measured errors. Some
    # of those are gaps in the labels, but nothing shows how many.
    eligible &= ~labels.known(pairs.entities, pairs.types)
    accepted = np.zeros(len(pairs), dtype=bool)
    for group in (alone, ~alone & asserted, ~alone & ~asserted):
        ranked = -np.sort(-pairs.scores[group & eligible])
        # Tied pairs are written together or not at all.
        last = np.searchsorted(-ranked, -ranked, side="right") - 1
        claimed = (np.cumsum(ranked) / np.arange(1, len(ranked) + 1))[last]
        if (kept := ranked[evidence.supported(claimed, ranked) >= precision]).size:
            accepted |= group & eligible & (pairs.scores >= kept[-1])
    return accepted


def without_implied(pairs: Pairs, labels: Labels) -> Pairs:
    """Leave out a supertype that SUBTYPE_OF reaches anyway, unless the user asserts it directly."""
    written = edge_matrix(pairs.entities, pairs.types, labels.direct.shape)
    implied = entries((written + labels.direct) @ labels.ancestors, pairs.entities, pairs.types) > 0
    return pairs[~implied | labels.asserted[pairs.types]]

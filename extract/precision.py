"""From held-out confidences, the threshold above which findings keep a given precision."""

from dataclasses import dataclass

import numpy as np

from kg.core.snapshot import Bools, Floats
from kg.model.confidence.policy import Evidence, least_confidence, running_means


@dataclass(frozen=True)
class TrackRecord:
    """What a model said of held-out text, the surest first, and whether each was right."""

    confidences: Floats
    right: Bools

    @classmethod
    def of(cls, confidences: Floats, right: Bools) -> "TrackRecord":
        order = np.argsort(-confidences, kind="stable")
        return cls(confidences[order].astype(np.float64), right[order].astype(bool))

    def threshold(self, precision: float) -> float:
        """The lowest confidence to accept, by the rule that predicted types follow. It is above 1
        if the record is too short or too poor for any."""
        sure = self.confidences[self.confidences >= least_confidence(precision)]
        ranked, claimed = running_means(sure)
        evidence = Evidence(self.confidences, self.right, np.zeros(len(self.right), dtype=np.int8))
        last = np.searchsorted(-ranked, -ranked, side="right") - 1
        observed = (np.cumsum(self.right[: len(ranked)]) / np.arange(1, len(ranked) + 1))[last]
        kept = ranked[evidence.supports(precision, 0, claimed, ranked) & (observed >= precision)]
        return float(kept[-1]) if len(kept) else np.inf

"""Which types the network is asked about, in training and after it."""

import numpy as np

from kg.core.snapshot import Bools, Floats, Ints
from kg.model.baselines import SdType, describes, weighted_vote
from kg.model.data.pairs import among_best
from kg.model.data.task import Task
from kg.model.settings import TrainSettings
from kg.model.stacked.neighbours import SharedValues

SHORTLISTED = 64
_RATED = 512
_NEGATIVE_OVERLAP = (0.3, 0.5)
_PUBLISHED_NEGATIVES = 2
_SIBLING_NEGATIVES = 16


class Candidates:
    def __init__(self, task: Task, settings: TrainSettings) -> None:
        self._task = task
        self._siblings = settings.sibling_negatives
        self._describes = describes(task)
        self._ballot = SdType.ballot(task)
        self._shared = SharedValues(task) if settings.typed_paths else None

    def rough(self, entities: Ints) -> Floats:
        """A cheap score, from no kind of evidence that the network itself lacks."""
        voters, weights, votes = self._ballot
        scores = weighted_vote(voters[entities], weights, votes)
        if self._shared:
            rows, types = among_best(scores, _RATED).nonzero()
            scores[rows, types] += self._shared.signals(entities[rows], types)["value_rate_max"]
            scores /= 2
        return np.asarray(0.99 * scores + 0.01 * self._task.labels.prior, dtype=np.float32)

    def negatives(self, entities: Ints, wrong: Bools, random: np.random.Generator) -> Bools:
        """A draw from the pairs that are known to be `wrong`."""

        def draw(weights: Floats | Bools, count: int) -> Bools:
            allowed = wrong & (weights > 0)
            return (
                among_best(allowed * weights / random.exponential(size=wrong.shape), count)
                & allowed
            )

        attributes = self._task.pages.attributes[entities]
        overlap = weighted_vote(attributes, np.ones(attributes.shape[1]), self._describes)
        least, most = _NEGATIVE_OVERLAP
        chosen = draw((overlap >= least - 1e-6) & (overlap <= most + 1e-6), _PUBLISHED_NEGATIVES)
        if self._siblings:
            # Siblings share all their attributes, so the published rule never picks them.
            chosen |= draw(among_best(self.rough(entities), SHORTLISTED), _SIBLING_NEGATIVES)
            chosen |= draw(wrong, 1)
        return chosen

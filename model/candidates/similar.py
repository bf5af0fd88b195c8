"""Verified pages as examples for the pages that are most like them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit, logit

from kg.core.snapshot import Floats, Ints
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.model.candidates.finding import Neighbours
from kg.model.data.nearest import NearestPages

_POWER = 3
_LEAST_SHARE = 0.5
_FEWEST_TO_CALIBRATE = 30


@dataclass(frozen=True)
class Examples:
    rows: csr_array
    names: Ints  # hashes: a page is no example for itself, or for a copy of itself
    types: list[list[str]]  # each one's finest verified categories

    @cached_property
    def _nearest(self) -> NearestPages:
        return NearestPages.among(self.rows)

    @cached_property
    def _lineages(self) -> list[tuple[Iterable[Category], Iterable[Category]]]:
        """Each example's types with their ancestors, and those of them that it has a subtype of."""
        finest = ([taxonomy()[key] for key in keys] for keys in self.types)
        return [
            (
                dict.fromkeys(a for c in own for a in c.lineage),
                {a for c in own for a in c.lineage[:-1]},
            )
            for own in finest
        ]

    def around(self, rows: csr_array, names: Ints) -> Iterator[Neighbours]:
        found = self._nearest(rows) if self.rows.nnz else csr_array((len(names), 0))
        for row, name in enumerate(names.tolist()):
            span = slice(found.indptr[row], found.indptr[row + 1])
            others = self.names[found.indices[span]] != name
            examples, similarities = found.indices[span][others], found.data[span][others]
            nearest = float(similarities.max(initial=0))
            votes = (similarities / max(nearest, 1e-9)) ** _POWER
            weights: dict[Category, float] = defaultdict(float)
            divided: dict[Category, float] = defaultdict(float)
            for example, vote in zip(examples.tolist(), votes.tolist(), strict=True):
                reached, parents = self._lineages[example]
                for category in reached:
                    weights[category] += vote
                for category in parents:
                    divided[category] += vote
            yield Neighbours(weights, divided, float(votes.sum()), nearest)


@dataclass(frozen=True)
class Guesser:
    """Turns the neighbours' votes into confidences. Without weights, it guesses nothing."""

    weights: list[float]

    @classmethod
    def fit(cls, pages: Sequence[tuple[Neighbours, list[Category]]]) -> "Guesser":
        """Each is an example's neighbours and its own verified types."""
        from sklearn.linear_model import LogisticRegression  # slow to import

        signals, truth = [], []
        for neighbours, own in pages:
            for category, row in _guesses(neighbours, own[0].root):
                is_right = any(known.is_under(category) for known in own)
                # A page known only as a film does not show that it is no comedy.
                if is_right or not all(category.is_under(known) for known in own):
                    signals.append(row)
                    truth.append(is_right)
        if len(truth) < _FEWEST_TO_CALIBRATE:
            return cls([])
        # One wrong guess that has nothing for it, so that there are both answers.
        model = LogisticRegression().fit([*signals, [0.0] * len(signals[0])], [*truth, False])
        return cls([*model.coef_[0].tolist(), float(model.intercept_[0])])

    def __call__(self, neighbours: Neighbours, root: str) -> Iterator[tuple[Category, float]]:
        for category, row in _guesses(neighbours, root) if self.weights else ():
            yield category, float(expit(np.dot(self.weights, [*row, 1])))


def _guesses(neighbours: Neighbours, root: str) -> Iterator[tuple[Category, Floats]]:
    for category, weight in neighbours.weights.items():
        share = neighbours.share(category) if category.root == root and category.depth else 0
        if share > _LEAST_SHARE:
            of_all, odds = weight / (neighbours.total + 0.5), logit(min(share, 0.98))
            yield (
                category,
                np.array([odds, 3 * of_all, np.log1p(weight), 3 * neighbours.similarity]),
            )

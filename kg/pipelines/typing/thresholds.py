"""The confidences that a page's types need, when it is typed by itself.

`kg predict` keeps the precision over all of the graph's pages at once. Here a sample of those sets
the thresholds, so that a page's types do not depend on which pages come with it.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np

from kg.core import ids
from kg.core.arrays import State
from kg.core.snapshot import Floats, columns
from kg.model.candidates.finding import Finding
from kg.model.confidence.policy import (
    group_thresholds,
    groups_of_types,
    least_confidence,
    mean_threshold,
)
from kg.model.data.pairs import Pairs
from kg.pipelines.typing.predict import open_pages
from kg.pipelines.typing.reconciling import Learned, reconciled
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stating import Stating

# Ids are hashes, so the first pages are a fair sample.
_SAMPLE = 2000
# With fewer untyped pages than this, the held-out ones say more about the pages to come.
_FEWEST_OPEN = 100
# With fewer likely pairs in a group, a new one would move its threshold.
_FEWEST_LIKELY = 30

# A page's learned types, by position in the snapshot and with confidences, and its stated ones.
Chosen = tuple[list[tuple[int, float]], list[Finding]]


@dataclass(frozen=True)
class Thresholds:
    scorer: Scorer
    stating: Stating
    _found: dict[float, State] = field(default_factory=dict)

    def at(self, precision: float) -> Callable[[Pairs, list[Finding], list[int]], Chosen]:
        """Chooses among a page's pairs and findings, given its seed types."""

        def count() -> State:
            by_type = self._for_learned(precision)
            return {"learned": by_type, "stated": self._for_stated(by_type, precision)}

        if precision not in self._found:
            run, known = self.stating.run, self.stating.known
            inputs = (run.name, bool(run.verifier), precision, known.keys, dict(known.rejected))
            name = f"thresholds-{ids.digest(*inputs)}"
            self._found[precision] = known.snapshot.counts(name, count)
        found = self._found[precision]
        return partial(self._choose, precision, found["learned"], found["stated"])

    def unfiltered(self, pairs: Pairs, findings: list[Finding], seeds: list[int]) -> Chosen:
        stating = self.stating
        types = self.scorer.task.types[pairs.types].tolist() if len(pairs) else []
        stated = [
            f for f in findings if not (stating.obstacle(None, f) or stating.is_reached(f, seeds))
        ]
        return list(zip(types, pairs.scores.tolist(), strict=True)), stated

    def _choose(
        self,
        precision: float,
        by_type: Floats,
        least_stated: float,
        pairs: Pairs,
        findings: list[Finding],
        seeds: list[int],
        entity: int | None = None,
    ) -> Chosen:
        edges = self._edges(pairs[pairs.scores >= by_type[pairs.types]], seeds)
        edges, stated = reconciled(
            self.stating, entity, findings, edges, seeds, self._asserted, precision
        )
        return [edge[1:3] for edge in edges], [f for f in stated if f.confidence >= least_stated]

    def _edges(self, pairs: Pairs, seeds: list[int]) -> list[Learned]:
        if not len(pairs):
            return []
        task = self.scorer.task
        own = [*pairs.types.tolist(), *np.flatnonzero(np.isin(task.types, seeds)).tolist()]
        implied = {above for t in own for above in columns(task.labels.ancestors, t).tolist()}
        return [
            (0, int(task.types[type_]), score, "")
            for type_, score in zip(pairs.types.tolist(), pairs.scores.tolist(), strict=True)
            if type_ not in implied or task.labels.asserted[type_]
        ]

    @cached_property
    def _asserted(self) -> set[int]:
        if not self.scorer.run.trained:
            return set()
        return set(self.scorer.task.types[self.scorer.task.labels.asserted].tolist())

    @cached_property
    def _open_pairs(self) -> Pairs:
        if not self.scorer.run.trained:
            return Pairs.join([])
        labels = self.scorer.task.labels
        # Typed pages need the graph counted again for each fold, so they serve only if need be.
        untyped = np.flatnonzero(~labels.typed)
        pages = untyped if len(untyped) >= _SAMPLE else open_pages(labels)
        blocks = self.scorer.blocks(pages[:_SAMPLE], self._floor)
        pairs = Pairs.join(pairs for _, pairs in blocks)
        return pairs[~labels.known(pairs.entities, pairs.types)]

    @property
    def _floor(self) -> float:
        return self.scorer.run.supervised.threshold

    def _for_learned(self, precision: float) -> Floats:
        """For each of the model's types."""
        if not (trained := self.scorer.run.trained):
            return np.zeros(0)
        labels, evidence, pairs = self.scorer.task.labels, trained.evidence, self._open_pairs
        groups = groups_of_types(labels)
        found = group_thresholds(evidence.confidences, evidence.groups, evidence, precision)
        if (~labels.typed).sum() >= _FEWEST_OPEN:
            of_open = group_thresholds(pairs.scores, groups[pairs.types], evidence, precision)
            likely = groups[pairs.types[pairs.scores >= least_confidence(precision)]]
            are_few = np.bincount(likely, minlength=len(found)) < _FEWEST_LIKELY
            # A pair that is as sure as the precision needs no others to carry it.
            found = np.where(are_few, np.minimum(of_open, np.maximum(found, precision)), of_open)
        return np.maximum(found[groups], self._floor)

    @cached_property
    def _sample_findings(self) -> list[tuple[int, list[Finding]]]:
        known = self.stating.known
        return list(self.stating.pages(np.arange(min(len(known.snapshot.entities), _SAMPLE))))

    def _for_stated(self, by_type: Floats, precision: float) -> float:
        pairs, of_page = self._open_pairs, defaultdict(list)
        for position in np.flatnonzero(pairs.scores >= by_type[pairs.types]).tolist():
            of_page[int(pairs.entities[position])].append(position)
        confidences = []
        for entity, findings in self._sample_findings:
            own, seeds = pairs[np.array(of_page[entity], int)], self.stating.known.types(entity)
            _, stated = self._choose(precision, by_type, 0, own, findings, seeds, entity)
            confidences += [finding.confidence for finding in stated]
        least = mean_threshold(np.array(confidences), precision)
        # If all of the sample's are kept, each finding's own floor is all that it must pass.
        return 0 if least == min(confidences, default=None) else min(least, precision)

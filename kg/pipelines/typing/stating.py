"""The types that pages state, as far as the user's own types and verdicts leave them open."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from kg.core.progress import progress
from kg.core.snapshot import Ints, columns
from kg.core.workers import Workers, on_all_cores
from kg.derive.tree import Origin
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import has_han
from kg.model.candidates.finding import Finding
from kg.model.candidates.stated import KnownTypes
from kg.model.confidence.policy import least_confidence
from kg.model.data.pairs import in_blocks
from kg.workspace.runs import Run

# A root is coarse, and may be this much less sure than a fine type.
_ROOT_LEEWAY = 0.2
_LEAST_SHOWN = 0.02


def floor_of(finding: Finding, precision: float) -> float:
    return least_confidence(precision - _ROOT_LEEWAY * finding.is_root)


@dataclass(frozen=True)
class Stating:
    run: Run
    known: KnownTypes
    workers: Workers = on_all_cores

    @cached_property
    def _deferred(self) -> frozenset[str]:
        """Without a model of the user's examples, nothing else could type those pages."""
        return frozenset(self.run.deferral.keys if self.run.trained else ())

    def pages(self, entities: Ints) -> Iterator[tuple[int, list[Finding]]]:
        """The findings of each of `entities` in turn. One that the run may not read has none."""
        if not (verifier := self.run.verifier):
            yield from ((entity, []) for entity in entities.tolist())
            return
        unread = entities[np.isin(entities, self.known.in_own_scheme)].tolist()
        settled = {**self.run.verified, **{entity: [] for entity in unread}}
        jobs = map(self.known.job, in_blocks(entities[~np.isin(entities, list(settled))], 1))
        found = chain.from_iterable(self.workers(verifier.read, jobs))
        for entity in progress(entities.tolist(), "Verifying", len(entities)):
            yield entity, settled[entity] if entity in settled else next(found)

    def obstacle(self, entity: int | None, finding: Finding) -> str:
        """Why a finding is not the verifier's to write, however sure; "" if it is."""
        if entity is not None and self.known.is_rejected(entity, finding.key, finding.category):
            return "it was judged wrong"
        if finding.key in self._deferred:
            return "your own examples decide who has this type"
        return ""

    def is_reached(self, finding: Finding, types: list[int]) -> bool:
        """Whether one of the graph's `types` is the finding's, or a subtype of it."""
        if finding.is_new:
            own = self._type_of.get(finding.key)
            return own is not None and any(own in columns(self.known.above, t) for t in types)
        return any(finding.category in self.known.reached[type_] for type_ in types)

    @cached_property
    def _type_of(self) -> dict[str, int]:
        return {key: type_ for type_, key in enumerate(self.known.keys)}

    def origin(self, finding: Finding, pages: int = 0) -> Origin:
        spellings = self.run.verifier.spellings.get(finding.key, []) if self.run.verifier else []
        if finding.is_new:
            names = spellings or [finding.key]
            return Origin(key=finding.key, spellings=names, pages=pages, under=finding.category.key)
        return Origin(key=finding.key, spellings=spellings, pages=pages, category=finding.key)

    def name(self, finding: Finding) -> str:
        """The graph's name for the type, or the one that it would get."""
        if (type_ := self._type_of.get(finding.key)) is not None:
            return self.known.snapshot.types.names[type_]
        spellings = self.origin(finding).spellings
        if finding.is_new:
            return spellings[0]
        plain = (name for name in spellings if taxonomy().find(name) is finding.category)
        return next(plain, None) or self._listed_name(finding.category)

    def _listed_name(self, category: Category) -> str:
        return category.chinese[0] if self._is_chinese else category.english[0]

    @cached_property
    def _is_chinese(self) -> bool:
        titles = self.known.snapshot.entities.names[:100]
        return 2 * sum(map(has_han, titles)) >= len(titles)

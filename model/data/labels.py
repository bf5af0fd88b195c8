"""What the graph says about each (entity, type) pair. Labels are positive only."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array

from kg.core.snapshot import (
    BY_TAXONOMY,
    LABEL_SOURCES,
    Bools,
    Floats,
    Ints,
    Snapshot,
    binary,
    entries,
)

MIN_PAGES_TO_LEARN = 3


def keep_rows(matrix: csr_array, keep: Bools) -> csr_array:
    return binary(diags_array(keep.astype(np.float32)) @ matrix)


def keep_columns(matrix: csr_array, keep: Bools) -> csr_array:
    return binary(matrix @ diags_array(keep.astype(np.float32)))


def ancestors_of(subtype_of: csr_array) -> csr_array:
    """Row t holds every type above t."""
    reach = binary(subtype_of)
    while (further := binary(reach + reach @ reach)).nnz > reach.nnz:
        reach = further
    return reach


@dataclass(frozen=True, kw_only=True)
class Labels:
    """A pair of a typed entity is a negative unless it is `positive` or `unknown`."""

    direct: csr_array  # the IS_A edges themselves
    positive: csr_array
    unknown: csr_array
    rejected: csr_array
    typed: Bools  # entities that a model may learn from
    ancestors: csr_array
    asserted: Bools  # types whose members mostly came from the user, not from weak labels
    learnable: Bools

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Labels":
        direct, rejected = binary(snapshot.labels), binary(snapshot.rejected)
        given = _from_source(snapshot.labels, "given")
        reviewed = _from_source(snapshot.labels, "review")
        sizes = direct.sum(axis=0)
        asserted = 2 * given.sum(axis=0) > sizes - reviewed.sum(axis=0)
        # The taxonomy has no say in the user's types: their "person" may leave out musicians.
        by_others = binary(snapshot.subtype_of) - (snapshot.subtype_of == BY_TAXONOMY)
        ancestors = binary(
            keep_columns(ancestors_of(snapshot.subtype_of), ~asserted) + ancestors_of(by_others)
        )
        implied = binary(direct @ ancestors)
        # A user who gives both 作曲 and 主题歌作曲 may mean them apart, despite the head word.
        positive = binary(direct + keep_columns(implied, ~asserted) - 2 * rejected)
        learnable = sizes >= MIN_PAGES_TO_LEARN
        # A page that only judges typed has answers to their questions, and to no others.
        only_judged = (binary(direct - reviewed).sum(axis=1) == 0) & (
            (reviewed + rejected).sum(axis=1) > 0
        )
        silent = (
            implied
            + _finer_than_all_known(direct, ancestors, learnable)
            + _seen_beside_weak_labels(direct, given)
            + csr_array(only_judged[:, None].astype(np.float32))
            @ csr_array(learnable[None, :].astype(np.float32))
        )
        return cls(
            direct=direct,
            positive=positive,
            unknown=binary(binary(silent) - positive - rejected),
            rejected=rejected,
            typed=(direct + rejected).sum(axis=1) > 0,
            ancestors=ancestors,
            asserted=asserted,
            learnable=learnable,
        )

    def of_types(self, types: Ints) -> "Labels":
        """These labels with only the columns `types`, in that order."""
        return Labels(
            direct=binary(self.direct[:, types]),
            positive=binary(self.positive[:, types]),
            unknown=binary(self.unknown[:, types]),
            rejected=binary(self.rejected[:, types]),
            typed=self.typed,
            ancestors=binary(self.ancestors[types][:, types]),
            asserted=self.asserted[types],
            learnable=self.learnable[types],
        )

    def without(self, hidden: Bools) -> "Labels":
        """These labels as if the `hidden` entities were untyped."""
        return replace(
            self,
            direct=keep_rows(self.direct, ~hidden),
            positive=keep_rows(self.positive, ~hidden),
            unknown=keep_rows(self.unknown, ~hidden),
            rejected=keep_rows(self.rejected, ~hidden),
            typed=self.typed & ~hidden,
        )

    def truth(self, entities: Ints, types: Ints) -> Bools:
        return entries(self.positive, entities, types) > 0

    def known(self, entities: Ints, types: Ints) -> Bools:
        known: Bools = self.typed[entities] & (entries(self.unknown, entities, types) == 0)
        return known

    def targets(self, entities: Ints) -> tuple[Floats, Floats]:
        """A dense row for each entity: 1 where it has the type, and 1 where that is known."""
        known = (1 - self.unknown[entities].toarray()) * self.typed[entities, None]
        return self.positive[entities].toarray(), known

    @cached_property
    def digest(self) -> str:
        found = sha256(repr(self.direct.shape).encode() + self.typed.tobytes())
        for matrix in (self.direct, self.positive, self.unknown):
            for part in (matrix.indptr, matrix.indices):
                found.update(part.astype(np.int32, copy=False).data)
        return found.hexdigest()[:32]

    @cached_property
    def prior(self) -> Floats:
        """Each type's share of the pages that have an answer for it."""
        answers = self.typed.sum() - self.unknown.sum(axis=0)
        return np.asarray((self.positive.sum(axis=0) + 0.5) / (answers + 1), dtype=np.float32)


def _from_source(labels: csr_array, source: str) -> csr_array:
    return binary(labels == 1 + LABEL_SOURCES.index(source))


def _finer_than_all_known(direct: csr_array, ancestors: csr_array, learnable: Bools) -> csr_array:
    """A page known only as a film is no negative for comedy film.

    That takes siblings to supply the negatives: under a type with one subtype, it still is.
    """
    below = keep_columns(csr_array(ancestors.T), learnable)
    below = keep_rows(below, below.sum(axis=1) >= 2)
    counts = csr_array(direct @ below)
    known = np.repeat(direct.sum(axis=1), np.diff(counts.indptr))
    counts.data = (counts.data == known).astype(np.float32)
    return binary(counts)


def _seen_beside_weak_labels(direct: csr_array, given: csr_array) -> csr_array:
    """A page that the user left untyped is no negative for their types that fit its weak labels.

    A page seeded as "public company" may well be the user's "organization".
    """
    together = binary(direct.T @ given)
    together = binary(together - eye_array(together.shape[0]))
    return binary(keep_rows(direct, given.sum(axis=1) == 0) @ together)

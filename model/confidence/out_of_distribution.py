"""Hold back on pages that are unlike the typed ones.

Where all typed pages are films or novels, held-out scores say that any page is one or the other.
They say nothing about the people and companies among the untyped pages.
"""

from copy import copy
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Bools, Floats, Ints, binary
from kg.model.data.features import Block
from kg.model.data.hashing import Hashes
from kg.model.data.pages import Pages
from kg.model.data.sparse import ordered, product_at
from kg.model.data.task import Task
from kg.model.data.vocabulary import Presence, presence
from kg.model.new_pages.neighbourhood import Neighbourhood

# A page may be as strange as the strangest typed pages, bar this share of them.
_ODD_TYPED_PAGES = 0.01
# One type has few members to go by, so a page may fall this far short of them.
_OF_A_TYPES_USUAL = 0.8
_LEAST = 0.4
_MOST_LEADS = 50_000


class OutOfDistributionPenalty:
    """Factors for confidences: 1 unless a page is stranger than typed pages are, or has fewer of a
    type's attributes than its members do."""

    def __init__(self, task: Task) -> None:
        self._typed, self._attributes = task.labels.typed, task.pages.attributes
        members = csr_array(task.labels.positive.T)
        holders = csr_array(members @ self._attributes)
        self._of_members = ordered(binary(holders).T)
        self._sizes = self._attributes.sum(axis=1)
        self._typed_pages = _TypedPages(task)
        self._of_pages = self._typed_pages.factors(
            task.pages, self._attributes, self._sizes, self._typed
        )
        types, entities = members.nonzero()
        shared = product_at(self._attributes, ordered((holders > 1).T), entities, types)
        ends = members.indptr[1:-1]
        of_types = zip(np.split(shared, ends), np.split(self._sizes[entities], ends), strict=True)
        self._usual = np.array([_usual(*counts) for counts in of_types])

    def on(self, new: Neighbourhood) -> Self:
        """The same counts, for pages that are not in the graph."""
        other = copy(self)
        other._typed = np.zeros(len(new.pages), dtype=bool)
        other._attributes, other._sizes = new.attributes, new.attribute_counts
        other._of_pages = self._typed_pages.factors(
            new.task.pages, other._attributes, other._sizes, other._typed
        )
        return other

    def __call__(self, entities: Ints, types: Ints) -> Floats:
        sizes = self._sizes[entities]
        share = _share(product_at(self._attributes, self._of_members, entities, types), sizes)
        by_type = np.where(sizes > 0, _factor(share, _OF_A_TYPES_USUAL * self._usual[types]), 1)
        return np.where(self._typed[entities], 1, np.minimum(by_type, self._of_pages[entities]))


class _TypedPages:
    """A page is judged by the share of its attributes that some typed page has, or else of the
    words of its first sentence."""

    def __init__(self, task: Task) -> None:
        self._task = task
        attributes, typed = task.pages.attributes, task.labels.typed
        self._holders = attributes.T @ typed.astype(np.float32)
        self._usual = _usual_of(attributes[task.typed], self._holders)
        # Typed pages with no infobox show that the model has met such pages.
        self._knows_bare = typed[attributes.sum(axis=1) == 0].sum() > _ODD_TYPED_PAGES * typed.sum()

    def factors(self, pages: Pages, attributes: csr_array, sizes: Floats, typed: Bools) -> Floats:
        factors = _page_factors(attributes @ (self._holders > 0), sizes, self._usual)
        factors[sizes == 0] = 1
        if not self._knows_bare and len(bare := np.flatnonzero((sizes == 0) & ~typed)):
            (known, usual), (words, rows) = self._words, _lead_words(pages, bare)
            shared = rows @ np.isin(words, known)
            factors[bare] = _page_factors(shared, rows.sum(axis=1), usual)
        return factors

    @cached_property
    def _words(self) -> tuple[Hashes, float | None]:
        words, rows = _lead_words(self._task.pages, self._task.typed[:_MOST_LEADS])
        return words, _usual_of(rows, rows.sum(axis=0))


def _lead_words(pages: Pages, entities: Ints) -> Presence:
    words = Block(pages, entities).sentence
    return presence([words, words.pairs()])


def _usual_of(typed: csr_array, holders: Floats) -> float | None:
    """None if the typed pages have no such features."""
    return _usual(typed @ (holders > 1), typed.sum(axis=1)) if typed.nnz else None


def _page_factors(shared: Floats, sizes: Floats, usual: float | None) -> Floats:
    if usual is None:
        return np.where(sizes > 0, 1.0, _LEAST)
    return _factor(_share(shared, sizes), usual)


def _share(shared: Floats, sizes: Floats) -> Floats:
    # With few typed pages, a sound page often has one feature that none of them has.
    return np.where(shared > 0, (shared + 1) / np.maximum(sizes, shared + 1), 0)


def _usual(shared: Floats, sizes: Floats) -> float:
    shares = _share(shared, sizes)[sizes > 0]
    return float(np.quantile(shares, _ODD_TYPED_PAGES)) if len(shares) else 0.0


def _factor(share: Floats, usual: Floats | float) -> Floats:
    return np.asarray(np.clip(((share + 1e-6) / (usual + 1e-6)) ** 2, _LEAST, 1))

"""Hold back on pages that are unlike the typed ones.

Where all typed pages are films or novels, held-out scores say that any page is one or the other.
They say nothing about the people and companies among the untyped pages.
"""

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Bools, Floats, Ints, binary
from kg.model.data.features import grams
from kg.model.data.sparse import ordered, product_at
from kg.model.data.task import Task
from kg.model.data.vocabulary import presence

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
        self._of_pages = _page_factors(task)
        members = csr_array(task.labels.positive.T)
        holders = csr_array(members @ self._attributes)
        self._of_members = ordered(binary(holders).T)
        self._sizes = self._attributes.sum(axis=1)
        types, entities = members.nonzero()
        shared = product_at(self._attributes, ordered((holders > 1).T), entities, types)
        ends = members.indptr[1:-1]
        of_types = zip(np.split(shared, ends), np.split(self._sizes[entities], ends), strict=True)
        self._usual = np.array([_usual(*counts) for counts in of_types])

    def __call__(self, entities: Ints, types: Ints) -> Floats:
        sizes = self._sizes[entities]
        share = _share(product_at(self._attributes, self._of_members, entities, types), sizes)
        by_type = np.where(sizes > 0, _factor(share, _OF_A_TYPES_USUAL * self._usual[types]), 1)
        return np.where(self._typed[entities], 1, np.minimum(by_type, self._of_pages[entities]))


def _page_factors(task: Task) -> Floats:
    pages, typed = task.pages, task.labels.typed
    factors = _by_features(pages.attributes, typed)
    bare = pages.attributes.sum(axis=1) == 0
    # Typed pages with no infobox show that the model has met such pages.
    if bare[typed].mean() > _ODD_TYPED_PAGES:
        factors[bare] = 1
    elif (bare & ~typed).any():
        read = np.union1d(np.flatnonzero(bare), task.typed[:_MOST_LEADS])
        _, words = presence(grams(pages.sentence(entity)) for entity in read.tolist())
        factors[bare] = _by_features(words, typed[read])[bare[read]]
    return factors


def _by_features(features: csr_array, typed: Bools) -> Floats:
    """From the share of a page's features that some other typed page has."""
    holders = features.T @ typed.astype(np.float32)
    sizes = features.sum(axis=1)
    if not sizes[typed].any():
        return np.where(sizes > 0, 1.0, _LEAST)
    usual = _usual((features @ (holders > 1))[typed], sizes[typed])
    return _factor(_share(features @ (holders > 0), sizes), usual)


def _share(shared: Floats, sizes: Floats) -> Floats:
    # With few typed pages, a sound page often has one feature that none of them has.
    return np.where(shared > 0, (shared + 1) / np.maximum(sizes, shared + 1), 0)


def _usual(shared: Floats, sizes: Floats) -> float:
    shares = _share(shared, sizes)[sizes > 0]
    return float(np.quantile(shares, _ODD_TYPED_PAGES)) if len(shares) else 0.0


def _factor(share: Floats, usual: Floats | float) -> Floats:
    return np.asarray(np.clip(((share + 1e-6) / (usual + 1e-6)) ** 2, _LEAST, 1))

"""Hold back on pages that are unlike the typed ones.

Where all typed pages are films or novels, held-out scores say that any page is one or the other.
They say nothing about the people and companies among the untyped pages.
"""

import numpy as np
from scipy.sparse import csr_array

from cypher.snapshot import Bools, Floats, Ints, binary, columns
from model.features import grams, presence
from model.task import Task

# A page may be as strange as the strangest typed pages, bar this share of them.
_ODD_TYPED_PAGES = 0.01
# One type has few members to go by, so a page may fall this far short of them.
_OF_A_TYPES_USUAL = 0.8
_LEAST = 0.4


class Familiarity:
    """Factors for confidences: 1 unless a page is stranger than typed pages are, or has fewer of a
    type's attributes than its members do."""

    def __init__(self, task: Task) -> None:
        self._typed, self._attributes = task.labels.typed, task.pages.attributes
        self._of_pages = _page_factors(task)
        members = csr_array(task.labels.positive.T)
        holders = csr_array(members @ self._attributes)
        self._of_members = csr_array(binary(holders).T)
        self._usual = np.zeros(len(task.types))
        for type_ in range(len(task.types)):
            rows = self._attributes[columns(members, type_)]
            self._usual[type_] = _usual(
                rows @ (holders[[type_]].toarray()[0] > 1), rows.sum(axis=1)
            )

    def __call__(self, entities: Ints) -> Floats:
        rows = self._attributes[entities]
        sizes = rows.sum(axis=1)[:, None]
        share = _share((rows @ self._of_members).toarray(), sizes)
        by_type = np.where(sizes > 0, _factor(share, _OF_A_TYPES_USUAL * self._usual), 1)
        factors = np.minimum(by_type, self._of_pages[entities, None])
        return np.where(self._typed[entities, None], 1, factors)


def _page_factors(task: Task) -> Floats:
    pages, typed = task.pages, task.labels.typed
    factors = _by_features(pages.attributes, typed)
    bare = pages.attributes.sum(axis=1) == 0
    if (bare & ~typed).any():
        index: dict[str, int] = {}
        leads = (grams(pages.sentence(e)) if b else [] for e, b in enumerate(bare | typed))
        words = presence(([index.setdefault(g, len(index)) for g in lead] for lead in leads), index)
        # Typed pages with no infobox show that the model has met such pages.
        usual = bare[typed].mean() > _ODD_TYPED_PAGES
        factors[bare] = 1 if usual else _by_features(words, typed)[bare]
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

"""Hold back on pages that are unlike the typed ones.

Where all typed pages are films or novels, held-out scores say that any page is one or the other.
They say nothing about the people and companies among the untyped pages.
"""

from copy import copy
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints, binary
from kg.model.data.features import Block
from kg.model.data.hashing import index_of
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
        self._counts = task.count("penalty", lambda: _counts(task))
        self._pages, self._typed = task.pages, task.labels.typed
        self._attributes = task.pages.attributes
        self._sizes: Floats = np.diff(self._attributes.indptr).astype(np.float32)

    def on(self, new: Neighbourhood) -> Self:
        """The same counts, for pages that are not in the graph."""
        other = copy(self)
        other._pages, other._typed = new.task.pages, np.zeros(len(new.pages), dtype=bool)
        other._attributes, other._sizes = new.attributes, new.attribute_counts
        return other

    def __call__(self, entities: Ints, types: Ints) -> Floats:
        counts, sizes = self._counts, self._sizes[entities]
        share = _share(product_at(self._attributes, counts["of_members"], entities, types), sizes)
        usual = _OF_A_TYPES_USUAL * counts["usual_of_types"][types]
        by_type = np.where(sizes > 0, _factor(share, usual), 1)
        pages, rows = np.unique(entities, return_inverse=True)
        return np.where(self._typed[entities], 1, np.minimum(by_type, self._of_pages(pages)[rows]))

    def _of_pages(self, pages: Ints) -> Floats:
        """A page is judged by the share of its attributes that some typed page has, or else of the
        words of its first sentence."""
        counts, sizes = self._counts, self._sizes[pages]
        factors = _page_factors(self._attributes[pages] @ counts["held"], sizes, counts["usual"])
        factors[sizes == 0] = 1
        if not counts["knows_bare"] and (bare := (sizes == 0) & ~self._typed[pages]).any():
            words, rows = _lead_words(self._pages, pages[bare])
            shared = rows @ (self._known_words.get_indexer(words) >= 0)
            factors[bare] = _page_factors(shared, rows.sum(axis=1), counts["usual_of_words"])
        return factors

    @cached_property
    def _known_words(self) -> Any:
        return index_of(self._counts["words"])


def _counts(task: Task) -> State:
    attributes, typed = task.pages.attributes, task.labels.typed
    members, sizes = csr_array(task.labels.positive.T), attributes.sum(axis=1)
    by_type, holders = csr_array(members @ attributes), attributes.T @ typed.astype(np.float32)
    types, entities = members.nonzero()
    shared = product_at(attributes, ordered((by_type > 1).T), entities, types)
    ends = members.indptr[1:-1]
    of_types = zip(np.split(shared, ends), np.split(sizes[entities], ends), strict=True)
    # Typed pages with no infobox show that the model has met such pages.
    knows_bare = bool(typed[sizes == 0].sum() > _ODD_TYPED_PAGES * typed.sum())
    counts = {
        "of_members": ordered(binary(by_type).T),
        "usual_of_types": np.array([_usual(*own) for own in of_types]),
        "held": holders > 0,
        "usual": _usual_of(attributes[task.typed], holders),
        "knows_bare": knows_bare,
    }
    if knows_bare:
        return counts
    words, rows = _lead_words(task.pages, task.typed[:_MOST_LEADS])
    return counts | {"words": words, "usual_of_words": _usual_of(rows, rows.sum(axis=0))}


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

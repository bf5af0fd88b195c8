"""Hold back on pages that are unlike every typed page.

Where all typed pages are films, held-out scores say that any page is a film. They say nothing about
the companies among the untyped ones.
"""

import numpy as np
from scipy.sparse import csr_array

from cypher.snapshot import Bools, Floats
from model.features import grams, presence
from model.task import Task

# A page may be as strange as the strangest typed pages, bar this share of them.
_ODD_TYPED_PAGES = 0.01
_LEAST = 0.1


def familiarity(task: Task) -> Floats:
    """A factor for each entity's confidences: 1 unless the page is stranger than typed ones are."""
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
    factors[typed] = 1
    return factors


def _by_features(features: csr_array, typed: Bools) -> Floats:
    """From the share of a page's features that some other typed page has."""
    holders = features.T @ typed.astype(np.float32)
    sizes = features.sum(axis=1)
    shared = np.where(typed, features @ (holders > 1), features @ (holders > 0))
    share = shared / np.maximum(sizes, 1)
    examples = typed & (sizes > 0)
    if not examples.any():
        return np.where(sizes > 0, 1.0, _LEAST)
    # With few typed pages, a sound page often has one feature that none of them has.
    share = np.where(shared > 0, (shared + 1) / np.maximum(sizes, shared + 1), share)
    usual = np.quantile(share[examples], _ODD_TYPED_PAGES)
    return np.asarray(np.clip(((share + 1e-6) / (usual + 1e-6)) ** 2, _LEAST, 1))

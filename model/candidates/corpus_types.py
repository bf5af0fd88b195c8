"""The corpus's own words for types: its spellings, and its types beyond the taxonomy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from kg.core.batching import batches
from kg.core.snapshot import binary, edge_matrix
from kg.ingest.labels.candidate import Rule
from kg.ingest.labels.taxonomy import Category, shared_ancestor
from kg.model.candidates.finding import Finding
from kg.model.data.hashing import Hashes, hashed_tokens
from kg.model.data.phrase_index import PhraseIndex

SURE = 0.7
_FEWEST_MEMBERS = 2
# In a large corpus, a few pages share a bad cut by chance.
_PAGES_A_MEMBER = 8000
_OF_MEMBERS = 0.75
_ABSTRACT = ("concept", "object")
_ARTICLES, _AFTER_NOUNS = ("a", "an", "the"), ("of", "that", "which", "is", "in", "to")


def new_types(pages: Sequence[list[Finding]], texts: Sequence[str]) -> dict[str, str]:
    """The category above each new type that several pages have: its head's, or its members'."""
    heads: dict[str, Counter[Category]] = defaultdict(Counter)
    others: dict[str, Counter[Category]] = defaultdict(Counter)
    vouched, defining = set(), {}
    for findings in pages:
        sure = [finding for finding in findings if finding.confidence >= SURE]
        known = [finding.category for finding in sure if not finding.is_new]
        for finding in (finding for finding in sure if finding.is_new):
            heads[finding.key][finding.category] += 1
            own = [category for category in known if category.is_under(finding.category)]
            others[finding.key][max(own, key=lambda c: c.depth, default=finding.category)] += 1
            if finding.source == Rule.TAXON.source and finding.quote.endswith("科"):
                vouched.add(finding.key)
            elif finding.source in ("abstract", "title"):
                defining[finding.key] = finding
                # "Device" alone says so little that even one page's narrower term is worth it.
                if finding.category.root in _ABSTRACT and finding.category.depth in (1, 2):
                    vouched.add(finding.key)
    vouched |= _in_use(defining.values(), texts)
    parents = {}
    for key, counts in heads.items():
        members = counts.total()
        if key in vouched or members >= _fewest(pages):
            parent = shared_ancestor(counts.items(), _OF_MEMBERS)
            if parent and not parent.depth and members > _FEWEST_MEMBERS:
                parent = shared_ancestor(others[key].items(), _OF_MEMBERS)
            if parent:
                parents[key] = parent.key
    return parents


def _in_use(findings: Iterable[Finding], texts: Sequence[str]) -> set[str]:
    """Those that other pages use as terms too. A word by itself must stand as a noun there."""
    terms = {
        f.spelling: f.key
        for f in findings
        if f.category.depth or (f.spelling.isascii() and f.category.root == "concept")
    }
    phrases, pages = hashed_tokens(list(terms)), np.zeros(len(terms), np.int64)
    index, articles, after = PhraseIndex(phrases), *map(_words, (_ARTICLES, _AFTER_NOUNS))
    for some in batches(texts, 2000):
        found, starts, owners = index(words := hashed_tokens(some))
        before = words.hashes[np.maximum(starts - 1, words.offsets[owners])]
        following = words.hashes[np.minimum(starts + 1, words.offsets[owners + 1] - 1)]
        counts = (phrases.sizes[found] > 1) | (
            np.isin(before, articles) & np.isin(following, after)
        )
        pages += (
            binary(edge_matrix(found[counts], owners[counts], (len(terms), len(some))))
            .sum(axis=1)
            .astype(int)
        )
    return {
        key for key, count in zip(terms.values(), pages, strict=True) if count >= _fewest(texts)
    }


def _words(words: Sequence[str]) -> Hashes:
    return hashed_tokens(words).hashes


def _fewest(pages: Sequence[object]) -> int:
    return max(_FEWEST_MEMBERS, len(pages) // _PAGES_A_MEMBER)


def spellings(pages: Sequence[list[Finding]]) -> dict[str, list[str]]:
    """Each type's names in the corpus, the commonest first."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for finding in (finding for findings in pages for finding in findings):
        if finding.spelling and finding.confidence >= SURE:
            counts[finding.key][finding.spelling] += 1
    return {key: sorted(names, key=lambda n: (-names[n], n)) for key, names in counts.items()}

"""Type pages by what they say of themselves, with no labels from the user.

The pages whose words leave no doubt teach a model of roots. That verifies every page's candidates,
and the verified pages are then examples for those that state no type.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

import numpy as np
from scipy.special import softmax

from kg.core.arrays import State
from kg.core.batching import batches
from kg.core.snapshot import Floats, Ints
from kg.ingest.labels.candidates import person_like_root, root_votes
from kg.ingest.labels.taxonomy import ROOTS, Category, taxonomy
from kg.model.candidates import corpus_types
from kg.model.candidates.finding import Finding, Neighbours
from kg.model.candidates.judging import judge
from kg.model.candidates.page_features import page_features
from kg.model.candidates.reading import Reading, Vouched, read_pages
from kg.model.candidates.reliability import Reliability, vote_row
from kg.model.candidates.roots import FOLDS, RootModel
from kg.model.candidates.similar import Examples, Guesser
from kg.model.data.vocabulary import Vocabulary, presence

MOST_PAGES = 30_000
_PAGES_AT_ONCE = 1000
_MOST_FEATURES = 150_000
_MOST_TO_CALIBRATE = 4000
_EXAMPLE = 0.8
_REFINING = 0.85
# A page whose nearest example is less similar than this is of an unknown kind.
_FAMILIAR = 0.08
# How far the rules and the root model count. They read the same page.
_VOTES, _LEARNED = 0.9, 1.0
# A page that gives little away is more often about a concept than about anything else.
_PRIOR = np.array([0.7 * (root == "concept") for root in ROOTS])


@dataclass(frozen=True, kw_only=True)
class Verifier:
    vocabulary: Vocabulary
    roots: RootModel
    reliability: Reliability
    examples: Examples
    guesser: Guesser
    new_types: dict[str, str]  # each with the category that it hangs under
    spellings: dict[str, list[str]]

    @classmethod
    def fit(cls, pages: Sequence[Reading]) -> "Verifier":
        blocks = (presence(page_features(some)) for some in batches(pages, _PAGES_AT_ONCE))
        vocabulary, rows = Vocabulary.learn(blocks, _MOST_FEATURES)
        names, candidates = _names(pages), [page.candidates for page in pages]
        everywhere = np.ones(len(pages))
        folds = names % FOLDS
        learned = RootModel.fit(rows, _votes(pages, Reliability()), folds)(rows, folds, everywhere)
        reliability = Reliability.fit(candidates, learned)
        # Again, without the votes that proved to be topics, and with the pages that are now clear.
        votes = _votes(pages, reliability)
        roots = RootModel.fit(rows, _VOTES * votes + _LEARNED * learned, folds)
        beliefs = _beliefs(pages, votes, roots(rows, folds, everywhere))
        found = [
            judge(*page, reliability, None, None) for page in zip(candidates, beliefs, strict=True)
        ]
        verified = list(map(_finest, found))
        chosen = np.flatnonzero(list(map(len, verified)))
        keys = [[category.key for category in verified[page]] for page in chosen]
        examples = Examples(rows[chosen], names[chosen], keys)
        checked = chosen[:: 1 + len(chosen) // _MOST_TO_CALIBRATE]
        around = examples.around(rows[checked], names[checked])
        new_types = corpus_types.new_types(found, [page.text for page in pages])
        return cls(
            vocabulary=vocabulary,
            roots=roots,
            reliability=reliability,
            examples=examples,
            guesser=Guesser.fit(
                list(zip(around, (verified[page] for page in checked), strict=True))
            ),
            new_types=new_types,
            spellings={
                key: names
                for key, names in corpus_types.spellings(found).items()
                if key in new_types or taxonomy().find(key)
            },
        )

    def __call__(self, pages: Sequence[Reading]) -> list[list[Finding]]:
        """Each page's findings, the surest first. One of them is its likeliest root."""
        rows, names = self.vocabulary.encode(page_features(pages)), _names(pages)
        around = list(self.examples.around(rows, names))
        nearness = np.minimum([near.similarity / _FAMILIAR for near in around], 1)
        learned = self.roots(rows, names % FOLDS, nearness)
        beliefs = _beliefs(pages, _votes(pages, self.reliability), learned)
        return list(map(self._findings, pages, beliefs, around))

    def read(self, pages: Sequence[Vouched]) -> list[list[Finding]]:
        return self(read_pages(pages))

    def _findings(self, page: Reading, roots: dict[str, float], near: Neighbours) -> list[Finding]:
        found = judge(page.candidates, roots, self.reliability, near, self.new_types)
        root = taxonomy()[max(roots, key=roots.__getitem__)]
        stated = _finest(found)
        guesses = [(root, 1.0)]
        # All people have a birthday and a country, and those tell nothing of what they do.
        if page.text or root.root != "person":
            guesses += self.guesser(near, root.root)
        by_key = {finding.key: finding for finding in found}
        for category, share in guesses:
            # A page that names a kind and stops there is often no finer than that.
            refines = any(known.depth for known in stated) and category.key not in by_key
            confidence = min(0.99, (_REFINING * share**3 if refines else share) * roots[root.root])
            if own := by_key.get(category.key):
                by_key[category.key] = own._replace(confidence=max(own.confidence, confidence))
            elif category is root or all(category.is_under(known) for known in stated):
                by_key[category.key] = Finding(category.key, category, confidence, "graph", "")
        return sorted(by_key.values(), key=lambda finding: -finding.confidence)

    def __reduce__(self) -> tuple[Any, ...]:
        return Verifier.restore, (self.state(),)

    def state(self) -> State:
        return {
            name: vars(replace(part)) if name in _PARTS else part
            for name, part in vars(self).items()
        }

    @classmethod
    def restore(cls, state: State) -> "Verifier":
        return cls(**state | {name: kind(**state[name]) for name, kind in _PARTS.items()})


_PARTS: dict[str, type] = {
    "vocabulary": Vocabulary,
    "roots": RootModel,
    "reliability": Reliability,
    "examples": Examples,
    "guesser": Guesser,
}


def _names(pages: Sequence[Reading]) -> Ints:
    return np.array([crc32(page.name.encode()) for page in pages], dtype=np.int64)


def _votes(pages: Sequence[Reading], reliability: Reliability) -> Floats:
    rows = [vote_row(root_votes(page.candidates, reliability)) for page in pages]
    return np.array(rows).reshape(len(pages), len(ROOTS))


def _beliefs(pages: Sequence[Reading], votes: Floats, learned: Floats) -> list[dict[str, float]]:
    learned, person = learned.copy(), ROOTS.index("person")
    for page, row, logits in zip(pages, votes.tolist(), learned, strict=True):
        if root := person_like_root(page.candidates, dict(zip(ROOTS, row, strict=True))):
            logits[ROOTS.index(root)] = np.logaddexp(logits[ROOTS.index(root)], logits[person])
    rows = softmax(_VOTES * votes + _LEARNED * learned + _PRIOR, axis=1).tolist()
    return [dict(zip(ROOTS, row, strict=True)) for row in rows]


def _finest(findings: list[Finding]) -> list[Category]:
    sure = {finding.category: None for finding in findings if finding.confidence >= _EXAMPLE}
    return [c for c in sure if not any(other is not c and other.is_under(c) for other in sure)]

"""How far each tag, name ending or template can be believed in this corpus.

A tag that is a topic, such as 历史, is on pages that say they are something else.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from scipy.special import softmax

from kg.core.snapshot import Floats
from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.candidates import root_votes
from kg.ingest.labels.taxonomy import ROOTS, Category

_CHECKED = (
    *(Rule.TAG, Rule.NAME_ENDING, Rule.LAST_CHARACTER, Rule.TEMPLATE),
    *(Rule.KIND_ATTRIBUTE, Rule.ATTRIBUTES, Rule.TYPE_ATTRIBUTE),
)
_WITNESSES = (Rule.TAXON, Rule.LABEL, Rule.DEFINITION, Rule.APPOSITION, Rule.TYPE_ATTRIBUTE)
# A rule's prior counts as this many pages.
_PRIOR_PAGES = 3
_MOST = 0.95


def vote_row(votes: dict[str, float]) -> list[float]:
    return [votes.get(root, 0.0) for root in ROOTS]


def witnesses(candidates: Sequence[Candidate], root: str) -> list[Category]:
    """What the page's surest words say it is, under `root`."""
    sure = (c for c in candidates if c.rule in _WITNESSES and not (c.loose and root != "organism"))
    return [s for c in sure for s in c.senses[:1] if s.root == root and s.depth]


def contradicts(said: Sequence[Category], category: Category) -> bool:
    """Whether some of that rules `category` out, and none of it is on its side."""
    against = [other for other in said if not category.goes_with(other)]
    return bool(against) and not any(
        all(category.goes_with(other) and not other.goes_with(foe) for foe in against)
        for other in said
    )


@dataclass(frozen=True)
class Reliability:
    shares: dict[str, float] = field(default_factory=dict)

    @classmethod
    def fit(cls, pages: Sequence[list[Candidate]], learned: Floats) -> "Reliability":
        """`learned` is the root model's opinion of each page."""
        sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for candidates, logits in zip(pages, learned, strict=True):
            for rule in {c.rule for c in candidates if c.rule in _CHECKED}:
                votes = vote_row(root_votes([c for c in candidates if c.rule is not rule]))
                roots = softmax(logits + votes)
                weight = float(np.clip(2 * roots.max() - 1, 0, 1))
                for sense in {s for c in candidates if c.rule is rule for s in c.senses}:
                    fits = not contradicts(witnesses(candidates, sense.root), sense)
                    fits &= sense.root != "character" or not witnesses(candidates, "person")
                    total = sums[_key(rule, sense)]
                    # A character looks like a person to everything else.
                    alike = [sense.root, *["person"] * (sense.root == "character")]
                    total[0] += weight * fits * float(sum(roots[ROOTS.index(r)] for r in alike))
                    total[1] += weight
        shares = {}
        for key, (agreeing, pages_seen) in sums.items():
            prior = Rule[key.partition(" ")[0]].prior
            shares[key] = min(
                _MOST, (agreeing + _PRIOR_PAGES * prior) / (pages_seen + _PRIOR_PAGES)
            )
        return cls(shares)

    def __call__(self, rule: Rule, sense: Category) -> float:
        return self.shares.get(_key(rule, sense), rule.prior) if rule in _CHECKED else rule.prior


@cache
def _key(rule: Rule, sense: Category) -> str:
    return f"{rule.name} {sense.key}"

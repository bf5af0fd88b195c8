"""What the verifier makes of a page."""

from dataclasses import dataclass
from typing import NamedTuple

from kg.ingest.labels.taxonomy import Category


class Finding(NamedTuple):
    """One type of one page, which may be too unsure to write."""

    key: str  # a category's, or a new type's
    category: Category  # the type itself, or the one that a new type hangs under
    confidence: float
    source: str  # where it was found; "graph" if it comes from similar pages
    quote: str
    spelling: str = ""
    doubt: str = ""  # what speaks against it

    @property
    def is_new(self) -> bool:
        return self.key != self.category.key

    @property
    def is_root(self) -> bool:
        return not (self.is_new or self.category.depth)

    def implies(self, other: "Finding") -> bool:
        return self.key != other.key and not other.is_new and self.category.is_under(other.category)


@dataclass(frozen=True)
class Neighbours:
    """The types of the pages most like one page."""

    weights: dict[Category, float]  # of the neighbours under each type
    # Of those that are known to be under some subtype of it. The others say nothing of these.
    divided: dict[Category, float]
    total: float
    similarity: float  # of the nearest

    def share(self, category: Category) -> float:
        """The chance that a page like these has the type, if it has the type's root."""
        share = 1.0
        for step in category.lineage[1:]:
            if not (weight := self.weights.get(step)):
                return 0.0
            share *= weight / self.divided[step.lineage[-2]]
        return share

"""Uncertainty sampling: the predicted edges whose verdicts would help most."""

from collections import Counter
from collections.abc import Hashable, Sequence


def most_uncertain(
    entities: Sequence[Hashable], confidences: Sequence[float], size: int
) -> list[int]:
    """The positions of `size` edges, those nearest to an even chance first.

    A page's second edge waits until every page has had a turn, as one verdict on a page often
    settles its other types.
    """
    order = sorted(range(len(entities)), key=lambda edge: abs(confidences[edge] - 0.5))
    seen: Counter[Hashable] = Counter()
    turns = {}
    for edge in order:
        turns[edge] = seen[entities[edge]]
        seen[entities[edge]] += 1
    return sorted(order, key=turns.__getitem__)[:size]

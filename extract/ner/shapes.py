"""What the dictionary shows of how names are written: if none starts in lower case, none will."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

import numpy as np

from kg.core.snapshot import Bools, Floats
from kg.extract.text import is_unspaced

SHAPES = ("han", "upper", "lower", "digit", "mark")
_RARE = 0.02


@lru_cache(maxsize=100_000)
def _shape(token: str) -> str:
    first = token[0]
    if first.isalpha():
        return "han" if is_unspaced(first) else "upper" if first.isupper() else "lower"
    return "digit" if first.isdigit() else "mark"


def shape_marks(tokens: Sequence[str]) -> Floats:
    return np.eye(len(SHAPES), dtype=np.float32)[[SHAPES.index(_shape(token)) for token in tokens]]


class Shapes:
    """For a token within a term, first in one and last in one: the shapes that are not rare."""

    def __init__(self, terms: Iterable[Sequence[str]]) -> None:
        shapes = [list(map(_shape, tokens)) for tokens in terms if tokens]
        counts = [
            Counter(s for own in shapes for s in set(own[part]))
            for part in (slice(None), slice(1), slice(-1, None))
        ]
        self._usual = [
            {shape for shape, n in found.items() if n >= _RARE * len(shapes)} for found in counts
        ]
        # Chinese names mix scripts freely, as in B超, and a small dictionary may not show it.
        for usual in self._usual:
            usual |= {"upper", "lower", "digit"} if "han" in usual else set()

    def __call__(self, tokens: Sequence[str]) -> Bools:
        return np.array([[_shape(token) in usual for usual in self._usual] for token in tokens])


def common_words(sentences: Iterable[Sequence[str]]) -> list[str]:
    """Those that are more often in lower case than capitalised, where the case is free."""
    counts = Counter(word for words in sentences for word in words[1:])
    return sorted(w for w, n in counts.items() if w.islower() and n >= counts[w.capitalize()])


def true_case(words: Sequence[str], common: Container[str]) -> list[str]:
    """A capital says nothing at the start of a sentence or a quotation, or in a headline."""
    return [
        word.lower()
        if word.lower() in common
        and (
            not before[0].isalnum() and before != ","
            if word.istitle()
            else len(word) > 3 or before.isupper()
        )
        else word
        for before, word in zip([".", *words], words, strict=False)
    ]

"""Precision, recall and F1 of exact spans."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kg.extract.text import Span


def shares(right: float, found: float, wanted: float) -> dict[str, float]:
    return {
        "precision": right / found if found else 0.0,
        "recall": right / wanted if wanted else 0.0,
        "f1": 2 * right / (found + wanted) if right else 0.0,
    }


def span_scores(gold: Sequence[Sequence[Span]], found: Sequence[Sequence[Span]]) -> dict[str, Any]:
    true, said = (
        {(number, *span[:3]) for number, spans in enumerate(side) for span in spans}
        for side in (gold, found)
    )
    right, guesses, wanted = (Counter(s[-1] for s in spans) for spans in (true & said, said, true))
    return {
        "summary": {"entities": len(true), **shares(right.total(), len(said), len(true))},
        "types": [
            {"type": type_, "entities": wanted[type_]}
            | shares(right[type_], guesses[type_], wanted[type_])
            for type_ in sorted(wanted | guesses, key=lambda type_: (-wanted[type_], type_))
        ],
    }

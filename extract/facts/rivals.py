"""Choose among the possible facts of a sentence that cannot all hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from kg.core.snapshot import Bools, Floats
from kg.extract.facts.pairs import Candidates
from kg.extract.facts.signals import Shortlist
from kg.extract.text import overlap

_LEAST_CONFIDENCE = 0.05


def without_rivals(
    sentences: Sequence[Candidates], listed: Shortlist, confidences: Floats, apart: Bools
) -> list[int]:
    """The rows to keep, the surest first. `apart` says which relations exclude each other."""
    pairs = np.concatenate([each.pairs for each in sentences])[listed.pairs].tolist()
    order = np.argsort(-confidences, kind="stable")[: (confidences >= _LEAST_CONFIDENCE).sum()]
    by_subject: dict[tuple[int, str], list[int]] = defaultdict(list)
    for row in _distinct(sentences, listed, pairs, order.tolist()):
        number = listed.sentences[row]
        by_subject[number, sentences[number].keys[pairs[row][0]]].append(row)
    # What has a publisher and an author has no release date, however like a film's its year looks.
    sides, kept = np.where(apart, -1, 1), list[int]()
    for rows in by_subject.values():
        relations, surest = listed.relations[rows], np.zeros(len(apart))
        np.maximum.at(surest, relations, confidences[rows] ** 2)
        kept += np.array(rows)[sides[relations] @ surest > 0].tolist()
    return sorted(kept, key=lambda row: (-confidences[row], row))


def _distinct(
    sentences: Sequence[Candidates], listed: Shortlist, pairs: list[list[int]], order: list[int]
) -> Iterator[int]:
    """A fact gives way to a surer one of its relation whose ends overlap or repeat its own."""
    surer: dict[tuple[int, int], list[list[int]]] = defaultdict(list)
    for row in order:
        found = sentences[listed.sentences[row]]
        keys, ends = found.keys, found.ends
        others = surer[listed.sentences[row], listed.relations[row]]
        if not any(
            all(
                keys[a] == keys[b] or overlap(ends[a].tokens, ends[b].tokens)
                for a, b in zip(pairs[row], other, strict=True)
            )
            for other in others
        ):
            others.append(pairs[row])
            yield row

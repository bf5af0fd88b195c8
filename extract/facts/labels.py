"""Which pairs of a training sentence have which relations, as far as its labels tell."""

import numpy as np
from rapidfuzz.fuzz import ratio

from kg.core.snapshot import Bools
from kg.extract.facts.pairs import Candidates
from kg.extract.facts.sentences import Example
from kg.ingest.labels.text import fold

_ALIKE = 60


def pair_labels(
    example: Example, found: Candidates, relations: dict[str, int]
) -> tuple[Bools, Bools]:
    """For each pair and relation: whether it holds, and whether the labels tell."""
    sentence, keys = found.sentence, np.array(found.keys, dtype=object)
    subjects, values = keys[found.pairs.T]
    truth = np.zeros((len(found.pairs), len(relations)), dtype=bool)
    known = np.ones_like(truth)

    def key(name: str) -> str:
        return " ".join(sentence.key(name))

    for subject, relation, value in example.triples:
        truth[:, relations[relation]] |= (subjects == key(subject)) & (values == key(value))
    if not example.about:
        return truth, known
    own, stated = subjects == key(example.about), np.isin(values, values[truth.any(axis=1)])
    unlisted = [relations[name] for name in example.unlisted if name in relations]
    known[np.ix_(own & ~stated, unlisted)] = False
    # The infobox says nothing of other titles that the sentence names.
    quoted = np.array([found.is_quoted(end) for end in found.ends], dtype=bool)
    known[quoted[found.pairs[:, 0]] & ~own & ~stated] = False
    spellings = [fold(sentence.spelling(end.tokens)) for end in found.ends]
    for relation, listed in example.listed.items():
        if relation in relations and not truth[:, relations[relation]].any():
            alike = [any(ratio(s, fold(value)) >= _ALIKE for value in listed) for s in spellings]
            known[own & np.array(alike, dtype=bool)[found.pairs[:, 1]], relations[relation]] = False
    return truth, known | truth

"""What speaks for a possible fact beside its wording: its ends, its rivals and its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kg.core.snapshot import Floats, Ints
from kg.extract.facts.ends import RelationKinds
from kg.extract.facts.pairs import KIND_NUMBERS, Candidates
from kg.extract.facts.wording import NEVER

_LEAST_SCORE = -0.85
_MOST_RELATIONS_A_PAIR = 4
_CUE_CHARS = 5
# A network's logits, divided by this, are about an SVM's margins.
_LOGITS_A_MARGIN = 4


class Shortlist(NamedTuple):
    """Possible facts, numbered through some sentences."""

    sentences: Ints
    pairs: Ints
    relations: Ints
    signals: Floats


def shortlist(
    sentences: Sequence[Candidates],
    margins: Floats,
    logits: Floats | None,
    kinds: RelationKinds,
    together: Floats,
) -> Shortlist:
    """The SVMs' margins and the network's logits have a row for each pair of each sentence, and a
    column for each relation."""
    scores = margins if logits is None else (margins + logits / _LOGITS_A_MARGIN) / 2
    parts, first = [], 0
    for number, found in enumerate(sentences):
        own = scores[first : first + len(found.pairs)]
        ranks = (-own).argsort(axis=1).argsort(axis=1)
        pairs, relations = np.nonzero((own > _LEAST_SCORE) & (ranks < _MOST_RELATIONS_A_PAIR))
        if len(pairs):
            signals = _signals(found, own, pairs, relations, kinds, together)
            signals = np.column_stack([signals, margins[first + pairs, relations]])
            parts.append((np.full(len(pairs), number), first + pairs, relations, signals))
        first += len(found.pairs)
    if not parts:
        return Shortlist(*np.zeros((3, 0), np.int64), np.zeros((0, 0)))  # type: ignore[call-arg]
    return Shortlist(*map(np.concatenate, zip(*parts, strict=True)))


def _signals(
    found: Candidates,
    scores: Floats,
    pairs: Ints,
    relations: Ints,
    kinds: RelationKinds,
    together: Floats,
) -> Floats:
    ends, sentence = found.ends, found.sentence
    subjects, values = found.pairs[pairs].T
    score = scores[pairs, relations]
    starts, stops = np.array([end.tokens for end in ends]).T
    chance, as_subject = np.array([(end.chance, end.as_subject) for end in ends]).T
    kind = np.array([KIND_NUMBERS[end.kind] for end in ends])
    usual = np.array([[KIND_NUMBERS[kind] for kind in pair] for pair in kinds.values()])[relations]
    keys, clauses = (
        np.unique(found.keys, return_inverse=True)[1],
        np.array(sentence.clauses)[starts],
    )
    lists = [found.list_around(end) for end in ends]
    in_list = np.array(lists)[:, 1]

    def same(numbers: Ints) -> Ints:
        return np.asarray(numbers[:, None] == numbers)

    def best(among: Ints, of: Floats = score) -> Floats:
        return np.asarray(np.where(among, of, NEVER).max(axis=1))

    overlaps = (starts[:, None] < stops) & (starts < stops[:, None]) & ~same(starts * 1000 + stops)
    relation, subject, value = same(relations), same(keys[subjects]), same(keys[values])
    between = (np.minimum(stops[subjects], stops[values])[:, None] <= starts) & (
        stops <= np.maximum(starts[subjects], starts[values])[:, None]
    )
    # A subject that has a publisher is unlikely to have a release date.
    weights = subject * ~relation * (score + 0.5).clip(0)
    company = (weights * together[relations][:, relations].T).sum(axis=1)
    names = list(kinds)
    words = {r: set(sentence.key(names[r])) for r in set(relations.tolist())}
    cues = [
        _cues(found, lists[v], ends[v].tokens, words[r])
        for v, r in zip(values.tolist(), relations.tolist(), strict=True)
    ]
    columns = [
        relations,
        score,
        best(relation & subject & value),
        score - best(~relation & subject & value),
        score - best(relation & ~subject & value),
        score - best(relation & subject & ~value),
        score - best(relation & subject & overlaps[values][:, values]),
        best(relation & subject & ~value & same(in_list[values])),
        best(subject & ~value),
        best(subject & ~relation & ~value),
        (company + 0.02) / (weights.sum(axis=1) + 0.1),
        chance[values],
        chance[values] - best(overlaps[values], chance).clip(0),
        best(same(keys)[values], chance),
        as_subject[values],
        chance[subjects],
        as_subject[subjects],
        as_subject[subjects] - best(~same(keys)[subjects], as_subject).clip(0),
        chance[subjects] - best(overlaps[subjects], chance).clip(0),
        (between * as_subject).sum(axis=1),
        np.full(len(pairs), as_subject.sum()),
        np.full(len(pairs), sentence.keys.count("《")),
        kind[subjects] == usual[:, 0],
        kind[values] == usual[:, 1],
        usual[:, 1],
        starts[values] - starts[subjects],
        abs(clauses[values] - clauses[subjects]),
        (stops - starts)[values],
        (starts - np.array(lists)[:, 0])[values],
        (in_list - stops)[values],
        (relation & subject & (starts[values] < starts[values][:, None])) @ (score > 0).astype(int),
        (relation & subject) @ (score > 0).astype(int),
        *np.array(cues).T,
    ]
    return np.column_stack(columns).astype(np.float32)


def _cues(
    found: Candidates, whole: tuple[int, int], value: tuple[int, int], name: set[str]
) -> tuple[float, ...]:
    """How much of the relation's own name stands before the value, after it and at its end. That
    holds for any relation, however few examples it has: 毕业于 tells of 毕业院校."""
    sentence = found.sentence
    sides = (
        sentence.keys[max(whole[0] - _CUE_CHARS, 0) : whole[0]],
        sentence.keys[whole[1] : whole[1] + _CUE_CHARS],
        sentence.keys[max(value[0], value[1] - 3) : value[1]],
    )
    return tuple(len(name.intersection(side)) / max(len(name), 1) for side in sides)

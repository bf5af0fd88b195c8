"""Facts from a classifier of pairs, which is asked about the names of each sentence."""

from collections.abc import Iterator, Sequence
from itertools import groupby, permutations, product

from kg.core.batching import batches
from kg.extract.distant.for_relations import MOST_NAMES_A_SENTENCE
from kg.extract.distant.knowledge import UNTYPED, Knowledge
from kg.extract.reading.findings import Fact, Mention
from kg.extract.relations.extractor import RelationExtractor
from kg.extract.relations.instances import End, Instance, is_no_relation

_CHARS_AROUND = 100


def pair_facts(
    text: str,
    mentions: Sequence[Mention],
    model: RelationExtractor,
    knowledge: Knowledge,
    precision: float,
) -> list[Fact]:
    def types(mention: Mention) -> list[str]:
        return (knowledge.kinds(mention.pages[0]) if mention.pages else [mention.type]) or [""]

    def instance(head: Mention, tail: Mention) -> Instance:
        start = max(head.sentence[0], min(head.pos + tail.pos) - _CHARS_AROUND)
        end = min(head.sentence[1], max(head.pos + tail.pos) + _CHARS_AROUND)
        first, second = (
            End((m.pos[0] - start, m.pos[1] - start), types(m)[0] or UNTYPED) for m in (head, tail)
        )
        return Instance(text[start:end], first, second)

    threshold, best = model.record.threshold(precision), dict[tuple[object, ...], Fact]()
    for pairs in batches(_pairs(mentions)):
        answers = model.answer([instance(*pair) for pair in pairs])
        for pair, (relation, confidence, backwards) in zip(pairs, answers, strict=True):
            head, tail = pair[::-1] if backwards else pair
            if is_no_relation(relation) or confidence < threshold:
                continue
            # A relation is written one way round, and from its surest sentence.
            key = (relation, frozenset((head.referent, tail.referent)))
            if any(model.suits(relation, *each) for each in product(types(head), types(tail))) and (
                key not in best or confidence > best[key].confidence
            ):
                best[key] = Fact(head, relation, tail, confidence, head.sentence)
    return list(best.values())


def _pairs(mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Mention]]:
    for _, group in groupby(mentions, lambda mention: mention.sentence):
        names = list(group)
        for number, first in enumerate(names):
            for second in names[number + 1 : number + MOST_NAMES_A_SENTENCE]:
                if first.referent != second.referent:
                    yield from permutations((first, second))

"""Distant supervision: a sentence with both ends of an infobox fact is taken to state it."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from cypher.snapshot import columns
from extract.distant.gazetteer import Sighting, is_quoted, other_names
from extract.distant.knowledge import UNTYPED
from extract.distant.readings import Reader, Reading, overlaps
from extract.relations.instances import NO_RELATION, End, Instance
from extract.relations.tokens import stretches
from extract.text import words_of
from ingest.labels.text import fold

MOST_NAMES_A_SENTENCE = 16
_MOST_INSTANCES = 30_000
_MOST_RELATIONS = 30
_FEWEST_SENTENCES = 5
# Pairs of which neither is a page teach little, and are most of a long list's.
_PAIRS_OF_STRANGERS = 3


def labelled_pairs(reader: Reader, pages: list[int], seed: int) -> list[Instance]:
    chance, instances = random.Random(seed), list[Instance]()
    for reading in reader.readings(pages):
        instances += _pairs(reader, reading, chance)
        if len(instances) > _MOST_INSTANCES:
            break
    counts = Counter(i.relation for i in instances if i.relation != NO_RELATION)
    kept = {
        name for name, count in counts.most_common(_MOST_RELATIONS) if count >= _FEWEST_SENTENCES
    }
    facts = [instance for instance in instances if instance.relation in kept]
    unrelated = [instance for instance in instances if instance.relation == NO_RELATION]
    return [*facts, *unrelated, *_in_other_words(facts, unrelated, chance)] if facts else []


def _pairs(reader: Reader, reading: Reading, chance: random.Random) -> Iterator[Instance]:
    sentence, names = reading.sentence, list(reading.names)
    for pos in other_names(sentence):
        if not overlaps(pos, (name.pos for name in names)):
            names.append(Sighting(pos, tuple(fold(sentence.text[slice(*pos)])), UNTYPED, []))
    start, end = sentence.tokens[0][0], sentence.tokens[-1][1]
    names = sorted(names)[:MOST_NAMES_A_SENTENCE]
    facts = {name.pos: _facts(reader, reading, name) for name in names}
    pairs = [(head, tail) for head, tail in permutations(names, 2) if head.key != tail.key]
    strangers = [pair for pair in pairs if not pair[0].entities and not pair[1].entities]
    pairs = [pair for pair in pairs if pair[0].entities or pair[1].entities]
    for head, tail in pairs + chance.sample(strangers, min(len(strangers), _PAIRS_OF_STRANGERS)):
        # If one person both directed and wrote, nothing says which of the two a sentence states.
        if len(attributes := facts[head.pos].get(tail.key, {NO_RELATION})) == 1:
            first, second = (
                End((n.pos[0] - start, n.pos[1] - start), n.kind) for n in (head, tail)
            )
            yield Instance(
                sentence.text[start:end],
                first,
                second,
                relation=min(attributes),
                group=str(reading.page),
            )


def _facts(reader: Reader, reading: Reading, name: Sighting) -> dict[tuple[str, ...], set[str]]:
    """For each name among the values of the pages that `name` may be, its attributes."""
    knowledge, found = reader.knowledge, defaultdict(set)
    for entity in name.entities[:MOST_NAMES_A_SENTENCE]:
        for _, attribute, value in knowledge.named_values(columns(knowledge.pages.facts, entity)):
            key = reader.gazetteer(reading.unit).dictionary.key(value)
            found[key].add(knowledge.snapshot.attributes.names[attribute])
    return found


def _in_other_words(
    facts: list[Instance], unrelated: list[Instance], chance: random.Random
) -> Iterator[Instance]:
    """The ends of facts in sentences that state no relation, made of scraps of other sentences.

    In an abstract, a film and a person are nearly always related. In other text they need not be.
    """
    for fact in facts[::2] if unrelated else ():
        words = [
            word
            for _ in range(3)
            for word in words_of("".join(stretches(chance.choice(unrelated))))
        ]
        gap = " " if fact.text.isascii() else ""
        before, between, after = (
            gap.join(["", *chance.choices(words or ["…"], k=chance.randint(least, 3)), ""])
            for least in (0, 1, 1)
        )
        step = chance.choice((1, -1))
        first, second = (_with_marks(fact, end) for end in (fact.head, fact.tail)[::step])
        starts = len(before) + first[1], len(before) + len(first[0]) + len(between) + second[1]
        head, tail = (
            End((start, start + end.pos[1] - end.pos[0]), end.type)
            for start, end in zip(starts[::step], (fact.head, fact.tail), strict=True)
        )
        text = before + first[0] + between + second[0] + after
        yield replace(fact, text=text, head=head, tail=tail, relation=NO_RELATION)


def _with_marks(instance: Instance, end: End) -> tuple[str, int]:
    """A name with its 《》, and where in that it starts."""
    marks = int(is_quoted(instance.text, end.pos))
    return instance.text[end.pos[0] - marks : end.pos[1] + marks], marks

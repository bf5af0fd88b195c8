"""Distant supervision: a sentence with both ends of an infobox fact is taken to state it."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations

from kg.core.snapshot import columns
from kg.extract.distant.gazetteer import Match, other_names
from kg.extract.distant.knowledge import UNTYPED
from kg.extract.distant.readings import Reader, Reading, overlaps
from kg.extract.relations.instances import NO_RELATION, End, Instance
from kg.extract.relations.tokens import words_in
from kg.extract.text import is_quoted
from kg.ingest.labels.text import fold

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
            names.append(Match(pos, tuple(fold(sentence.text[slice(*pos)])), UNTYPED, []))
    start, end = sentence.tokens[0][0], sentence.tokens[-1][1]
    names = sorted(names)[:MOST_NAMES_A_SENTENCE]
    facts = {name.pos: _facts(reader, reading, name) for name in names}
    pairs = [(head, tail) for head, tail in permutations(names, 2) if head.key != tail.key]
    strangers = [pair for pair in pairs if not pair[0].entities and not pair[1].entities]
    pairs = [pair for pair in pairs if pair[0].entities or pair[1].entities]
    for head, tail in pairs + chance.sample(strangers, min(len(strangers), _PAIRS_OF_STRANGERS)):
        attributes = facts[head.pos].get(tail.key, {NO_RELATION})
        # A film's abstract says who starred in it, and not that it is among that actor's best.
        if tail.entities == [reading.page] and head.key in facts[tail.pos]:
            attributes = {NO_RELATION}
        # If one person both directed and wrote, nothing says which of the two a sentence states.
        if len(attributes) == 1:
            first, second = (
                End((name.pos[0] - start, name.pos[1] - start), name.kind) for name in (head, tail)
            )
            text, group = sentence.text[start:end], str(reading.page)
            yield Instance(text, first, second, min(attributes), group)


def _facts(reader: Reader, reading: Reading, name: Match) -> dict[tuple[str, ...], set[str]]:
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
        words = [word for _ in range(3) for word in words_in(chance.choice(unrelated)).words]
        words = [word for word in words if word.isalnum()] or ["…"]
        gap, text, ends = " " if fact.text.isascii() else "", "", {}
        for number, end in enumerate(chance.sample((fact.head, fact.tail), 2)):
            text += gap.join([*chance.choices(words, k=chance.randint(number, 3)), ""])
            marks = int(is_quoted(fact.text, end.pos))
            start = len(text) + marks
            ends[end] = End((start, start + end.pos[1] - end.pos[0]), end.type)
            text += fact.text[end.pos[0] - marks : end.pos[1] + marks] + gap
        text += gap.join(chance.choices(words, k=chance.randint(1, 3)))
        yield Instance(text, ends[fact.head], ends[fact.tail], NO_RELATION, fact.group)

"""The sentences of the graph's abstracts, with the names in them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from kg.core.progress import progress
from kg.extract.distant.gazetteer import Gazetteer, Match
from kg.extract.distant.knowledge import UNTYPED, Knowledge
from kg.extract.ner.corpus import Sentence, split_text
from kg.extract.ner.dictionary import Dictionary
from kg.extract.text import Range, Unit, overlap, unit_for

_ABSTRACT_CHARS = 1000


class Reading(NamedTuple):
    page: int
    unit: Unit
    sentence: Sentence
    names: list[Match]


def overlaps(pos: Range, taken: Iterable[Range]) -> bool:
    return any(overlap(pos, other) for other in taken)


class Reader:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.gazetteer = cache(lambda unit: Gazetteer(knowledge, unit))

    def readings(self, pages: list[int]) -> Iterator[Reading]:
        knowledge = self.knowledge
        for page in progress(pages, "Labelling abstracts", len(pages)):
            text = knowledge.snapshot.abstracts[page][:_ABSTRACT_CHARS]
            unit, kind = unit_for([text]), [*knowledge.kinds(page), UNTYPED][0]
            own = Dictionary(dict.fromkeys(knowledge.names(page), ()), unit)
            for sentence in split_text(text, unit):
                tokens, names = sentence.tokens, self.gazetteer(unit)(sentence)
                # In its own abstract, a name is the page's, whoever else has it.
                names = [
                    n._replace(kind=kind, entities=[page]) if n.key in own.types else n
                    for n in names
                ]
                for first, end, key in own.matches(sentence):
                    pos = tokens[first][0], tokens[end - 1][1]
                    if not first and not overlaps(pos, (name.pos for name in names)):
                        names.append(Match(pos, key, kind, [page]))
                yield Reading(page, unit, sentence, sorted(names))

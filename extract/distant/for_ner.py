"""Abstracts as tagged sentences."""

from collections import Counter

from kg.extract.distant.knowledge import UNTYPED
from kg.extract.distant.readings import Reader
from kg.extract.ner.corpus import Sentence
from kg.extract.text import Span, Unit, unit_for

_MOST_PAGES = 3000
_MOST_KINDS = 12
_FEWEST_OF_A_KIND = 10


def tagged_abstracts(reader: Reader, unit: Unit) -> list[Sentence]:
    """Each name has its most general type, if that is among the commonest."""
    knowledge = reader.knowledge
    pages = knowledge.sample_with_abstracts(10 * _MOST_PAGES)
    pages = [page for page in pages if unit_for([knowledge.snapshot.abstracts[page]]) is unit]
    readings = [reading for reading in reader.readings(pages[:_MOST_PAGES]) if reading.unit is unit]
    counts = Counter(name.kind for reading in readings for name in reading.names)
    kinds = {kind for kind, count in counts.most_common(_MOST_KINDS) if count >= _FEWEST_OF_A_KIND}
    return [
        Sentence(
            sentence.text,
            sentence.tokens,
            [Span(*name.pos, name.kind if name.kind in kinds else UNTYPED) for name in names],
        )
        for _, _, sentence, names in readings
    ]

"""Distant supervision for whole facts: a sentence about a page that has one of its infobox's
values is taken to state that fact."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from kg.core.progress import progress
from kg.extract.distant.augmenting import made_up, with_noun, with_preamble
from kg.extract.distant.knowledge import Knowledge
from kg.extract.facts.kinds import DATE
from kg.extract.facts.sentences import Example, Triple, segments
from kg.extract.facts.subjects import subject_slot
from kg.extract.ner.corpus import split_text
from kg.extract.text import Unit, is_unspaced, unit_for
from kg.ingest.labels.text import fold, without_asides
from kg.ingest.normalise.text import strip_citations

_MOST_PAGES = 20_000
_ABSTRACT_CHARS = 1000
_LONGEST_VALUE = {Unit.CHARACTER: 24, Unit.WORD: 60}
_PROSE = re.compile("[，。；《]")
_MOST_RELATIONS = 80
_FEWEST_SENTENCES = 6
# A frequent relation teaches little more after this many, unless it has the budget to itself.
_SENTENCES_A_RELATION, _SENTENCES_TO_SHARE = 400, 6000
_SHARE_WITHOUT_FACTS = 0.25
_SHARE_LEFT_UNFILLED = 0.1
# A page may well have a relation if this share of the pages with one of its attributes do.
_PLAUSIBLE = 0.15

Infobox = dict[str, list[str]]


def labelled_sentences(knowledge: Knowledge, unit: Unit, seed: int) -> list[Example]:
    snapshot, chance = knowledge.snapshot, random.Random(seed)
    pages = knowledge.sample_with_abstracts(_MOST_PAGES)
    boxes = {
        page: box
        for page in pages
        if unit_for([snapshot.abstracts[page]]) is unit and (box := _infobox(knowledge, page, unit))
    }
    examples = [
        example
        for page, box in progress(boxes.items(), "Labelling abstracts", len(boxes))
        for example in _examples(knowledge, page, box, unit, chance)
    ]
    counts = Counter(
        name for e in examples for name in dict.fromkeys(t.relation for t in e.triples)
    )
    kept = {name for name, n in counts.most_common(_MOST_RELATIONS) if n >= _FEWEST_SENTENCES}
    implies = _plausible(list(boxes.values()), kept)
    share = max(_SENTENCES_A_RELATION, _SENTENCES_TO_SHARE // max(len(kept), 1))
    chosen, taken = list[Example](), Counter[str]()
    for example in examples:
        triples = tuple(triple for triple in example.triples if triple.relation in kept)
        names = {triple.relation for triple in triples} or {""}
        most = share if triples else _SHARE_WITHOUT_FACTS * len(chosen)
        if min(taken[name] for name in names) < most:
            taken.update(names)
            likely = frozenset().union(*(implies[name] for name in example.listed))
            chosen.append(replace(example, triples=triples, unlisted=likely - set(example.listed)))
    chosen += made_up(examples, kept, unit, chance)
    chosen = [with_noun(example, unit, chance) for example in chosen]
    return [with_preamble(example, examples, unit, chance) for example in chosen]


def _infobox(knowledge: Knowledge, page: int, unit: Unit) -> Infobox:
    def plain(values: list[str]) -> list[str]:
        texts = (without_asides(value[:200]).strip("《》 。·") for value in values)
        return [t for t in texts if 1 < len(t) <= _LONGEST_VALUE[unit] and not _PROSE.search(t)]

    return {relation: plain(values) for relation, values in knowledge.infobox(page).items()}


def _examples(
    knowledge: Knowledge, page: int, box: Infobox, unit: Unit, chance: random.Random
) -> Iterator[Example]:
    """The sentences that name the page, and those that leave it to the paragraph, with the name
    put in."""
    text = strip_citations(knowledge.snapshot.abstracts[page][:_ABSTRACT_CHARS])
    name = knowledge.snapshot.bare_names[page].strip("《》")
    written = f"《{name}》" if f"《{name}》" in text else name
    for sentence in split_text(text, unit) if name.strip(" 。.！!？?") else ():
        own = text[sentence.tokens[0][0] : sentence.tokens[-1][1]]
        slot, is_named = subject_slot(own, unit), fold(name) in fold(own)
        triples = _stated(box, own, name)
        # Prose often gives a value whose subject is nowhere to be had. No other name stands in.
        if triples and not is_named and (not slot or chance.random() < _SHARE_LEFT_UNFILLED):
            yield Example(own, (), group=name, about=name, listed=box)
        if slot and not (is_named and (slot.for_person is None or own.startswith(name))):
            own = slot.filled(own, written)
        elif not is_named:
            continue
        yield Example(own, triples, group=name, about=name, listed=box)


def _stated(box: Infobox, sentence: str, name: str) -> tuple[Triple, ...]:
    found = (
        Triple(name, attribute, stated)
        for attribute, values in box.items()
        for value in values
        if (stated := _as_stated(value, sentence, name))
    )
    return tuple(dict.fromkeys(found))


def _as_stated(value: str, sentence: str, name: str) -> str:
    """The value as the sentence spells it outside the page's name, or ""."""
    if date := DATE.match(value):
        numbers = [int(part) for part in re.findall(r"\d+", date[0])]
        for stated in DATE.findall(sentence) if len(date[0]) > len(value) / 2 else ():
            if all(int(a) == b for a, b in zip(re.findall(r"\d+", stated), numbers, strict=False)):
                return str(stated)
    folded, key = fold(sentence).replace(fold(name), "\0" * len(name)), fold(value)
    if key not in folded:
        return ""
    if any(map(is_unspaced, sentence)):
        edges = {edge for word, _ in segments(sentence, guess_names=False) for edge in word}
    else:
        edges = {match.start() for match in re.finditer(r"(?<!\w)|(?!\w)", sentence)}
    for match in re.finditer(re.escape(key), folded):
        if len(key) > 2 * is_unspaced(key[0]) > 0 or edges.issuperset(match.span()):
            return sentence[slice(*match.span())]
    return ""


def _plausible(boxes: list[Infobox], relations: set[str]) -> dict[str, set[str]]:
    """For each attribute, the relations that pages with it often have."""
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for box in boxes:
        for attribute in box:
            together[attribute].update([attribute, *relations.intersection(box) - {attribute}])
    return {
        attribute: {name for name, n in counts.items() if n >= _PLAUSIBLE * counts[attribute]}
        for attribute, counts in together.items()
    }

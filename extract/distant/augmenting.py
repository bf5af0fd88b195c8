"""Abstracts are all written alike. These changes make them more like other prose."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kg.extract.facts.sentences import Example, Triple, segments
from kg.extract.text import Unit
from kg.ingest.labels.taxonomy import taxonomy

_MADE_UP_A_RELATION = 40
_SHARE_WITH_A_PREAMBLE = 0.2
_SHARE_WITH_A_NOUN = 0.25
_PATTERNS = {
    Unit.CHARACTER: ("{0}是{1}", "{0}：{1}", "{0}为{1}", "{0}{1}"),
    Unit.WORD: ("whose {0} is {1}", "{0}: {1}"),
}


def made_up(
    examples: list[Example], relations: set[str], unit: Unit, chance: random.Random
) -> Iterator[Example]:
    """Facts that no abstract states, each added to a sentence about its page by its attribute's
    name, as in 作者是林青."""
    taken, comma = Counter[str](), "，" if unit is Unit.CHARACTER else ", "
    for example in {example.group: example for example in reversed(examples)}.values():
        text, added = example.text.split(comma)[0].rstrip("。."), []
        triples = [t for t in example.triples if t.relation in relations and t.value in text]
        wanted = [n for n, values in example.listed.items() if values and n in relations]
        wanted = [name for name in wanted if taken[name] < _MADE_UP_A_RELATION]
        for name in chance.sample(wanted, min(len(wanted), 3)) if example.about in text else ():
            if (value := chance.choice(example.listed[name])) != example.about:
                text += comma + chance.choice(_PATTERNS[unit]).format(name, value)
                added.append(Triple(example.about, name, value))
                taken[name] += 1
        if added:
            yield replace(example, text=text, triples=(*triples, *added), made_up=True)


def with_preamble(
    example: Example, others: list[Example], unit: Unit, chance: random.Random
) -> Example:
    """An abstract starts with its subject. Other prose need not, so some sentences get a few words
    of another before them."""
    clauses = re.split("[，,。]", chance.choice(others).text)[1:]
    clauses = [clause.strip() for clause in clauses if clause.strip() and "《" not in clause]
    if not clauses or chance.random() >= _SHARE_WITH_A_PREAMBLE:
        return example
    if unit is Unit.WORD:
        return replace(
            example, text=f"{' '.join(chance.choice(clauses).split()[:6])}, {example.text}"
        )
    clause = chance.choice(clauses)
    cut = chance.choice(segments(clause, guess_names=False)[:6])[0][1]
    return replace(example, text=clause[:cut] + chance.choice(("，", "", " ", "：")) + example.text)


def with_noun(example: Example, unit: Unit, chance: random.Random) -> Example:
    """News says what a subject is before naming it: 演员林青, 电影《青叶记》."""
    text = example.text
    opens = text.removeprefix("《").startswith(example.about)
    if unit is Unit.WORD or not opens or chance.random() >= _SHARE_WITH_A_NOUN:
        return example
    words = (text[start:end] for (start, end), _ in segments(text, guess_names=False))
    nouns = [word for word in words if word not in example.about and taxonomy().find(word)]
    return replace(example, text=chance.choice(nouns) + text) if nouns else example

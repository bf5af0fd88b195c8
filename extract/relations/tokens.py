"""An instance as words, in which each of the two entities is one word that hides its name."""

from dataclasses import dataclass
from functools import lru_cache

import rjieba

from kg.extract.relations.instances import Instance
from kg.extract.text import Unit, is_unspaced, tokens_of
from kg.ingest.normalise.text import lookup_key

HEAD, TAIL = "<h>", "<t>"
_CHARS_OUTSIDE, _CHARS_BETWEEN = 80, 300
# Other names and numbers matter only as such.
_MASKED = {"nr": "<person>", "nrfg": "<person>", "nrt": "<person>"}


@dataclass(frozen=True)
class Words:
    words: list[str]
    # As `words`, with other people's names and with numbers masked.
    masked: list[str]
    head: int
    tail: int

    @property
    def first(self) -> int:
        return min(self.head, self.tail)

    @property
    def second(self) -> int:
        return max(self.head, self.tail)


def stretches(instance: Instance) -> tuple[str, str, str]:
    """The text before, between and after the two entities, as far as a model reads it."""
    (start, first_end), (second_start, end) = sorted((instance.head.pos, instance.tail.pos))
    text, half = instance.text, _CHARS_BETWEEN // 2
    between = text[first_end:second_start]
    if len(between) > _CHARS_BETWEEN:
        between = f"{between[:half]}…{between[-half:]}"
    return text[max(start - _CHARS_OUTSIDE, 0) : start], between, text[end : end + _CHARS_OUTSIDE]


def words_in(instance: Instance) -> Words:
    before, between, after = map(_segmented, stretches(instance))
    first, second = (HEAD, TAIL) if instance.head_comes_first else (TAIL, HEAD)
    words, masked = zip(*before, (first, first), *between, (second, second), *after, strict=True)
    places = {first: len(before), second: len(before) + len(between) + 1}
    return Words(list(words), list(masked), places[HEAD], places[TAIL])


@lru_cache(maxsize=100_000)
def _segmented(text: str) -> list[tuple[str, str]]:
    if any(map(is_unspaced, text)):
        tagged = [(word, part) for word, part in rjieba.tag(lookup_key(text)) if word.strip()]
    else:
        plain = (text[start:end] for start, end in tokens_of(text, Unit.WORD))
        tagged = [(lookup_key(word) or word, "nr" if word.istitle() else "") for word in plain]
    return [(w, "<number>" if w.isdigit() else _MASKED.get(part, w)) for w, part in tagged]

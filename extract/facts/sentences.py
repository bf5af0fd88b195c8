"""Sentences with the facts that they state."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import rjieba

from kg.extract.ner.channels import read_channels
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.dictionary import Key, key_of
from kg.extract.text import Range, Unit, is_unspaced, tokens_of
from kg.ingest.labels.text import fold

_FINAL_MARKS = "。.！!？? "


class Triple(NamedTuple):
    """Both ends are spelt as in the sentence."""

    subject: str
    relation: str
    value: str


@dataclass(frozen=True)
class Example:
    """A sentence to learn from."""

    text: str
    triples: tuple[Triple, ...]
    # Sentences of one group stay on one side of every split.
    group: str = ""
    # Labels from an infobox are incomplete. They cover only the facts of this subject,
    about: str = ""
    # and say nothing of these relations, which such subjects have but this infobox lacks.
    unlisted: frozenset[str] = frozenset()
    # The infobox's values by relation, some of which the sentence may put in other words.
    listed: dict[str, list[str]] = field(default_factory=dict)
    # A made-up sentence teaches wording, but shows nothing of how well a model does.
    made_up: bool = False


class Tokenised:
    """A sentence with what the models read of each token."""

    def __init__(self, text: str, unit: Unit) -> None:
        self.text, self.unit = text, unit
        # Whether a sentence ends in a full stop must not matter.
        self.sentence = Sentence(text, tokens_of(text.rstrip(_FINAL_MARKS) or text, unit))
        self.keys = key_of(self.sentence.words)
        self.channels = read_channels(self.sentence, unit)

    def __len__(self) -> int:
        return len(self.keys)

    def offsets(self, tokens: Range) -> Range:
        return self.sentence.tokens[tokens[0]][0], self.sentence.tokens[tokens[1] - 1][1]

    def spelling(self, tokens: Range) -> str:
        return self.text[slice(*self.offsets(tokens))]

    def key(self, name: str) -> Key:
        return key_of(name[start:end] for start, end in tokens_of(name, self.unit))

    def places(self, name: str) -> Iterator[Range]:
        """The token ranges at which `name` stands."""
        key = self.key(name.rstrip(_FINAL_MARKS))
        for first in range(len(self) - len(key) + 1) if key else ():
            if self.keys[first] == key[0] and self.keys[first : first + len(key)] == key:
                yield first, first + len(key)

    @cached_property
    def clauses(self) -> list[int]:
        """For each token, the number of its clause."""
        return list(accumulate(int(key in (",", ";", "。", "!", "?")) for key in self.keys))


def segments(text: str, *, guess_names: bool) -> list[tuple[Range, str]]:
    """Chinese words with their parts of speech. Without guessing, an unknown name falls apart."""
    tagged = rjieba.tag(fold(text), hmm=guess_names)
    ends = accumulate(len(word) for word, _ in tagged)
    return [((end - len(word), end), part) for end, (word, part) in zip(ends, tagged, strict=True)]


def guessed_names(text: str) -> list[Range]:
    """The people's names that the segmenter sees in Chinese text."""
    words = segments(text, guess_names=True) if any(map(is_unspaced, text)) else []
    return [(start, end) for (start, end), part in words if part[:2] == "nr" and end - start > 1]

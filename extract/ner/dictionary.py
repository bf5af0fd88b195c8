"""Terms with their types, and greedy longest matching."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from kg.core.errors import KgError
from kg.core.phrases import Phrase, PhraseMatcher
from kg.extract.ner.corpus import Sentence
from kg.extract.text import Span, Unit, tokens_of
from kg.ingest.labels.text import fold
from kg.ingest.labels.type_lists import read_type_list

_LONGEST_TERM = 40

Key = Phrase


def read_terms(path: Path) -> dict[str, list[str]]:
    """A table of terms and types. A term may have several, and a type's case does not matter."""
    terms: dict[str, list[str]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for term, type_ in read_type_list(path):
        terms[term].append(spellings.setdefault(fold(type_), type_))
    if not terms:
        raise KgError(f"{path} has no terms. Write a term, a tab and its type on each line.")
    if len(spellings) > 2 * len(terms):
        raise KgError(
            f"{path} has {len(spellings):,} types for {len(terms):,} terms, so its types seem to "
            "come first. Swap the columns, or head them type and term."
        )
    return terms


def key_of(words: Iterable[str]) -> Key:
    return tuple(map(fold, words))


class Dictionary:
    """Width and script do not matter. Case matters only in that Bush does not match bush."""

    def __init__(self, terms: Mapping[str, Sequence[str]], unit: Unit) -> None:
        self._unit = unit
        self.types: dict[Key, list[str]] = {}
        self._capitalised: set[Key] = set()
        self._matcher = PhraseMatcher()
        for term, types in terms.items():
            self.add(term, types)

    def key(self, term: str) -> Key:
        return key_of(term[start:end] for start, end in tokens_of(term, self._unit))

    def add(self, term: str, types: Sequence[str]) -> None:
        if not 0 < len(key := self.key(term)) <= _LONGEST_TERM:
            return
        if self._unit is Unit.CHARACTER or term == term.lower():
            self._capitalised.discard(key)
        elif key not in self.types:
            self._capitalised.add(key)
        self.types[key] = list(dict.fromkeys([*self.types.get(key, ()), *types]))
        self._matcher.add(key)

    def matches(self, sentence: Sentence) -> Iterator[tuple[int, int, Key]]:
        """Each match's first token, the token after its last, and its key."""
        keys, first = key_of(sentence.words), 0
        while first < len(keys):
            for key in self._matcher.at(keys, first):
                if self._fits(sentence, first, first + len(key), key):
                    yield first, first + len(key), key
                    first += len(key) - 1
                    break
            first += 1

    def _fits(self, sentence: Sentence, first: int, end: int, key: Key) -> bool:
        text, start, stop = sentence.text, sentence.tokens[first][0], sentence.tokens[end - 1][1]
        if self._unit is Unit.WORD:
            return key not in self._capitalised or not text[start:stop].islower()
        # By character, CT would otherwise match in ACTH.
        edges = (fold(text[max(edge - 1, 0) : edge + 1]) for edge in (start, stop))
        return not any(
            len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
            for pair in edges
        )

    def label(self, sentence: Sentence) -> Sentence:
        """`sentence` with the matches as its entities, each of its term's first type."""
        tokens = sentence.tokens
        spans = [
            Span(tokens[first][0], tokens[end - 1][1], self.types[key][0])
            for first, end, key in self.matches(sentence)
        ]
        return Sentence(sentence.text, tokens, spans, sentence.place)

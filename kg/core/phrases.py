"""Find known phrases in a sequence of tokens."""

from collections.abc import Iterable, Iterator, Sequence

Phrase = tuple[str, ...]


class PhraseMatcher:
    """The time depends on the text's length, and not on how many phrases there are."""

    def __init__(self, phrases: Iterable[Phrase] = ()) -> None:
        self._phrases: set[Phrase] = set()
        # For the first two tokens of phrases, their lengths, the longest first.
        self._lengths: dict[Phrase, list[int]] = {}
        for phrase in phrases:
            self.add(phrase)

    def add(self, phrase: Phrase) -> None:
        self._phrases.add(phrase)
        if len(phrase) > 1 and len(phrase) not in (known := self._lengths.get(phrase[:2], [])):
            self._lengths[phrase[:2]] = sorted([*known, len(phrase)], reverse=True)

    def at(self, tokens: Phrase, start: int) -> Iterator[Phrase]:
        """The phrases that begin at `start`, the longest first."""
        for length in (*self._lengths.get(tokens[start : start + 2], ()), 1):
            if start + length <= len(tokens) and tokens[start : start + length] in self._phrases:
                yield tokens[start : start + length]

    def everywhere(self, tokens: Sequence[str]) -> Iterator[tuple[int, Phrase]]:
        """Every match with its start, overlapping ones included."""
        whole = tuple(tokens)
        return ((start, found) for start in range(len(whole)) for found in self.at(whole, start))

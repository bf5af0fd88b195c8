"""Sentences and tokens, as offsets into a text that is never changed."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from kg.ingest.normalise.text import lookup_key

Range = tuple[int, int]  # in characters, the end excluded

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")
_LETTER = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f])"
_SENTENCE_END = re.compile(
    r"[。！？]++[”’」』）)]*+|[\n\r\u2028\u2029]"
    r"|(?<![A-Z])(?<!\b[A-Z][a-z])(?<!Mrs)[.!?][\"”’)]*+(?=\s++[\"“(]?[A-Z])"
)
_WORD_OR_PAIR = re.compile(
    rf"(?=([{UNSPACED}]{{2}}|(?<![{UNSPACED}])[{UNSPACED}]|(?<![^\W_{UNSPACED}])[^\W_{UNSPACED}]+))"
)
QUOTED = re.compile("(?<=《)[^《》]{1,60}(?=》)")
_PAUSES = frozenset("，,；;：:、")


class Unit(StrEnum):
    """What a token is. Chinese corpora go by character, in Latin words and numbers too."""

    CHARACTER = "character"
    WORD = "word"


DEFAULT_ENCODERS = {
    Unit.CHARACTER: "google-bert/bert-base-chinese",
    Unit.WORD: "google-bert/bert-base-cased",
}
_TOKENS = {
    Unit.CHARACTER: re.compile(r"\S"),
    Unit.WORD: re.compile(
        rf"(?:[A-Z]\.){{2,}}|\b[A-Z]\.(?= [A-Z])|\d+(?:[.,:]\d+)+|['’]s\b"
        rf"|{_LETTER}+(?:(?:-|['’](?!s\b)){_LETTER}+)*|\S"
    ),
}


class Span(NamedTuple):
    start: int
    end: int
    type: str
    confidence: float = 1.0


def unit_for(texts: Sequence[str]) -> Unit:
    sample = "".join(text[:200] for text in texts[:: 1 + len(texts) // 2000])
    unspaced = len(_UNSPACED_CHARACTER.findall(sample))
    return Unit.CHARACTER if unspaced > len(re.findall("[A-Za-z]+", sample)) else Unit.WORD


def is_unspaced(character: str) -> bool:
    return _UNSPACED_CHARACTER.match(character) is not None


def is_quoted(text: str, pos: Range, marks: Sequence[str] = ("《》",)) -> bool:
    return text[max(pos[0] - 1, 0) : pos[0]] + text[pos[1] : pos[1] + 1] in marks


def overlap(first: Range, second: Range) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def tokens_of(text: str, unit: Unit, within: Range | None = None) -> list[Range]:
    return [match.span() for match in _TOKENS[unit].finditer(text, *(within or (0, len(text))))]


def words_of(text: str) -> list[str]:
    """The words as look-up keys. Chinese goes by pairs of characters, because a segmenter joins a
    name that it does not know to the next word."""
    return _WORD_OR_PAIR.findall(lookup_key(text))


def sentences_of(text: str) -> Iterator[Range]:
    """Without the white space around them."""
    start = 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]:
        piece = text[start:end]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield first, first + len(stripped)
        start = end


def in_windows(
    text: str, tokens: list[Range], most: int, whole: Sequence[Span] = ()
) -> Iterator[list[Range]]:
    """Cut a long sentence, after a comma if there is one, and not within the spans `whole`."""
    inside = {position for span in whole for position in range(span.start + 1, span.end)}
    first = 0
    while len(tokens) - first > most:
        cuts = [c for c in range(first + most, first + most // 2, -1) if tokens[c][0] not in inside]
        pauses = [cut for cut in cuts if text[tokens[cut - 1][0]] in _PAUSES]
        cut = (pauses or cuts or [first + most])[0]
        yield tokens[first:cut]
        first = cut
    if tokens:
        yield tokens[first:]

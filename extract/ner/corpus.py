"""Sentences with their entities, from BIO files or plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from kg.core.errors import KgError
from kg.extract.files import read_lines
from kg.extract.ner.columns import Row, with_tokens
from kg.extract.text import Range, Span, Unit, in_windows, is_unspaced, sentences_of, tokens_of

LONGEST_SENTENCE = 200
_TAG = re.compile(r"[Oo]|(?P<place>[BIESLUMbieslum])[-_](?P<type>\S+)")
_LINES_TO_TELL = 200

# Each with its place.
Lines = Iterable[tuple[str, str]]


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: list[Range]
    spans: list[Span] = field(default_factory=list)
    place: str = ""

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.tokens]

    def in_windows(self) -> Iterator["Sentence"]:
        for tokens in in_windows(self.text, self.tokens, LONGEST_SENTENCE, self.spans):
            within = [s for s in self.spans if tokens[0][0] <= s.start and s.end <= tokens[-1][1]]
            yield Sentence(self.text, tokens, within, self.place)


def split_text(text: str, unit: Unit) -> Iterator[Sentence]:
    """The sentences of a text of any length. Their offsets index the whole of it."""
    for sentence in sentences_of(text):
        yield from Sentence(text, tokens_of(text, unit, sentence)).in_windows()


def is_bio(path: Path, lines: Lines) -> bool:
    """Whether the file's name says so, or most of its lines end in a tag."""
    rows = list(islice((line.split() for _, line in lines if line.strip()), _LINES_TO_TELL))
    tagged = sum(2 <= len(row) <= 10 and _TAG.fullmatch(row[-1]) is not None for row in rows)
    return bool(rows) and (".bio" in path.suffixes or 2 * tagged > len(rows))


def read_bio(path: Path, *, ignore_tags: bool = False) -> list[Sentence]:
    return parse_bio(read_lines(path), ignore_tags=ignore_tags)


def parse_bio(lines: Lines, *, ignore_tags: bool) -> list[Sentence]:
    """A token and its tag a line, perhaps with columns between, and a blank line after each
    sentence. BIO, IOB1, BIOES, BMES and BILOU tags all read alike."""
    blocks: list[list[Row]] = [[]]
    for place, line in lines:
        cells = line.split()
        if not cells or cells[0] == "-DOCSTART-":
            blocks.append([])
        elif line[0].isspace() and len(cells) == 1 and _TAG.fullmatch(cells[0]):
            blocks[-1].append(Row([" "], "O" if ignore_tags else cells[0], place))
        elif ignore_tags:
            blocks[-1].append(Row(cells[:-1] or cells, "O", place))
        elif len(cells) < 2:
            raise KgError(f"{place}: expected a token, a tab and a tag, and found {line[:60]!r}.")
        elif not _TAG.fullmatch(cells[-1]):
            raise KgError(f"{place}: {cells[-1][:60]!r} is no tag. Write O, B-TYPE or I-TYPE.")
        else:
            blocks[-1].append(Row(cells[:-1], cells[-1], place))
    tagged = with_tokens([block for block in blocks if block])
    unit = _unit([token for block in tagged for token, _, _ in block])
    return [found for block in tagged if (found := _sentence(block, unit)).tokens]


def unit_of(sentences: Sequence[Sentence]) -> Unit:
    return _unit(list(chain.from_iterable(sentence.words for sentence in sentences[:2000])))


def _unit(tokens: list[str]) -> Unit:
    unspaced = sum(is_unspaced(token[0]) for token in tokens[:50_000])
    single = sum(len(token) == 1 for token in tokens[:50_000])
    return Unit.CHARACTER if max(4 * unspaced, single / 0.9) > len(tokens[:50_000]) else Unit.WORD


def _sentence(rows: list[tuple[str, str, str]], unit: Unit) -> Sentence:
    pieces, tokens, spans = [], [], list[Span]()
    length, open_type = 0, None
    for token, tag, _ in rows:
        if token == " ":
            pieces.append(token)
            length += 1
            open_type = open_type if tag[0] in "IiMm" else None
            continue
        if pieces and unit is Unit.WORD:
            pieces.append(" ")
            length += 1
        start, length = length, length + len(token)
        pieces.append(token)
        # A Chinese corpus that is cut into words is still learned by character.
        by_character = unit is Unit.CHARACTER
        tokens += [(n, n + 1) for n in range(start, length)] if by_character else [(start, length)]
        place, type_ = tag[0].upper(), tag[2:]
        if place in "IMEL" and type_ == open_type:
            spans[-1] = Span(spans[-1].start, length, type_)
        elif place != "O":
            spans.append(Span(start, length, type_))
        open_type = type_ if place in "BIM" else None
    return Sentence("".join(pieces), tokens, spans, rows[0][2] if rows else "")

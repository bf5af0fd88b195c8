"""Dependency parses from spaCy, and the shortest path between two entities."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from kg.core.errors import KgError
from kg.core.progress import progress
from kg.extract.relations.instances import Instance
from kg.extract.relations.tokens import HEAD, TAIL, stretches
from kg.extract.text import Unit
from kg.ingest.normalise.text import lookup_key

DEFAULT_PARSERS = {Unit.CHARACTER: "zh_core_web_sm", Unit.WORD: "en_core_web_sm"}
_LONGEST_ARM = 8
_PARSES_KEPT = 200_000


@dataclass(frozen=True)
class Parse:
    words: list[str]
    dependencies: list[str]
    # From each entity up to their lowest common ancestor, which ends both.
    head_arm: list[int]
    tail_arm: list[int]


class Parser:
    def __init__(self, name: str) -> None:
        try:
            import spacy

            self._pipeline = spacy.load(
                name, exclude=["ner", "tagger", "attribute_ruler", "lemmatizer"]
            )
        except (ImportError, OSError) as error:
            raise KgError(
                f"The TreeLSTM needs the dependency parser {name}. Install it with "
                f"`pip install spacy spacy-pkuseg && python -m spacy download {name}`."
            ) from error
        self._parses: dict[Any, Parse] = {}

    def __call__(self, instances: Sequence[Instance]) -> list[Parse]:
        if len(self._parses) > _PARSES_KEPT:
            self._parses.clear()
        keys = [(stretches(i), i.names, i.head_comes_first) for i in instances]
        wanted = [key for key in dict.fromkeys(keys) if key not in self._parses]
        prepared = (self._document(*key) for key in wanted)
        parsed = progress(
            self._pipeline.pipe(prepared, as_tuples=True, batch_size=64), "Parsing", len(wanted)
        )
        self._parses |= zip(
            wanted, (_paths(document, *places) for document, places in parsed), strict=True
        )
        return [self._parses[key] for key in keys]

    def _document(
        self, texts: tuple[str, ...], names: tuple[str, str], in_order: bool
    ) -> tuple[Any, tuple[int, int]]:
        """Each entity is one token, and the whole is one sentence, so that a path always exists."""
        from spacy.tokens import Doc

        before, between, after = (
            [token.text for token in self._pipeline.make_doc(text) if not token.is_space]
            for text in texts
        )
        step = 1 if in_order else -1
        first, second = names[::step]
        words = [*before, first, *between, second, *after]
        starts = [True] + [False] * (len(words) - 1)
        head, tail = (len(before), len(before) + len(between) + 1)[::step]
        return Doc(self._pipeline.vocab, words, sent_starts=list(starts)), (head, tail)


def _paths(document: Any, head: int, tail: int) -> Parse:
    up_head, up_tail = (
        [place, *(t.i for t in document[place].ancestors)] for place in (head, tail)
    )
    meeting = next((place for place in up_head if place in up_tail), up_head[-1])
    arms = [
        [*(up[: up.index(meeting)] if meeting in up else up)[:_LONGEST_ARM], meeting]
        for up in (up_head, up_tail)
    ]
    words = [lookup_key(token.text) or token.text for token in document]
    words[head], words[tail] = HEAD, TAIL
    return Parse(words, [token.dep_ for token in document], *arms)


load_parser = cache(Parser)

"""The genres that narrow a head noun in each language, read from the TOML files beside this."""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any

from kg.ingest.labels.taxonomy import Category, taxonomy


@dataclass(frozen=True)
class Kind:
    """A type whose subtypes take the same genres."""

    noun: str = ""
    genres: frozenset[str] = frozenset()
    bare_genres: bool = False  # a genre from an infobox may be joined to its heads


class Lexicon:
    def __init__(self, filename: str) -> None:
        text = files(__package__).joinpath(filename).read_text(encoding="utf-8")
        self._data: dict[str, Any] = tomllib.loads(text)
        self._sets = {
            name: frozenset(filter(None, re.split(self._data["separator"], terms)))
            for name, terms in self._data["genres"].items()
        }
        self.genres = frozenset().union(*self._sets.values())

    @cached_property
    def kinds(self) -> dict[Category, Kind]:
        return {
            taxonomy()[noun]: Kind(
                noun, frozenset().union(*map(self._sets.__getitem__, sets)), bare
            )
            for section, bare in (("kinds", True), ("other_kinds", False))
            for noun, sets in self._data[section].items()
        }

    def kind_of(self, category: Category) -> Kind:
        return next((self.kinds[c] for c in category.lineage[::-1] if c in self.kinds), Kind())


@dataclass(frozen=True, kw_only=True)
class Phrase:
    """A noun phrase that ends in a word of the taxonomy. Its parts are as the text spells them."""

    type: str  # the head, with the genres before it
    head: str
    senses: tuple[Category, ...]  # what the head may stand for
    kind: Kind
    before: str = ""  # the words before the head
    loose: bool = False  # the head has other senses, so the rest of the page must agree
    in_name: bool = False  # the head ends a proper name: 清华大学, Orange County

    @property
    def category(self) -> Category:
        return self.senses[0]


CHINESE = Lexicon("chinese.toml")
ENGLISH = Lexicon("english.toml")

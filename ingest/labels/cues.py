"""Attributes and turns of phrase that give a page's kind away, read from cues.yaml."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import MAX_PHRASE, spelling


@lru_cache(maxsize=50_000)
def attribute_key(attribute: str) -> str:
    return spelling(attribute[:MAX_PHRASE]).strip("•: ")


class Cues:
    def __init__(self) -> None:
        text = files(__package__).joinpath("cues.yaml").read_text(encoding="utf-8")
        data = yaml.load(text, yaml.CSafeLoader)
        self.occupations = frozenset(data["occupations"].split(", "))
        self.kinds = frozenset(data["kinds"].split(", "))
        self.relational = frozenset(data["relational"].split(", "))
        self._told: dict[str, list[Category]] = defaultdict(list)
        for name, attributes in data["attributes"].items():
            for attribute in attributes.split(", "):
                self._told[attribute].append(taxonomy()[name])
        self._patterns = {
            taxonomy()[name]: re.compile("|".join(patterns))
            for name, patterns in data["text"].items()
        }

    def told_by(
        self, attributes: Iterable[str], fewest: int = 2
    ) -> list[tuple[Category, list[str]]]:
        """Each type with its telling attributes, the one with most first."""
        found = [(c, name) for name in attributes for c in self._told.get(attribute_key(name), ())]
        return [
            (category, [name for told, name in found if told is category])
            for category, count in Counter(category for category, _ in found).most_common()
            if count >= fewest
        ]

    def heard_in(self, text: str) -> Iterator[tuple[Category, str]]:
        for category, pattern in self._patterns.items():
            if match := pattern.match(text):
                yield category, match[0]


@cache
def cues() -> Cues:
    return Cues()

"""The bundled taxonomy: everyday types under nine roots, read from the YAML files beside this."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import yaml

from kg.ingest.labels.text import spelling

ROOTS = (
    *("person", "character", "organization", "place", "work"),
    *("organism", "event", "object", "concept"),
)
# Marks a word that has other senses too, and so is no name of the type.
_LOOSE = "~"
# The subtypes of these exclude each other. One person or place may be of many kinds.
_DIVIDED = frozenset(
    [
        *("作品", "影视作品", "节目", "报刊", "概念", "交通工具", "天体", "水体", "行政区划"),
        *("分类单元", "脊椎动物", "无脊椎动物", "节肢动物", "昆虫"),
    ]
)
_KINGDOMS = frozenset(["动物", "植物", "真菌"])


@dataclass(frozen=True, eq=False)
class Category:
    """A type of the taxonomy. Its `key` is its first Chinese name."""

    chinese: tuple[str, ...]
    english: tuple[str, ...]
    root: str
    parent: "Category | None" = field(repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets its own taxonomy's type, since types are compared by identity."""
        return _category, (self.key,)

    @cached_property
    def key(self) -> str:
        return self.chinese[0]

    @cached_property
    def lineage(self) -> tuple["Category", ...]:
        """From the root down to this type."""
        return (*self.parent.lineage, self) if self.parent else (self,)

    @cached_property
    def depth(self) -> int:
        return len(self.lineage) - 1

    def is_under(self, other: "Category") -> bool:
        """Whether every member of this type is one of `other`. A type is under itself."""
        return other in self.lineage

    def goes_with(self, other: "Category") -> bool:
        """Whether one thing can be of both types."""
        for own, others in zip(self.lineage, other.lineage, strict=False):
            if own is not others:
                keys = {own.key, others.key}
                if "动画" in keys and keys & {"电影", "电视剧"}:
                    return True
                return own.parent is not None and not (
                    own.parent.key in _DIVIDED or keys <= _KINGDOMS
                )
        return True


class Taxonomy:
    """Words are looked up in the form that `spelling` gives."""

    def __init__(self) -> None:
        self.categories: list[Category] = []
        self.names: dict[str, Category] = {}
        loose: dict[str, list[Category]] = defaultdict(list)
        for root in ROOTS:
            text = files(__package__).joinpath(f"{root}.yaml").read_text(encoding="utf-8")
            for category, words in _walk(yaml.load(text, yaml.CSafeLoader), root, None):
                self.categories.append(category)
                for word in words:
                    if word.startswith(_LOOSE):
                        loose[spelling(word[1:])].append(category)
                    else:
                        self.names.setdefault(spelling(word), category)
        # Every type that a word may stand for, the one that it names first.
        self.senses: dict[str, tuple[Category, ...]] = {w: (c,) for w, c in self.names.items()}
        for word, others in loose.items():
            self.senses[word] = (*self.senses.get(word, ()), *others)

    def __getitem__(self, name: str) -> Category:
        return self.names.get(name) or self.names[spelling(name)]

    def find(self, name: str) -> Category | None:
        return self.names.get(spelling(name))


def _walk(tree: Any, root: str, parent: Category | None) -> Iterator[tuple[Category, list[str]]]:
    for line, below in (tree or {}).items():
        sides = [side.split(", ") for side in line.split(" | ")]
        chinese, english = (tuple(w for w in side if not w.startswith(_LOOSE)) for side in sides)
        category = Category(chinese, english, root, parent)
        yield category, [*sides[0], *sides[1]]
        yield from _walk(below, root, category)


@cache
def taxonomy() -> Taxonomy:
    return Taxonomy()


@cache
def _category(key: str) -> Category:
    return taxonomy()[key]


def shared_ancestor(counts: Iterable[tuple[Category, float]], share: float) -> Category | None:
    """The finest type that covers more than `share`, which is at least a half, of the counts."""
    covered: dict[Category, float] = defaultdict(float)
    total = 0.0
    for category, count in counts:
        total += count
        for ancestor in category.lineage:
            covered[ancestor] += count
    enough = (category for category, count in covered.items() if count > share * total)
    return max(enough, key=lambda category: category.depth, default=None)

"""Find the entity or type that a user named."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from kg.core.errors import KgError
from kg.core.terminal import one_line
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.ingest.labels.ontology import Ontology
from kg.ingest.normalise.text import lookup_key, split_title


@dataclass(frozen=True)
class Entity:
    id: str
    title: str
    url: str


def find_entities(graph: Graph, name: str) -> list[Entity]:
    """All that go by `name`. A title with its bracket label picks out one of the namesakes."""
    require_state(graph)
    whole, bare = lookup_key(name), lookup_key(split_title(name.strip())[0])
    found = [Entity(**row) for row in graph.read("lookup/entities", keys=[whole])]
    if bare != whole:
        namesakes = [Entity(**row) for row in graph.read("lookup/entities", keys=[bare])]
        found = [e for e in namesakes if _title_key(e.title) == _title_key(name)] or found
        if namesakes and not found:
            raise KgError(
                f"No entity is titled {name}. These share its name:\n{_listed(namesakes)}"
            )
    found = found or [Entity(**row) for row in graph.read("lookup/entity_by_id", id=name)]
    if not found:
        raise KgError(f"No entity is named {one_line(name)}. Give a page's title, name or alias.")
    return found


def find_entity(graph: Graph, name: str) -> Entity:
    found = find_entities(graph, name)
    exact = [entity for entity in found if entity.title == name] or found
    if len(exact) > 1:
        raise KgError(
            f"{len(exact)} entities are named {name}. Give a title or id:\n{_listed(exact)}"
        )
    return exact[0]


def _title_key(title: str) -> tuple[str, ...]:
    return tuple(map(lookup_key, split_title(title.strip())))


def _listed(entities: list[Entity]) -> str:
    return "\n".join(one_line(f"  {e.id}  {e.title}  {e.url}").rstrip() for e in entities[:20])


@dataclass(frozen=True)
class Type:
    id: str
    name: str
    spellings: list[str]
    members: int
    parents: list[str]
    too_fine: bool
    too_noisy: bool

    @property
    def flags(self) -> str:
        flags = {"too fine": self.too_fine, "too noisy": self.too_noisy}
        return ", ".join(flag for flag, raised in flags.items() if raised)


def find_type(graph: Graph, name: str) -> Type:
    """All types are read only if none has exactly this name."""
    named = graph.read("lookup/types", name=name)
    return Type(**named[0]) if named else Types(graph).find(name)


class Types:
    """The graph's types, the largest first."""

    def __init__(self, graph: Graph) -> None:
        self.ontology = Ontology.from_json(require_state(graph).ontology)
        self.by_id = {row["id"]: Type(**row) for row in graph.read("lookup/types", name=None)}

    @cached_property
    def _by_key(self) -> dict[str, Type]:
        """A type's own name outranks another's synonym, and a large type a small one."""
        types = list(self.by_id.values())[::-1]
        names = [(name, type_) for type_ in types for name in type_.spellings]
        return {self.ontology.key(n): t for n, t in (*names, *((t.name, t) for t in types))}

    def get(self, name: str) -> Type | None:
        return self._by_key.get(self.ontology.key(name))

    def find(self, name: str) -> Type:
        if type_ := self.get(name):
            return type_
        close = get_close_matches(name, [type_.name for type_ in self.by_id.values()], cutoff=0.5)
        hint = f"Did you mean {' or '.join(close)}?" if close else "`kg types` lists them."
        raise KgError(one_line(f"The graph has no type {name}. {hint}"))

    def tree(self) -> Iterator[str]:
        """A line for each type under each of its parents. Its subtypes are drawn once."""
        children: dict[str, list[Type]] = defaultdict(list)
        for type_ in self.by_id.values():
            for parent in type_.parents or [""]:
                children[parent].append(type_)
        drawn = set()
        waiting = [(root, "", "") for root in reversed(children[""])]
        while waiting:
            type_, branch, indent = waiting.pop()
            below = children[type_.id]
            again = "see above" if type_.id in drawn and below else ""
            notes = ", ".join(filter(None, [f"{type_.members:,}", type_.flags, again]))
            yield f"{branch}{one_line(type_.name)} ({notes})"
            drawn.add(type_.id)
            for child in reversed([] if again else below):
                corner, line = ("└── ", "    ") if child is below[-1] else ("├── ", "│   ")
                waiting.append((child, indent + corner, indent + line))

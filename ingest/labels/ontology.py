"""The user's own hierarchy, and synonyms of types and attributes, read from YAML."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import yaml

from kg.core.errors import KgError
from kg.ingest.labels import type_key
from kg.ingest.limits import MAX_NAME_CHARS
from kg.ingest.normalise.attributes import spelling_key

MAX_ONTOLOGY_BYTES = 5 * 2**20
_MAX_DEPTH = 10
_EXAMPLE = (
    "Write entries as `小说: [武侠小说, 科幻小说]` under subtypes, synonyms, not_subtypes or "
    "attributes."
)


@dataclass(frozen=True)
class Ontology:
    subtypes: dict[str, list[str]] = field(default_factory=dict)
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    not_subtypes: dict[str, list[str]] = field(default_factory=dict)
    # The other names of each attribute, under its canonical name.
    attributes: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def from_json(cls, text: str | None) -> "Ontology":
        return cls(**json.loads(text or "{}"))

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @cached_property
    def _preferred(self) -> dict[str, str]:
        return {
            type_key(other): type_key(name)
            for name, others in self.synonyms.items()
            for other in others
        }

    def key(self, name: str) -> str:
        """Equal for all the spellings and synonyms of one type."""
        key = type_key(name)
        return self._preferred.get(key, key)

    def names(self) -> dict[str, str]:
        """The name to show for each type that the file mentions, by key."""
        placed = [name for parent, names in self.subtypes.items() for name in (parent, *names)]
        return {self.key(name): name for name in [*reversed(placed), *self.synonyms]}

    def joined(self, other: "Ontology") -> "Ontology":
        sections = asdict(self)
        for section, entries in asdict(other).items():
            for name, items in entries.items():
                sections[section][name] = list(
                    dict.fromkeys([*sections[section].get(name, ()), *items])
                )
        joined = Ontology(**sections)
        for check in (_check_synonyms, _check_hierarchy):
            check(joined, "The file with the graph's ontology")
        return joined

    def with_types(self, names: list[str]) -> "Ontology":
        """A listed type is in the graph even if no page has it."""
        listed = self.names()
        return self.joined(Ontology({name: [] for name in names if self.key(name) not in listed}))

    def edges(self, section: dict[str, list[str]]) -> list[tuple[str, str]]:
        """A section as (child, parent) keys."""
        return [(self.key(c), self.key(p)) for p, children in section.items() for c in children]


def read_ontology(path: Path) -> Ontology:
    if path.stat().st_size > MAX_ONTOLOGY_BYTES:
        raise KgError(
            f"{path} is over the limit of {MAX_ONTOLOGY_BYTES >> 20} MiB for an ontology."
        )
    sections: dict[str, dict[str, list[str]]] = asdict(Ontology())
    try:
        content = path.read_bytes()
        _check_shape(content, path)
        # Nodes, not objects: `no` stays text, a repeated key adds to its list, and lines are known.
        for section, body in _entries(yaml.compose(content, yaml.BaseLoader)):
            if _name(section).lower() not in sections:
                raise _malformed(section, f"there is no section {section.value!r}")
            for name, others in _entries(body):
                items = others.value if isinstance(others, yaml.SequenceNode) else [others]
                names = [_name(item) for item in items if item.value != ""]
                sections[_name(section).lower()].setdefault(_name(name), []).extend(names)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise KgError(f"{path}, line {line}: {error.problem}. {_EXAMPLE}") from error
    except yaml.YAMLError as error:
        raise KgError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    ontology = Ontology(**sections)
    _check_synonyms(ontology, path)
    _check_hierarchy(ontology, path)
    return ontology


def _check_shape(content: bytes, path: Path) -> None:
    depth = 0
    for event in yaml.parse(content):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise KgError(f"{path} is nested over {_MAX_DEPTH} levels deep. {_EXAMPLE}")
        if isinstance(event, yaml.AliasEvent):
            raise KgError(f"{path}: a name that starts with * needs quotes; aliases are not read.")


def _malformed(node: yaml.Node | None, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark if node else None)


def _entries(node: yaml.Node | None) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        yield from node.value
    elif node is None or node.value != "":
        raise _malformed(node, "expected a name, then a colon and a space")


def _name(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not 0 < len(node.value.strip()) <= MAX_NAME_CHARS:
        raise _malformed(node, "expected the name of a type or an attribute")
    if not node.style and ("，" in node.value or "、" in node.value):
        raise _malformed(node, f"separate {node.value} with ASCII commas, or quote it as one name")
    return str(node.value.strip())


def _check_synonyms(ontology: Ontology, path: Path | str) -> None:
    sections: list[tuple[dict[str, list[str]], Callable[[str], str], str]] = [
        (ontology.synonyms, type_key, "a type"),
        (ontology.attributes, spelling_key, "an attribute"),
    ]
    for section, key, kind in sections:
        owners: dict[str, str] = {}
        for name, others in section.items():
            for spelling in (name, *others):
                owner = owners.setdefault(key(spelling), name)
                if key(owner) != key(name):
                    raise KgError(
                        f"{path}: {spelling} is a synonym of both {owner} and {name}. "
                        f"List all the names of {kind} in one entry."
                    )


def _check_hierarchy(ontology: Ontology, path: Path | str) -> None:
    names = ontology.names()
    order: TopologicalSorter[str] = TopologicalSorter()
    refused = set(ontology.edges(ontology.not_subtypes))
    for child, parent in ontology.edges(ontology.subtypes):
        if (child, parent) in refused:
            raise KgError(
                f"{path}: {names[child]} both is and is not a subtype of {names[parent]}."
            )
        order.add(child, parent)
    try:
        order.prepare()
    except CycleError as error:
        cycle = " > ".join(names[key] for key in error.args[1])
        raise KgError(f"{path} has a cycle: {cycle}. Remove one of these subtypes.") from error

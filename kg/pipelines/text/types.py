"""The Type nodes of entities from text."""

from dataclasses import dataclass
from functools import cached_property

from kg.core import ids
from kg.cypher.graph import Graph
from kg.derive.tree import Origin
from kg.derive.type_nodes import TypeNodes
from kg.extract.distant.knowledge import Knowledge
from kg.extract.reading.findings import Findings
from kg.ingest.labels.text import has_han
from kg.model.candidates.finding import Finding
from kg.pipelines.typing.stating import floor_of


@dataclass(frozen=True)
class TypeNames:
    knowledge: Knowledge
    precision: float
    # Without the bundled taxonomy, only the types that the graph has are given.
    uses_taxonomy: bool

    @cached_property
    def _in_graph(self) -> dict[str, str]:
        return dict(
            zip(self.knowledge.types.keys, self.knowledge.snapshot.types.names, strict=True)
        )

    @cached_property
    def _is_chinese(self) -> bool:
        titles = self.knowledge.snapshot.entities.names[:100]
        return 2 * sum(map(has_han, titles)) >= len(titles)

    def __call__(self, finding: Finding) -> str:
        """The name of the type to write, or ""."""
        if finding.confidence < floor_of(finding, self.precision):
            return ""
        if self.uses_taxonomy:
            category = finding.category
            listed = category.chinese[0] if self._is_chinese else category.english[0]
            return self._in_graph.get(finding.key, "" if finding.is_new else listed)
        return self._in_graph.get(finding.key) or self._in_graph.get(f"own:{finding.key}", "")


def make_types(graph: Graph, found: Findings) -> dict[str, str]:
    """Add the types that the graph lacks. Returns each type's id, by name."""
    nodes, type_ids, coming = TypeNodes.of(graph), {}, []
    stored = {row["id"] for row in graph.read("types/stored")}
    for name, finding in {m.type: m.finding for m in found.mentions if m.type}.items():
        type_ids[name] = ids.type_id(nodes.naming.key(name))
        if finding and not finding.is_new and nodes.naming.uses_taxonomy:
            origin = Origin(key=finding.key, spellings=[], pages=1, category=finding.key)
            type_ids[name] = ids.type_id(nodes.key(origin))
            coming += [origin] * (type_ids[name] not in stored)
    if coming:
        nodes.write(coming)
    return type_ids


def prune_types(graph: Graph) -> None:
    """A type that only entities from text had goes with the last of them."""
    TypeNodes.of(graph).write()

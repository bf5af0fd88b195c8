"""The Type nodes. Seeds and runs both give rise to them, and each leaves its part on the node."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from kg.core import ids
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.edges import sync_edges
from kg.derive.naming import Naming
from kg.derive.tree import Origin, plan_tree
from kg.ingest.labels.ontology import Ontology
from kg.ingest.labels.taxonomy import taxonomy

_EDGES_AT_ONCE = 5000
# The properties that kg writes. Any other is a user's.
_TYPE_KEYS = ["kg_id", "name", "spellings", "too_fine", "too_noisy", "category", "seeded", "stated"]


@dataclass(frozen=True)
class Rules:
    taxonomy: bool = True
    # The published rule: in a source with tags, a seed type must be among them.
    tag_test: bool = False


def read_rules(graph: Graph) -> Rules:
    return next((Rules(**row) for row in graph.read("types/rules")), Rules())


def set_rules(graph: Graph, rules: Rules) -> bool:
    """Whether they changed. If so, the types must be derived again."""
    if differs := read_rules(graph) != rules:
        graph.write("types/set_rules", **asdict(rules))
    return differs


@dataclass(frozen=True)
class TypeNodes:
    graph: Graph
    naming: Naming
    seeded: Mapping[str, Origin]

    @classmethod
    def of(cls, graph: Graph) -> "TypeNodes":
        """As the last load left them."""
        rows = graph.read("types/stored")
        seeded = {o.key: o for o in (_origin(row["seeded"]) for row in rows) if o}
        ontology = Ontology.from_json(require_state(graph).ontology)
        users = [origin for origin in seeded.values() if origin.own]
        own = {ontology.key(name): o.key for o in users for name in o.spellings}
        holders = {taxonomy()[origin.category]: origin.key for origin in users if origin.category}
        own |= {origin.key: origin.key for origin in users}
        return cls(graph, Naming(ontology, read_rules(graph).taxonomy, own, holders), seeded)

    def key(self, stated: Origin) -> str:
        """Which of the graph's types a run's type is."""
        if stated.category:
            return self.naming.key_of(taxonomy()[stated.category])
        return self.naming.key(stated.spellings[0])

    def write(self, coming: Iterable[Origin] = ()) -> None:
        """Keep the seeded types, those that predicted edges lead to, and those `coming`."""
        graph, naming = self.graph, self.naming
        stored = {row["id"]: row.data() for row in graph.read("types/stored")}
        stated, moves = self._predicted(stored)
        for origin in coming:
            # One with no spellings, such as that of an entity from text, only asks for a node.
            if origin.spellings or self.key(origin) not in stated:
                stated[self.key(origin)] = replace(origin, key=self.key(origin))
        tree = plan_tree(self.seeded, stated, naming)
        rows = [
            {
                "id": ids.type_id(key),
                "spellings": spellings,
                "too_fine": key in tree.too_fine,
                "category": tree.categories[key].key if key in tree.categories else None,
                "seeded": _json(self.seeded.get(key)),
                "stated": _json(stated.get(key)),
            }
            for key, spellings in tree.spellings.items()
        ]
        graph.write_rows(
            "types/set", (r for r in rows if not r.items() <= stored.get(r["id"], {}).items())
        )
        kept = [row["id"] for row in rows]
        # Synonyms, or the user's own name for a type, give it another id.
        for old, new in moves.items():
            while old != new and new in kept:
                moved = graph.write("types/move_predictions", old=old, new=new, size=_EDGES_AT_ONCE)
                if moved[0]["moved"] < _EDGES_AT_ONCE:
                    break
        if gone := list(stored.keys() - kept):
            while graph.write("types/remove_edges", ids=gone, size=_EDGES_AT_ONCE)[0]["removed"]:
                pass
            graph.write("types/remove", ids=gone, keys=_TYPE_KEYS)
        edges = {(ids.type_id(c), ids.type_id(p)): why for (c, p), why in tree.edges.items()}
        sync_edges(graph, "subtype_of", edges.items())

    def _predicted(
        self, stored: Mapping[str, dict[str, Any]]
    ) -> tuple[dict[str, Origin], dict[str, str]]:
        """The types that predicted edges keep alive, and the id that each has from now on."""
        # A seeded type stays anyway, and may have a great many edges to look through.
        seeded = set(map(ids.type_id, self.seeded))
        doubtful = sorted(id for id, row in stored.items() if row["stated"] or id not in seeded)
        stated, moves = {}, {}
        for (old,) in self.graph.read("types/predicted", ids=doubtful):
            name = stored[old]["spellings"][0]
            origin = _origin(stored[old]["stated"]) if self.naming.uses_taxonomy else None
            if not origin and (category := self.naming.category(name)):
                origin = Origin(key="", spellings=[name], pages=0, category=category.key)
            key = self.key(origin) if origin else self.naming.key(name)
            if origin:
                stated[key] = replace(origin, key=key)
            moves[old] = ids.type_id(key)
        return stated, moves


def _origin(text: str | None) -> Origin | None:
    return Origin(**json.loads(text)) if text else None


def _json(origin: Origin | None) -> str | None:
    return json.dumps(asdict(origin), ensure_ascii=False, sort_keys=True) if origin else None

"""Induce SUBTYPE_OF from the user's ontology, head words and shared members, in that order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

import networkx as nx

from kg.ingest.labels import head_phrases
from kg.ingest.labels.ontology import Ontology

# Under this many members, subtypes included, a type is too fine to learn well.
ENOUGH_MEMBERS = 10
_SIBLINGS_FOR_A_NEW_PARENT = 2
_CONTAINED_SHARE = 0.95
_CONTAINED_MEMBERS = 5
_PARENT_SIZE_RATIO = 1.25
_BY_CHANCE = 0.01

Member = TypeVar("Member")
Key = Callable[[str], str]


@dataclass(frozen=True)
class Hierarchy:
    """Types go by their keys."""

    edges: dict[tuple[str, str], str]  # (child, parent) -> why
    new_types: dict[str, str]  # head words that several types share, and no page has
    sizes: dict[str, int]  # members, with those of subtypes


def induce_hierarchy(
    names: Mapping[str, str],
    members: Mapping[str, Set[Member]],
    ontology: Ontology,
    *,
    key: Key | None = None,
    weight: Callable[[Member], int] = lambda _: 1,
    placed: Set[str] = frozenset(),
    allows: Callable[[str, str], bool] = lambda child, parent: True,
) -> Hierarchy:
    """A member may stand for several pages with the same types: its `weight`. The `placed` types
    have a parent elsewhere, and need no new one."""
    key = key or ontology.key

    def edges_of(section: dict[str, list[str]]) -> list[tuple[str, str]]:
        pairs = ((key(c), key(p)) for p, children in section.items() for c in children)
        return [(child, parent) for child, parent in pairs if child != parent]

    hierarchy = nx.DiGraph()
    hierarchy.add_nodes_from(names)
    refused = set(edges_of(ontology.not_subtypes))

    def add_unless_cyclic(edges: Iterable[tuple[str, str]], why: str) -> None:
        for child, parent in sorted(set(edges) - refused):
            hierarchy.add_nodes_from((child, parent))
            is_new = parent not in hierarchy[child] and not nx.has_path(hierarchy, parent, child)
            if is_new and (why == "ontology" or allows(child, parent)):
                hierarchy.add_edge(child, parent, why=why)

    add_unless_cyclic(edges_of(ontology.subtypes), "ontology")
    add_unless_cyclic(_head_edges(names, key), "head")
    roots = {k: names[k] for k in names if not hierarchy.out_degree(k) and k not in placed}
    heads = _shared_heads(roots, key)
    add_unless_cyclic(((child, key(head)) for child, head in heads.items()), "head")
    add_unless_cyclic(_containments(_with_descendants(hierarchy, members), weight), "members")

    direct = nx.transitive_reduction(hierarchy)
    reach = _with_descendants(hierarchy, members)
    return Hierarchy(
        edges={
            (child, parent): why
            for child, parent, why in hierarchy.edges(data="why")
            if why == "ontology" or direct.has_edge(child, parent)
        },
        new_types={
            key(head): head
            for head in sorted(heads.values(), reverse=True)
            if key(head) in hierarchy and key(head) not in names
        },
        sizes={type_: sum(map(weight, reach[type_])) for type_ in hierarchy},
    )


def _head_edges(names: Mapping[str, str], key: Key) -> list[tuple[str, str]]:
    heads = ((child, key(head)) for child in names for head in head_phrases(names[child]))
    return [(child, head) for child, head in heads if head in names]


def _shared_heads(roots: Mapping[str, str], key: Key) -> dict[str, str]:
    """The head word of each root that shares it with another."""
    heads = {root: phrases[-1] for root, name in roots.items() if (phrases := head_phrases(name))}
    counts = Counter(map(key, heads.values()))
    return {root: h for root, h in heads.items() if counts[key(h)] >= _SIBLINGS_FOR_A_NEW_PARENT}


def _with_descendants(
    hierarchy: nx.DiGraph, members: Mapping[str, Set[Member]]
) -> dict[str, set[Member]]:
    reach: dict[str, set[Member]] = {}
    for key in nx.topological_sort(hierarchy):
        below = (reach[child] for child in hierarchy.predecessors(key))
        reach[key] = set(members.get(key, ())).union(*below)
    return reach


def _containments(
    members: Mapping[str, Set[Member]], weight: Callable[[Member], int]
) -> list[tuple[str, str]]:
    """Pairs where a clearly larger type has nearly all the members of the other."""
    types_of: dict[Member, list[str]] = defaultdict(list)
    for key, entities in members.items():
        for entity in entities:
            types_of[entity].append(key)
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for entity, keys in types_of.items():
        for child, parent in product(keys, keys):
            together[child][parent] += weight(entity)
    pages = sum(map(weight, types_of))
    edges = []
    for child, parents in together.items():
        for parent, shared in parents.items():
            size, own_size = together[parent][parent], parents[child]
            # A type that covers most pages contains a small one by luck alone.
            lucky = (size / pages) ** shared > _BY_CHANCE and size < pages
            if (
                shared >= max(_CONTAINED_MEMBERS, _CONTAINED_SHARE * own_size)
                and size >= _PARENT_SIZE_RATIO * own_size
                and not lucky
            ):
                edges.append((child, parent))
    return edges

"""Bring the seed types, their edges and their hierarchy up to date."""

from collections import defaultdict
from collections.abc import Mapping

from kg.core import ids
from kg.cypher.graph import Graph
from kg.derive.edges import sync_edges
from kg.derive.hierarchy import induce_hierarchy
from kg.derive.ledger.book import Ledger
from kg.derive.naming import Naming
from kg.derive.seeds import Claims, Seeding, Verdict, choose_seeds
from kg.derive.tree import Origin
from kg.derive.type_nodes import TypeNodes, read_rules
from kg.ingest.labels.names import category_of, head_phrases
from kg.ingest.labels.ontology import Ontology
from kg.ingest.labels.taxonomy import Category, shared_ancestor
from kg.ingest.labels.type_attributes import sure_phrases


def derive_types(
    graph: Graph, ledger: Ledger, ontology: Ontology, verdicts: list[Verdict], *, whole: bool
) -> None:
    profiles, rules = ledger.profiles, read_rules(graph)
    sizes = profiles.sizes()
    naming = Naming.of(sizes, ontology, rules.taxonomy)

    def is_tag(name: str) -> bool:
        return profiles.is_tag(ontology.key(name))

    seeding = choose_seeds(sizes, ontology, naming.key, is_tag if rules.tag_test else None)
    TypeNodes(graph, naming, _origins(seeding, sizes, naming)).write()
    judged = {verdict.type: ids.type_id(naming.key(verdict.type)) for verdict in verdicts}
    graph.write("review/point_at_types", types=judged)
    graph.write_rows("edges/is_a_remove", map(list, graph.read("review/rejected")))
    types_of: dict[Claims, dict[str, str]] = defaultdict(dict)
    for (claims, key), source in seeding.edges.items():
        types_of[claims][ids.type_id(key)] = source
    entities, is_a = profiles.assign(types_of)
    sync_edges(graph, "is_a", is_a.items(), within=None if whole else entities)
    pairs, support = profiles.support()
    sync_edges(graph, "describes", support.items(), within=None if whole else pairs)


def _origins(seeding: Seeding, sizes: Mapping[Claims, int], naming: Naming) -> dict[str, Origin]:
    members: dict[str, set[Claims]] = defaultdict(set)
    for claims, key in seeding.edges:
        members[key].add(claims)
    names = {key: spellings[0] for key, spellings in seeding.spellings.items()}
    categories = {key: naming.category(name) for key, name in names.items()}
    homes = {key: categories[key] or _home(key, name, naming) for key, name in names.items()}

    def allows(child: str, parent: str) -> bool:
        """Of two types that the taxonomy has, it knows best which is under which."""
        own, above = homes.get(child), homes.get(parent)
        if own is None or above is None:
            return True
        if categories[child] and categories[parent] and not {child, parent} <= naming.own.keys():
            return own.is_under(above)
        return own.goes_with(above)

    hierarchy = induce_hierarchy(
        names,
        members,
        naming.ontology,
        key=naming.key,
        weight=sizes.__getitem__,
        placed={key for key, home in homes.items() if home},
        allows=allows,
    )
    parents: dict[str, dict[str, str]] = defaultdict(dict)
    below: dict[str, list[Category]] = defaultdict(list)
    for (child, parent), why in hierarchy.edges.items():
        parents[child][parent] = why
        if home := homes.get(child):
            below[parent].append(home.parent if categories[child] and home.parent else home)
    origins = {}
    for key, spellings in (
        seeding.spellings | {k: [n] for k, n in hierarchy.new_types.items()}
    ).items():
        category = naming.category(spellings[0])
        home = homes.get(key) or shared_ancestor(((c, 1) for c in below[key]), 0.5)
        origins[key] = Origin(
            key=key,
            spellings=spellings,
            pages=hierarchy.sizes[key],
            category=category.key if category else "",
            under=home.key if home and not category else "",
            own=key in naming.own,
            parents=parents[key],
        )
    return origins


def _home(key: str, name: str, naming: Naming) -> Category | None:
    """Where a type that the taxonomy lacks belongs: by its head word, unless its members differ."""
    if not naming.uses_taxonomy:
        return None
    by_members = naming.homes.get(key)
    by_head = next(filter(None, map(category_of, head_phrases(name))), None)
    if by_head and (by_members is None or by_head.is_under(by_members)):
        return by_head
    read = sure_phrases(name) if key not in naming.own else []
    return by_members or (read[-1].category if read else None)

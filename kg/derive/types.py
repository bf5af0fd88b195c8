"""Bring the Type nodes, their seed edges and their hierarchy up to date."""

from collections import defaultdict

from kg.core import ids
from kg.cypher.graph import Graph
from kg.derive.edges import sync_edges
from kg.derive.hierarchy import induce_taxonomy
from kg.derive.ledger.book import Ledger
from kg.derive.seeds import Claims, Verdict, choose_seeds
from kg.ingest.labels.ontology import Ontology


def derive_types(
    graph: Graph, ledger: Ledger, ontology: Ontology, verdicts: list[Verdict], *, whole: bool
) -> None:
    profiles = ledger.profiles
    sizes = profiles.sizes()
    seeding = choose_seeds(sizes, profiles.is_tag, ontology)
    members: dict[str, set[Claims]] = defaultdict(set)
    for claims, key in seeding.edges:
        members[key].add(claims)
    names = {key: spellings[0] for key, spellings in seeding.spellings.items()}
    taxonomy = induce_taxonomy(names, members, ontology, sizes.__getitem__)
    spellings = seeding.spellings | {key: [name] for key, name in taxonomy.new_types.items()}
    type_ids = {key: ids.type_id(key) for key in spellings}

    graph.write("derive/remove_other_types", ids=list(type_ids.values()))
    graph.write_rows(
        "derive/set_types",
        (
            {"id": type_ids[key], "spellings": found, "too_fine": key in taxonomy.too_fine}
            for key, found in spellings.items()
        ),
    )
    judged = {verdict.type: ids.type_id(ontology.key(verdict.type)) for verdict in verdicts}
    graph.write("review/point_at_types", types=judged)
    graph.write_rows("edges/is_a_remove", map(list, list(graph.read("review/rejected"))))
    types_of: dict[Claims, dict[str, str]] = defaultdict(dict)
    for (claims, key), source in seeding.edges.items():
        types_of[claims][type_ids[key]] = source
    entities, is_a = profiles.assign(types_of)
    sync_edges(graph, "is_a", is_a, within=None if whole else entities)
    subtypes = {(type_ids[c], type_ids[p]): why for (c, p), why in taxonomy.edges.items()}
    sync_edges(graph, "subtype_of", subtypes)
    pairs, support = profiles.support()
    sync_edges(graph, "describes", support, within=None if whole else pairs)

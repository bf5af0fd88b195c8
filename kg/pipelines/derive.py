"""Work out everything that depends on more than one page.

All of it is a function of the stored pages, verdicts and ontology. That is why the order of
loading does not matter, and why running it again finishes a load that was killed.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cypher import ids
from cypher.edges import sync_edges
from cypher.graph import Graph
from cypher.progress import progress
from cypher.schema import require_state
from cypher.snapshot import MIN_SUPPORT
from ingest.ontology import Ontology
from ingest.references import Directory
from ingest.seeding import SeededPage, Verdict, choose_seeds
from model.taxonomy import induce_taxonomy


def derive(graph: Graph) -> None:
    """Bring types, hierarchy and references up to date, unless they already are."""
    state = require_state(graph)
    if state.revision is not None:
        return
    unused = [row["id"] for row in graph.read("derive/unused_values")]
    graph.write_rows("derive/remove_values", unused)
    graph.write("derive/remove_unused_attributes")
    pages = list(progress(graph.read("derive/pages"), "Seeding types"))
    verdicts = [Verdict(**row) for row in graph.read("review/verdicts")]
    labels = _derive_types(graph, pages, verdicts, Ontology.from_json(state.ontology))
    references = _derive_references(graph, pages)
    contents = sorted((page["id"], page["digest"]) for page in pages)
    graph.write("schema/settle", revision=ids.digest(contents, labels, references))


def _derive_types(
    graph: Graph, pages: Sequence[Any], verdicts: list[Verdict], ontology: Ontology
) -> str:
    seeded = [
        SeededPage(
            page["id"],
            page["source"],
            page["tags"] or [],
            list(zip(page["seed_types"], page["seed_sources"], strict=True)),
        )
        for page in pages
    ]
    seeding = choose_seeds(seeded, verdicts, ontology)
    members: dict[str, set[str]] = defaultdict(set)
    for entity, key in seeding.edges:
        members[key].add(entity)
    names = {key: spellings[0] for key, spellings in seeding.spellings.items()}
    taxonomy = induce_taxonomy(names, members, ontology)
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
    rejected = sorted([entity, ids.type_id(key)] for entity, key in seeding.rejected)
    graph.write_rows("edges/is_a_remove", rejected)
    is_a = {(entity, type_ids[key]): source for (entity, key), source in seeding.edges.items()}
    sync_edges(graph, "is_a", is_a)
    subtypes = {(type_ids[c], type_ids[p]): why for (c, p), why in taxonomy.edges.items()}
    sync_edges(graph, "subtype_of", subtypes)
    support = graph.read("derive/support", least=MIN_SUPPORT)
    sync_edges(graph, "describes", {(attribute, t): count for attribute, t, count in support})
    return ids.digest(sorted(is_a.items()), sorted(subtypes), sorted(spellings.values()), rejected)


def _derive_references(graph: Graph, pages: Sequence[Any]) -> str:
    directory = Directory()
    for page in pages:
        directory.add_entity(
            page["id"], title=page["title"], key=page["key"], url=page["url"] or ""
        )
    aliases = list(graph.read("derive/aliases"))
    directory.add_redirects({a["name"]: a["target"] for a in aliases if a["target"]})
    redirects = {}
    for alias in aliases:
        if entity := alias["owner"] or directory.titled(alias["target"] or ""):
            directory.add_alias(alias["key"], entity)
            if not alias["owner"]:
                redirects[alias["id"], entity] = "redirect"
    sync_edges(graph, "redirects_to", redirects)
    references = {
        (value, entity): how
        for value, text, links in progress(graph.read("derive/values"), "Linking values")
        for entity, how in directory.referents(text, links).items()
    }
    sync_edges(graph, "refers_to", references)
    return ids.digest(sorted(references))

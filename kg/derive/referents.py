"""Choose the entity that a value refers to, from those that bear its name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kg.core.batching import batches
from kg.core.ids import ATTRIBUTE_ID_LENGTH
from kg.cypher.graph import Graph
from kg.derive.ledger.mentions import Candidates
from kg.derive.ranges import Roots, attribute_range, only_fitting, page_roots
from kg.derive.seeds import Verdict
from kg.ingest.load.aliases import is_own_name
from kg.ingest.load.stored import described_pages


def choose_referents(
    graph: Graph, candidates: Sequence[Candidates], verdicts: Iterable[Verdict]
) -> dict[tuple[str, str], str]:
    """The (value, entity) pairs, each with its source.

    A choice depends only on the attribute and on the namesakes' own pages and verdicts. So it is
    made again whenever one of those changes, and predictions play no part in it.
    """
    named = [found for found in candidates if not found.is_certain]
    ranges, own_names = _attributes(graph, {found.value[:ATTRIBUTE_ID_LENGTH] for found in named})
    ranged = (found for found in named if found.value[:ATTRIBUTE_ID_LENGTH] in ranges)
    roots = _roots(graph, {entity for found in ranged for entity in found.entities}, verdicts)
    edges, if_held = {}, []
    for value, source, entities, is_certain in candidates:
        attribute = value[:ATTRIBUTE_ID_LENGTH]
        if not is_certain and attribute in ranges:
            if entity := only_fitting(entities, ranges[attribute], roots):
                edges[value, entity] = source
        elif len(entities) == 1 and source == "name" and attribute in own_names:
            # 别名=X names the page that says so, and not another that happens to be called X.
            if_held.append([value, entities[0]])
        elif len(entities) == 1:
            edges[value, entities[0]] = source
    for pairs in batches(if_held):
        for (held,) in graph.read("derive/held_values", rows=pairs):
            edges.update(((value, entity), "name") for value, entity in held)
    return edges


def _attributes(graph: Graph, ids: set[str]) -> tuple[dict[str, Roots], set[str]]:
    """The ranges of those that have one, and those that hold their page's own names."""
    ranges, own_names = {}, set()
    for id, name, canonical in graph.read("derive/attributes_of", ids=list(ids)):
        if is_own_name(name) or is_own_name(canonical):
            own_names.add(id)
        elif found := attribute_range(canonical) or attribute_range(name):
            ranges[id] = found
    return ranges, own_names


def _roots(graph: Graph, entities: set[str], verdicts: Iterable[Verdict]) -> dict[str, Roots]:
    confirmed = defaultdict(list)
    for verdict in verdicts:
        if verdict.right:
            confirmed[verdict.entity].append(verdict.type)
    roots: dict[str, Roots] = defaultdict(frozenset)
    for id, page in described_pages(graph, entities):
        roots[id] = page_roots(page, confirmed[id])
    return roots

"""The whole graph with new pages added, for models whose paths go beyond a page's neighbours."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Nodes, Snapshot, binary, edge_matrix
from kg.core.texts import Texts
from kg.ingest.normalise.text import split_title
from kg.model.new_pages.placing import NEW, Placed


def with_new_pages(snapshot: Snapshot, pages: Sequence[Placed]) -> Snapshot:
    """They come last, and are untyped. So do their new values and attributes."""
    attributes: dict[str, int] = {}
    values: dict[tuple[int, str], int] = {}
    facts, references = [], []
    for entity, page in enumerate(pages, len(snapshot.entities)):
        references += [(value, entity) for value in page.cited_by]
        for fact in (fact for fact in page.facts if not fact.is_seed):
            attribute, value = fact.attribute, fact.value
            if attribute == NEW:
                place = len(snapshot.attributes) + len(attributes)
                attribute = attributes.setdefault(fact.attribute_name, place)
            if value == NEW:
                value = values.setdefault(
                    (attribute, fact.text), len(snapshot.values) + len(values)
                )
            facts.append((entity, value))
            references += [(value, entity if other == NEW else other) for other in fact.refers_to]
    new = [placed.page for placed in pages]
    entities = _longer(snapshot.entities, [page.title for page in new], "page")
    all_values = _longer(snapshot.values, [text for _, text in values], "value")
    all_attributes = _longer(snapshot.attributes, list(attributes), "attribute")
    tag_ends = snapshot.tag_offsets[-1] + np.cumsum([len(page.tags) for page in new])
    return replace(
        snapshot,
        entities=entities,
        values=all_values,
        attributes=all_attributes,
        bare_names=Texts.join([snapshot.bare_names, [split_title(p.title)[0] for p in new]]),
        abstracts=Texts.join([snapshot.abstracts, [page.abstract for page in new]]),
        templates=Texts.join([snapshot.templates, [page.template for page in new]]),
        tag_names=Texts.join([snapshot.tag_names, *(page.tags for page in new)]),
        tag_offsets=np.append(snapshot.tag_offsets, tag_ends),
        value_attribute=np.array([*snapshot.value_attribute, *(a for a, _ in values)], np.int64),
        facts=binary(_larger(snapshot.facts, entities, all_values, facts)),
        seed_facts=_larger(snapshot.seed_facts, entities, all_values),
        labels=_larger(snapshot.labels, entities, snapshot.types),
        rejected=_larger(snapshot.rejected, entities, snapshot.types),
        describes=_larger(snapshot.describes, all_attributes, snapshot.types),
        refers_to=binary(_larger(snapshot.refers_to, all_values, entities, references)),
    )


def _longer(nodes: Nodes, names: list[str], kind: str) -> Nodes:
    ids = [f"new-{kind}-{number}" for number in range(len(names))]
    return Nodes(Texts.join([nodes.ids, ids]), Texts.join([nodes.names, names]))


def _larger(
    matrix: csr_array, starts: Nodes, ends: Nodes, edges: Sequence[tuple[int, int]] = ()
) -> csr_array:
    old, shape = matrix.tocoo(), (len(starts), len(ends))
    added = edge_matrix([start for start, _ in edges], [end for _, end in edges], shape)
    return csr_array(edge_matrix(old.row, old.col, shape, old.data) + added)

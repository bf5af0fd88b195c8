"""Generated pages whose true types are known."""

import random

import numpy as np

from kg.core import ids
from kg.core.snapshot import LABEL_SOURCES, MIN_SUPPORT, Nodes, Snapshot, binary, edge_matrix
from kg.core.texts import Texts

FAMILIES = {
    "novel": (("crime", "fantasy", "war"), ("author", "publisher", "language")),
    "film": (("horror", "western"), ("director", "studio", "language")),
}
TYPES = [f"{genre} {kind}" for kind, (genres, _) in FAMILIES.items() for genre in genres]


def encyclopedia(count=150, *, seed=0, first=0, untyped_every=5):
    """Pages, and the true type of those left untyped.

    Siblings have the same attributes. The first one's value tells them apart, and so does a word of
    most abstracts.
    """
    chance, pages, hidden = random.Random(seed), [], {}
    for number in range(first, first + count):
        type_ = chance.choice(TYPES)
        genre, kind = type_.split()
        maker, company, language = FAMILIES[kind][1]
        theme = f"{genre[::-1]}s" if chance.random() < 0.7 else "life"
        page = {
            "title": f"Work {number}",
            "abstract": f"Work {number} is about {theme} and {chance.choice(['love', 'money'])}.",
            "infobox": {
                maker: [f"{genre[:2].upper()}{chance.randrange(3)}"],
                company: [f"House {chance.randrange(4)}"],
                language: [chance.choice(["Chinese", "English"])],
            },
        }
        if number % untyped_every:
            page["types"] = [type_]
        else:
            hidden[page["title"]] = type_
        pages.append(page)
    return pages, hidden


def snapshot_of(pages, *, subtypes=(), seed_attributes=()):
    """What loading `pages` gives, for tests of numeric code."""
    facts = [
        (p["title"], a, v) for p in pages for a, vs in p.get("infobox", {}).items() for v in vs
    ]
    labels = [(page["title"], type_) for page in pages for type_ in page.get("types", ())]

    def nodes(names_by_id):
        return Nodes.of(sorted(names_by_id), [names_by_id[id] for id in sorted(names_by_id)])

    def value_id(attribute, text):
        return ids.value_id(ids.attribute_id(attribute), text)

    def matrix(edges, starts, ends):
        rows, columns = starts.find(a for a, _ in edges), ends.find(b for _, b in edges)
        return edge_matrix(rows, columns, (len(starts), len(ends)))

    names = {type_ for _, type_ in labels} | {name for edge in subtypes for name in edge}
    entities = Nodes.of([f"e-{p['title']}" for p in pages], [page["title"] for page in pages])
    values = nodes({value_id(a, v): v for _, a, v in facts})
    attributes = nodes({ids.attribute_id(a): a for _, a, _ in facts})
    types = nodes({name: name for name in names})
    typed = matrix([(f"e-{e}", t) for e, t in labels], entities, types)
    has = binary(
        matrix([(f"e-{e}", ids.attribute_id(a)) for e, a, _ in facts], entities, attributes)
    )
    support = has.T @ typed
    seeds = [(f"e-{e}", value_id(a, v)) for e, a, v in facts if a in seed_attributes]
    return Snapshot(
        revision="test",
        entities=entities,
        values=values,
        attributes=attributes,
        types=types,
        bare_names=entities.names,
        abstracts=Texts.of(page.get("abstract", "") for page in pages),
        tag_names=Texts.join(page.get("tags", []) for page in pages),
        tag_offsets=np.cumsum([0, *(len(page.get("tags", [])) for page in pages)]),
        templates=Texts.of(page.get("template", "") for page in pages),
        categories=[""] * len(types),
        spellings=[[name] for name in types.names],
        value_attribute=attributes.find(value[: ids.ATTRIBUTE_ID_LENGTH] for value in values.ids),
        facts=matrix([(f"e-{e}", value_id(a, v)) for e, a, v in facts], entities, values),
        seed_facts=matrix(seeds, entities, values),
        labels=(1 + LABEL_SOURCES.index("infobox" if seed_attributes else "given")) * typed,
        rejected=matrix([], entities, types),
        describes=(support * (support >= MIN_SUPPORT)).tocsr(),
        subtype_of=matrix(subtypes, types, types),
        refers_to=matrix([], values, entities),
    )


def dense(pairs, entities):
    """A model's scores as one table, in the order of `entities`."""
    assert set(pairs.entities) == set(entities)
    shape = (max(entities) + 1, pairs.types.max() + 1)
    assert edge_matrix(pairs.entities, pairs.types, shape).max() == 1
    return edge_matrix(pairs.entities, pairs.types, shape, pairs.scores).toarray()[entities]

"""The graph as a catalogue, and its linked text as mentions to learn from."""

import random
from itertools import groupby

import numpy as np

from kg.core.snapshot import columns
from kg.extract.distant.knowledge import Knowledge
from kg.extract.distant.readings import Reader
from kg.extract.link.catalogue import Catalogue, EntityRecord
from kg.extract.link.mentions import NO_MATCH, Document, Mention

_MOST_PAGES = 3000
_FACTS_DESCRIBED = 30
# Few linked names have namesakes, and none lacks its page, so other entities stand in as those.
_WITH_STAND_INS = 0.6
_WITHOUT_ITS_PAGE = 0.05


def entity_labels(knowledge: Knowledge) -> list[str]:
    """What each page goes by in a catalogue: its title, or its id if that title is shared."""
    entities = knowledge.snapshot.entities
    labels, (_, titles) = entities.names.tolist(), entities.names.distinct()
    for entity in np.flatnonzero(np.bincount(titles)[titles] > 1).tolist():
        labels[entity] = entities.ids[entity]
    return labels


def graph_catalogue(knowledge: Knowledge) -> Catalogue:
    snapshot, labels = knowledge.snapshot, entity_labels(knowledge)
    in_links = snapshot.facts.sum(axis=0) @ snapshot.refers_to

    def record(entity: int) -> EntityRecord:
        values = columns(snapshot.facts, entity)[:_FACTS_DESCRIBED].tolist()
        facts = "，".join(snapshot.values.names[value][:30] for value in values)
        return EntityRecord(
            entity=labels[entity],
            title=snapshot.entities.names[entity],
            aliases=knowledge.aliases.get(entity, []),
            description=f"{snapshot.abstracts[entity][:400]}\n{facts}".strip(),
            in_links=in_links[entity],
            links=[labels[other] for other in columns(knowledge.pages.links, entity).tolist()],
        )

    return Catalogue.of(map(record, range(len(labels))))


def linked_abstracts(reader: Reader, catalogue: Catalogue, seed: int) -> list[Document]:
    """A name in an abstract means the page that the same page's infobox refers to by that name."""
    knowledge, chance, documents = reader.knowledge, random.Random(seed), []
    snapshot, links = knowledge.snapshot, knowledge.pages.links
    place = catalogue.ids.find(entity_labels(knowledge)).tolist()
    linking = np.flatnonzero(np.diff(links.indptr) * np.diff(snapshot.abstracts.offsets))
    for page, readings in groupby(
        reader.readings(linking[:_MOST_PAGES].tolist()), lambda r: r.page
    ):
        text, referred, mentions = snapshot.abstracts[page], set(columns(links, page).tolist()), []
        for name in (name for reading in readings for name in reading.names):
            if len(meant := referred.intersection(name.entities)) != 1:
                continue
            answer, real = place[meant.pop()], {place[entity] for entity in name.entities}
            # As often a much-linked page as any page.
            drawn = [links.indices[chance.randrange(links.nnz)], chance.randrange(len(place))]
            stand_ins = {
                place[entity] for entity in drawn if entity not in (page, *referred)
            } - real
            if (draw := chance.random()) < _WITHOUT_ITS_PAGE and stand_ins:
                real, answer, stand_ins = (
                    real - {answer},
                    NO_MATCH,
                    {chance.choice(sorted(stand_ins))},
                )
            elif draw > _WITH_STAND_INS:
                stand_ins = set()
            spelt = text[slice(*name.pos)]
            mentions.append(
                Mention(name.pos, spelt, sorted(real | stand_ins), answer, tuple(sorted(stand_ins)))
            )
        if mentions:
            documents.append(Document(text, mentions))
    return documents

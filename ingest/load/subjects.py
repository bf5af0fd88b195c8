"""The entities that a user is about to decide on, as the records that they are made of."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from kg.core.batching import batches
from kg.cypher.graph import Graph
from kg.ingest.load.decisions import Anchor, Pages
from kg.ingest.load.entities import in_order
from kg.ingest.load.loader import NAMES_A_BATCH, records_named
from kg.ingest.load.records import record_key, stored_record
from kg.ingest.load.versions import gather_versions, grouped


class Subject(NamedTuple):
    id: str
    title: str
    # One for each of its pages. An entity from text has none.
    anchors: list[Anchor]
    # Of each page, in all its versions.
    sources: list[set[str]]


def read_subjects(graph: Graph, ids: Collection[str]) -> dict[str, Subject]:
    """Those of the entities `ids` that are in the graph."""
    subjects = {}
    for batch in batches(ids, NAMES_A_BATCH):
        rows = graph.read("decisions/subjects", ids=batch)
        records = records_named(graph, {record_key(t) for row in rows for t in row["titles"]})
        pages = {
            page.newest: page for page in gather_versions([r for r in records if not r.target])
        }
        named, of_entity = Pages(pages.values()), grouped(pages, lambda record: record.entity)
        for id, title, _ in rows:
            own = in_order(of_entity[id])
            sources = [{version.source for version in pages[record].records} for record in own]
            subjects[id] = Subject(id, title, [named.anchor(record) for record in own], sources)
    return subjects


def present_ids(graph: Graph, ids: set[str]) -> dict[str, str]:
    """The id today of each entity that once had one of `ids`, where that is certain."""
    found = {row["id"]: row["id"] for row in graph.read("decisions/subjects", ids=list(ids))}
    if gone := ids - found.keys():
        heirs = defaultdict(set)
        for rows in graph.read_batches("decisions/records"):
            for record in (stored_record(properties) for _, properties in rows):
                for id in gone & {record.page_id, record.namesake_id}:
                    heirs[id].add(record.entity)
        found |= {id: heir for id, (heir, *others) in heirs.items() if heir and not others}
    return found

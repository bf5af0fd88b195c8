"""A first load against batched UNWIND MERGE, from a file and a new home to an indexed graph."""

from pathlib import Path

from bench.homes import new_home, seconds
from kg.core.batching import batches
from kg.cypher.schema import ensure_schema
from kg.ingest.load.plan import lone_entity
from kg.ingest.load.rows import page_row, unpacked
from kg.pipelines.graph.load import load_sources
from kg.pipelines.graph.reading import Reading
from kg.workspace.workspace import Workspace

# 10,000 facts
_PAGES_A_BATCH = 1000
_MERGE = """
UNWIND $rows AS row
MERGE (record:Record {kg_id: row.record.kg_id}) SET record += row.record
MERGE (e:Entity {kg_id: row.id}) SET e += row.properties
WITH e, row UNWIND row.facts AS fact
MERGE (a:Attribute {kg_id: left(fact[0], 16)}) ON CREATE SET a.name = fact[1]
MERGE (v:Value {kg_id: fact[0]}) ON CREATE SET v.name = fact[2], v.attribute = fact[1]
MERGE (v)-[:OF_ATTRIBUTE]->(a)
MERGE (e)-[edge:HAS_VALUE]->(v)
SET edge = {ring: fact[0] + left(row.id, 8), link: fact[3], seed: fact[4], position: fact[5],
  attribute: fact[1]}
"""


def loading_ratio(pages: Path) -> dict[str, float]:
    """Both sides parse alike and write the same graph. Neither derives types or references."""
    rates = {}
    for name, load in (("kg", _first_load), ("merge", _merge)):
        with new_home() as workspace, workspace.home.writing():
            taken = seconds(load, workspace, pages)
            count = "MATCH ()-[:HAS_VALUE]->() RETURN count(*)"
            with workspace.graph() as graph, graph.read_only(count, {}) as result:
                rates[name] = result.single()[0] / taken
    return {
        "load_vs_merge": rates["kg"] / rates["merge"],
        **{f"load_facts_a_second_{name}": rate for name, rate in rates.items()},
    }


def _first_load(workspace: Workspace, pages: Path) -> None:
    load_sources(workspace, [pages], Reading())


def _merge(workspace: Workspace, pages: Path) -> None:
    with workspace.graph() as graph:
        ensure_schema(graph)
        for batch in batches(Reading().items(pages, page_row, None), _PAGES_A_BATCH):
            records = (unpacked("s", 1, r.key, r.digest, r.stamp, r.packed) for r in batch)
            rows = [
                {
                    "id": entity.id,
                    "properties": entity.properties(),
                    "record": entity.records[0].properties(),
                    "facts": [[*fact[:5], n] for n, fact in enumerate(entity.facts())],
                }
                for entity in map(lone_entity, records)
            ]
            graph._driver.execute_query(_MERGE, rows=rows)

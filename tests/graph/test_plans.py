"""Neo4j plans by statistics that lag behind a load, so a bad plan shows only now and then."""

import re
from importlib.resources import files

import pytest

from kg.cypher.library import query_text
from tests.profiling import operators

LABELS = ["Entity", "Value", "Attribute", "Type", "Alias", "Record"]
FOR_EACH_ROW = [
    name
    for folder in ("load", "derive", "edges", "predictions", "paths", "walks")
    for file in files("kg.cypher").joinpath("queries", folder).iterdir()
    if "\nUNWIND " in query_text(name := f"{folder}/{file.name.removesuffix('.cypher')}")
]
# A scan, or all the edges into a node that may be a hub.
UNBOUNDED = re.compile(r"Scan|Expand\(All\).*<-\[\w*:(HAS_VALUE|OF_ATTRIBUTE|IS_A|REFERS_TO)\]")


def steps(plan):
    return [f"{o['operatorType']} {o['args'].get('Details', '')}" for o in operators(plan)]


@pytest.mark.parametrize("late", LABELS)
def test_no_row_costs_a_scan_when_an_index_was_sampled_empty(kg, graph, late):
    def create(label, count):
        kg.cypher(f"UNWIND range(1, {count}) AS n CREATE (:{label} {{kg_id: toString(n)}})")

    kg.ingest([{"title": "a"}])
    kg.wipe()
    for label in set(LABELS) - {late}:
        create(label, 3)
    kg.cypher("CALL db.prepareForReplanning()")
    create(late, 300)

    unbounded = {}
    for name in [*FOR_EACH_ROW, "lookup/evidence"]:
        with graph.read_only(f"EXPLAIN {query_text(name)}", {}) as result:
            if found := list(filter(UNBOUNDED.search, steps(result.consume().plan))):
                unbounded[name] = found

    assert "edges/refers_to_of" in FOR_EACH_ROW
    assert unbounded == {}

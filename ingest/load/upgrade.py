"""Bring a graph of format 1, which had entities but no records, to format 2.

The graph's own node names the step under way, and each step can be run again, so a kill at any
point only delays the upgrade.
"""

from collections.abc import Callable, Iterator
from typing import Any

from kg.core.batching import batches
from kg.core.progress import counted
from kg.cypher.graph import Graph
from kg.cypher.schema import FORMAT_VERSION, require_state
from kg.ingest.load.counts import LoadCounts
from kg.ingest.load.entities import redirect_aliases
from kg.ingest.load.loader import NAMES_A_BATCH, Loader, source_records
from kg.ingest.load.records import new_record
from kg.ingest.load.stored import entity_pages
from kg.ingest.normalise.typed_values import typed_properties
from kg.ingest.page import Redirect


def upgrade_graph(graph: Graph, derive: Callable[[], None]) -> LoadCounts:
    """`derive` works out types and references. The caller holds the home's lock."""

    def step(name: str | None) -> None:
        graph.write("schema/set_upgrade", format=FORMAT_VERSION, step=name)

    if require_state(graph).format < FORMAT_VERSION:
        step("records")
    if require_state(graph).upgrade == "records":
        graph.run_script("schema/constraints")
        for batch in counted(batches(_records(graph), NAMES_A_BATCH), len, "Making records", None):
            graph.write("load/records", rows=batch)
        _upgrade_redirects(graph)
        _type_values(graph)
        step("entities")
    sources = [row["source"] for row in graph.read("load/sources")]
    keys = {key for source in sources for key, _, _ in source_records(graph, source)}
    loader = Loader(graph, force=True)
    loader.load(sorted(keys))
    derive()
    step(None)
    return loader.counts


def _records(graph: Graph) -> Iterator[dict[str, Any]]:
    for id, sources, page in entity_pages(graph):
        record = new_record("", page)
        record.entity = id
        for record.source in sources:
            yield record.properties()


def _type_values(graph: Graph) -> None:
    for values in counted(graph.read_batches("load/value_texts"), len, "Reading dates", None):
        typed = ([id, typed_properties(attribute, text)] for id, attribute, text in values)
        graph.write_rows("load/type_values", (row for row in typed if row[1]))


def _upgrade_redirects(graph: Graph) -> None:
    for batch in batches(graph.read("export/redirects"), NAMES_A_BATCH):
        records = {
            id: new_record(source, Redirect(title=title, target=target))
            for id, title, target, source in batch
        }
        graph.write("load/records", rows=[record.properties() for record in records.values()])
        rows = [[id, *redirect_aliases([record])] for id, record in records.items()]
        graph.write("load/rekey_redirects", rows=rows)

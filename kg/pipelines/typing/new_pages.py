"""Type only the pages that were added since the graph was last typed, without reading it again."""

from collections import Counter
from pathlib import Path

from kg.core.progress import say
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.ledger.arrivals import forget_arrivals, read_arrivals
from kg.ingest.load.stored import described_pages
from kg.pipelines.typing.classify import Classifier
from kg.pipelines.typing.opened import Opened
from kg.pipelines.typing.predict import DIGITS, Predicted, write_types
from kg.pipelines.typing.upgrade import open_run
from kg.workspace.home import Home
from kg.workspace.snapshots import last_snapshot


def predict_new_pages(graph: Graph, home: Home, folder: Path, precision: float) -> Predicted | None:
    """None if that would not give one run's edges, so that the whole graph must be typed."""
    state, snapshot = require_state(graph), last_snapshot(home)
    arrivals = read_arrivals(home.ledger, state.revision)
    judged = {row["entity"] for row in graph.read("review/verdicts")}
    if (
        arrivals is None
        or snapshot is None
        or state.run != folder.resolve().name
        or judged & set(arrivals)
    ):
        say("The new pages cannot be typed by themselves, so all pages are typed.")
        return None
    run = open_run(graph, snapshot, home, folder)
    pages = dict(described_pages(graph, arrivals))
    classifier = Classifier.of(graph, Opened.of(graph, run, snapshot))
    typed = list(zip(pages, classifier.edges(pages.values(), precision), strict=True))
    stated = [finding for _, (_, findings) in typed for finding in findings]
    sizes = Counter(finding.key for finding in stated)
    type_ids = write_types(
        classifier.nodes, classifier.stating, ((f, sizes[f.key]) for f in stated)
    )
    rows = []
    for id, (learned, findings) in typed:
        rows += [
            (id, snapshot.types.ids[t], round(c, DIGITS), source) for _, t, c, source in learned
        ]
        rows += [(id, type_ids[f.key], round(f.confidence, DIGITS), f.source) for f in findings]
    graph.write_rows("predictions/add", rows, run=run.name)
    forget_arrivals(home.ledger)
    entities = len({row[0] for row in rows})
    say(f"Wrote {len(rows):,} predicted IS_A edges for {entities:,} of {len(pages):,} new pages.")
    return Predicted(len(rows), entities)

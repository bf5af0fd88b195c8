"""Gather what the report shows, and fill in its template."""

from itertools import islice
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from kg.core.progress import progress
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.hierarchy import ENOUGH_MEMBERS
from kg.pipelines.explore.lookup import Entity, Types
from kg.pipelines.typing.coverage import coverage
from kg.pipelines.typing.embed import stored_embeddings
from kg.pipelines.typing.explain import explain_pair
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.upgrade import open_run
from kg.report.figures import embedding_map, precision_recall, reliability
from kg.workspace.home import Home
from kg.workspace.runs import read_metrics
from kg.workspace.snapshots import current_snapshot
from kg.workspace.stream import read_predicted

_SAMPLES = 4
_PIECES = 5
_ROWS = 12
_TREE_LINES = 5000


def report_page(graph: Graph, home: Home, folder: Path) -> str:
    snapshot = current_snapshot(graph, home)
    run, types = open_run(graph, snapshot, home, folder), Types(graph)
    metrics = read_metrics(folder if folder.resolve().name == run.name else home.runs / run.name)
    stored = None if run.embeddings else stored_embeddings(home)
    learned = set(run.trained.types.ids if run.trained else ())
    predicted = [row for row in graph.read("lookup/sample_predictions") if row["type"] in learned]
    # From the surest to the least sure.
    drawn = predicted[:: max(len(predicted) // _SAMPLES, 1)][:_SAMPLES]
    scorer = Scorer(run, snapshot)
    samples = [
        explain_pair(scorer, Entity(row["id"], row["title"], ""), types.by_id[row["type"]], _PIECES)
        for row in progress(drawn, "Explaining predictions", len(drawn))
    ]
    sizeable = [row for row in metrics.get("types", ()) if row["members"] >= ENOUGH_MEMBERS]
    templates = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("report.html").render(
        run=run.name,
        written_by=require_state(graph).run,
        pages=len(snapshot.entities),
        types=len(types.by_id),
        summary=metrics.get("summary"),
        coverage=coverage(snapshot, read_predicted(graph, snapshot)).rows(),
        refused=metrics.get("refused", [])[:_ROWS],
        sources=list(map(tuple, graph.read("lookup/edge_sources"))),
        curve=run.trained
        and precision_recall(run.trained.evidence, sum(row["members"] for row in metrics["types"])),
        reliability=run.trained and reliability(run.trained.evidence),
        tree=list(islice(types.tree(), _TREE_LINES)),
        weak=sorted(sizeable or metrics.get("types", ()), key=lambda row: row["average_precision"])[
            :_ROWS
        ],
        confusions=metrics.get("confusions", [])[:_ROWS],
        map=embedding_map(snapshot, stored.embeddings if stored else run.embeddings),
        samples=samples,
    )

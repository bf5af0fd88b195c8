"""Type the graph with a run, and write the sure edges back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from kg.core import ids
from kg.core.batching import BATCH_ROWS
from kg.core.memory import release_memory
from kg.core.progress import say, warn
from kg.core.snapshot import Ints, edge_matrix
from kg.core.workers import on_all_cores
from kg.cypher.graph import Graph
from kg.cypher.predictions import replace_predictions
from kg.derive.ledger.arrivals import forget_arrivals
from kg.derive.type_nodes import TypeNodes
from kg.model.candidates.finding import Finding
from kg.model.candidates.mentions import CANDIDATE_SOURCES, Mentions
from kg.model.confidence.policy import accept, least_confidence, mean_threshold, without_implied
from kg.model.data.labels import Labels
from kg.model.data.pages import Pages
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.new_pages.placing import Placer
from kg.model.trained import Trained
from kg.pipelines.typing.coverage import Coverage, coverage, surest
from kg.pipelines.typing.reconciling import Learned, reconciled
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stating import Stating
from kg.pipelines.typing.train import known_types, reads_pages
from kg.workspace.home import Home
from kg.workspace.snapshots import keep_current

_LOWER_PRECISIONS = (0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
DIGITS = 6

# An array of Learned, which takes a tenth of a list's memory.
Edges = NDArray[np.void]
_EDGE = np.dtype(
    [("entity", np.int32), ("type", np.int32), ("confidence", float), ("source", object)]
)


@dataclass(frozen=True)
class Predicted:
    edges: int
    entities: int
    # These two are left out when only new pages were typed.
    coverage: Coverage | None = None
    # The entity, type and confidence of the surest edge of each of the commonest types.
    examples: Sequence[tuple[str, str, float]] = ()


def write_predictions(graph: Graph, home: Home, scorer: Scorer, precision: float) -> Predicted:
    run, snapshot = scorer.run, scorer.snapshot
    edges, offers, asserted = _learned_edges(scorer, precision)
    release_memory()
    stated: list[Finding] = []
    stating = Stating(run, known_types(graph, snapshot), scorer.cluster or on_all_cores)
    if run.verifier and reads_pages(graph, run.settings):
        edges, stated = _with_stated(stating, edges, asserted, precision)
    noisy = run.trained.types.ids.take(np.flatnonzero(run.trained.noisy)) if run.trained else []
    nodes, type_ids = TypeNodes.of(graph), snapshot.types.ids.tolist()
    sizes = np.bincount(edges["type"], minlength=len(type_ids) + len(stated))[len(type_ids) :]
    found = [pair for pair in zip(stated, sizes.tolist(), strict=True) if pair[1]]
    of_keys = write_types(nodes, stating, found)
    type_ids += [of_keys.get(finding.key, "") for finding in stated]
    removed = replace_predictions(
        graph,
        (
            (snapshot.entities.ids[entity], type_ids[type_], round(confidence, DIGITS), source)
            for entity, type_, confidence, source in _listed(edges)
        ),
        run=run.name,
        revision=snapshot.revision,
        precision=precision,
        noisy_types=list(noisy),
    )
    if removed:
        nodes.write()  # the types that only the previous run gave are now empty
    forget_arrivals(home.ledger)
    release_memory()
    Placer(snapshot)  # saves its indexes of names, which typing a few new pages needs
    snapshot = keep_current(graph, home, snapshot)
    ends = edges["entity"], snapshot.types.find(type_ids)[edges["type"]]
    written = edge_matrix(*ends, snapshot.labels.shape, edges["confidence"])
    entities = int(np.count_nonzero(np.diff(written.indptr)))
    if len(edges):
        say(
            f"Wrote {len(edges):,} predicted IS_A edges for {entities:,} entities, at an estimated "
            f"precision of {precision:.0%} or more."
        )
    else:
        warn(f"Wrote no predicted edges: the data supports none at {precision:.0%} precision.")
    if removed:
        say(f"Removed {removed:,} edges that the previous run had predicted.")
    if offers := {level: count for level, count in offers.items() if count > len(edges)}:
        listed = [f"--precision {level} would write {n:,}" for level, n in offers.items()]
        say(f"With `kg predict`, {'; '.join(listed[:3])}.")
    elif not len(edges):
        say("No lower --precision helps: type more pages. `kg predict --top 3` shows the guesses.")
    if run.revision != snapshot.revision:
        say(f"The graph has changed since the run {run.name}; `kg train` would learn from that.")
    examples = surest(snapshot, written, DIGITS)
    return Predicted(len(edges), entities, coverage(snapshot, written), examples)


def _listed(edges: Edges) -> Iterator[Learned]:
    for first in range(0, len(edges), BATCH_ROWS):
        yield from edges[first : first + BATCH_ROWS].tolist()


def write_types(
    nodes: TypeNodes, stating: Stating, found: Iterable[tuple[Finding, int]]
) -> dict[str, str]:
    """Give a node to the type of each finding, which comes with its number of pages. Returns the
    nodes' ids, by the findings' keys."""
    coming = {finding.key: stating.origin(finding, pages) for finding, pages in found}
    nodes.write(coming.values())
    return {key: ids.type_id(nodes.key(origin)) for key, origin in coming.items()}


def open_pages(labels: Labels) -> Ints:
    """Those with no type, or with types that leave others possible."""
    return np.flatnonzero(~labels.typed | (np.diff(labels.unknown.indptr) > 0))


def _learned_edges(scorer: Scorer, precision: float) -> tuple[Edges, dict[float, int], set[int]]:
    """What the typed pages teach and, if that is little, what lower precisions would give. Also
    returns the types that the user's own examples define."""
    if not (trained := scorer.run.trained):
        return np.zeros(0, _EDGE), {}, set()
    floor = max(least_confidence(min(precision, *_LOWER_PRECISIONS)), trained.threshold)
    task, candidates, missing = _likely_pairs(scorer, floor)
    release_memory()
    labels = task.labels

    def written_at(level: float) -> Pairs:
        sure = missing[missing.scores >= least_confidence(level)]
        sure = sure[sure.scores >= mean_threshold(sure.scores, level)]
        accepted = candidates[accept(candidates, labels, trained.evidence, level)]
        return without_implied(Pairs.join([accepted, sure]), labels)

    pairs = written_at(precision)
    pairs = pairs[np.lexsort((pairs.types, pairs.entities))]
    edges = np.fromiter(learned_edges(task, task.pages, pairs), _EDGE)
    lower = [level for level in _LOWER_PRECISIONS if level < precision]
    is_little = len(pairs) <= len(candidates) / 10
    offers = {level: len(written_at(level)) for level in lower if is_little}
    return edges, offers, set(task.types[labels.asserted].tolist())


def _likely_pairs(scorer: Scorer, floor: float) -> tuple[Task, Pairs, Pairs]:
    """Those whose answer is open, and those that typed pages seem to lack."""
    # With copies, so that what the model prepares for scoring is gone on return.
    trained = Trained.restore(scorer.run.settings, scorer.run.supervised.state())
    scorer = replace(scorer, run=replace(scorer.run, trained=trained))
    labels = scorer.task.labels
    found = Pairs.join(pairs for _, pairs in scorer.blocks(open_pages(labels), floor))
    found = found[~labels.known(found.entities, found.types)]
    return replace(scorer.task), found, scorer.missing(floor)


def learned_edges(task: Task, pages: Pages, pairs: Pairs) -> Iterator[Learned]:
    """The entities of `pairs` are among `pages`."""
    found = Mentions(pages, task.types).candidate_sources(pages, pairs.entities, pairs.types)
    columns = (pairs.entities, task.types[pairs.types], pairs.scores)
    sources = map(CANDIDATE_SOURCES.__getitem__, found.tolist())
    return zip(*(column.tolist() for column in columns), sources, strict=True)


def _with_stated(
    stating: Stating, learned: Edges, asserted: set[int], precision: float
) -> tuple[Edges, list[Finding]]:
    """Of the `learned` edges, which are in order of entity, those that the pages' words allow,
    and the stated types that they add.

    Those are numbered after the snapshot's types, and one finding of each is returned.
    """
    snapshot, stated = stating.known.snapshot, dict[str, tuple[int, Finding]]()
    first, count = len(snapshot.types), len(snapshot.entities)
    starts = learned["entity"].searchsorted(np.arange(count + 1))

    def of_pages() -> Iterator[Learned]:
        for entity, findings in stating.pages(np.arange(count)):
            own = stating.known.types(entity)
            edges = learned[starts[entity] : starts[entity + 1]].tolist()
            edges, new = reconciled(stating, entity, findings, edges, own, asserted, precision)
            yield from edges
            for finding in new:
                type_, _ = stated.setdefault(finding.key, (first + len(stated), finding))
                yield entity, type_, finding.confidence, finding.source

    edges = np.fromiter(of_pages(), _EDGE)
    is_stated = edges["type"] >= first
    least = mean_threshold(edges["confidence"][is_stated], precision)
    edges = edges[~is_stated | (edges["confidence"] >= least)]
    return edges, [finding for _, finding in stated.values()]

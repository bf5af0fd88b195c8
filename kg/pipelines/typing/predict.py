"""Type the graph with a run, and write the sure edges back."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kg.core import ids
from kg.core.memory import release_memory
from kg.core.progress import say, warn
from kg.core.snapshot import Ints, edge_matrix
from kg.core.workers import on_all_cores
from kg.cypher.graph import Graph
from kg.cypher.predictions import replace_predictions
from kg.derive.ledger.arrivals import forget_arrivals
from kg.derive.type_nodes import TypeNodes
from kg.model.candidates.corpus_types import SURE
from kg.model.candidates.finding import Finding
from kg.model.candidates.mentions import CANDIDATE_SOURCES, Mentions
from kg.model.candidates.stated import finest
from kg.model.confidence.policy import accept, least_confidence, mean_threshold, without_implied
from kg.model.data.labels import Labels
from kg.model.data.pages import Pages
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.pipelines.typing.coverage import Coverage, coverage, surest
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stating import Stating, floor_of
from kg.pipelines.typing.train import known_types, reads_pages
from kg.workspace.home import Home
from kg.workspace.snapshots import keep_current

_LOWER_PRECISIONS = (0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
DIGITS = 6
# The confidence at which a page's root overrules a type that the user's examples suggest.
_CERTAIN = 0.95

# The entity's and the type's positions in the snapshot, the confidence, and the candidate's source.
Learned = tuple[int, int, float, str]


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
    # On a copy, so that what it counts on the graph is gone before the workers start.
    learned, offers, asserted = (
        _learned_edges(replace(scorer), precision) if run.trained else ([], {}, set())
    )
    release_memory()
    stated: list[tuple[int, Finding]] = []
    stating = Stating(run, known_types(graph, snapshot), scorer.cluster or on_all_cores)
    if run.verifier and reads_pages(graph, run.settings):
        learned, stated = _with_stated(stating, learned, asserted, precision)
    noisy = run.trained.types.ids.take(np.flatnonzero(run.trained.noisy)) if run.trained else []
    nodes = TypeNodes.of(graph)
    type_ids = write_types(nodes, stating, [finding for _, finding in stated])
    of_learned = snapshot.types.ids.tolist()
    edges = [(e, of_learned[t], round(c, DIGITS), source) for e, t, c, source in learned]
    edges += [(e, type_ids[f.key], round(f.confidence, DIGITS), f.source) for e, f in stated]
    del learned, stated
    edges.sort()
    removed = replace_predictions(
        graph,
        ((snapshot.entities.ids[edge[0]], *edge[1:]) for edge in edges),
        run=run.name,
        revision=snapshot.revision,
        precision=precision,
        noisy_types=list(noisy),
    )
    if removed:
        nodes.write()  # the types that only the previous run gave are now empty
    forget_arrivals(home.ledger)
    snapshot = keep_current(graph, home, snapshot)
    ends = [edge[0] for edge in edges], snapshot.types.find([edge[1] for edge in edges])
    written = edge_matrix(*ends, snapshot.labels.shape, [edge[2] for edge in edges])
    entities = int(np.count_nonzero(np.diff(written.indptr)))
    if edges:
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
    elif not edges:
        say("No lower --precision helps: type more pages. `kg predict --top 3` shows the guesses.")
    if run.revision != snapshot.revision:
        say(f"The graph has changed since the run {run.name}; `kg train` would learn from that.")
    return Predicted(len(edges), entities, coverage(snapshot, written), surest(snapshot, written))


def write_types(nodes: TypeNodes, stating: Stating, findings: list[Finding]) -> dict[str, str]:
    """Give each finding's type a node. Returns their ids, by the findings' keys."""
    pages, origins = Counter(f.key for f in findings), {f.key: f for f in findings}
    coming = {key: stating.origin(finding, pages[key]) for key, finding in origins.items()}
    nodes.write(coming.values())
    return {key: ids.type_id(nodes.key(origin)) for key, origin in coming.items()}


def open_pages(labels: Labels) -> Ints:
    """Those with no type, or with types that leave others possible."""
    return np.flatnonzero(~labels.typed | (np.diff(labels.unknown.indptr) > 0))


def _learned_edges(
    scorer: Scorer, precision: float
) -> tuple[list[Learned], dict[float, int], set[int]]:
    """What the typed pages teach and, if that is little, what lower precisions would give. Also
    returns the types that the user's own examples define."""
    task, trained = scorer.task, scorer.run.supervised
    floor = max(least_confidence(min(precision, *_LOWER_PRECISIONS)), trained.threshold)
    labels = task.labels
    candidates = Pairs.join(pairs for _, pairs in scorer.blocks(open_pages(labels), floor))
    candidates = candidates[~labels.known(candidates.entities, candidates.types)]
    missing = scorer.missing(floor)

    def written_at(level: float) -> Pairs:
        sure = missing[missing.scores >= least_confidence(level)]
        sure = sure[sure.scores >= mean_threshold(sure.scores, level)]
        accepted = candidates[accept(candidates, labels, trained.evidence, level)]
        return without_implied(Pairs.join([accepted, sure]), labels)

    pairs = written_at(precision)
    edges = learned_edges(task, task.pages, pairs)
    lower = [level for level in _LOWER_PRECISIONS if level < precision]
    is_little = len(pairs) <= len(candidates) / 10
    offers = {level: len(written_at(level)) for level in lower if is_little}
    return edges, offers, set(task.types[labels.asserted].tolist())


def learned_edges(task: Task, pages: Pages, pairs: Pairs) -> list[Learned]:
    """The entities of `pairs` are among `pages`."""
    found = Mentions(pages, task.types).candidate_sources(pages, pairs.entities, pairs.types)
    columns = (pairs.entities, task.types[pairs.types], pairs.scores)
    sources = map(CANDIDATE_SOURCES.__getitem__, found.tolist())
    return list(zip(*(column.tolist() for column in columns), sources, strict=True))


def _with_stated(
    stating: Stating, learned: list[Learned], asserted: set[int], precision: float
) -> tuple[list[Learned], list[tuple[int, Finding]]]:
    """The learned edges that the pages' words allow, and the stated types that they add."""
    by_page: dict[int, list[Learned]] = defaultdict(list)
    for edge in learned:
        by_page[edge[0]].append(edge)
    stated: list[tuple[int, Finding]] = []
    kept: list[Learned] = []
    for entity, findings in stating.pages(np.arange(len(stating.known.snapshot.entities))):
        edges, own = by_page.pop(entity, []), stating.known.types(entity)
        edges, new = reconciled(stating, entity, findings, edges, own, asserted, precision)
        kept += edges
        stated += ((entity, finding) for finding in new)
    least = mean_threshold(np.array([finding.confidence for _, finding in stated]), precision)
    stated = [(entity, finding) for entity, finding in stated if finding.confidence >= least]
    return kept + [edge for edges in by_page.values() for edge in edges], stated


def reconciled(
    stating: Stating,
    entity: int | None,
    findings: list[Finding],
    edges: list[Learned],
    own: list[int],
    asserted: set[int],
    precision: float,
) -> tuple[list[Learned], list[Finding]]:
    """For one page, which has the types `own`. `entity` is None if it is not in the graph."""
    edges = [e for e in edges if is_plausible(stating, e[1], findings, e[1] in asserted)]
    types = [*own, *(edge[1] for edge in edges)]
    sure = [
        finding._replace(quote="", doubt="")
        for finding in findings
        if finding.confidence >= floor_of(finding, precision)
        and not stating.obstacle(entity, finding)
    ]
    new = [finding for finding in finest(sure) if not stating.is_reached(finding, types)]
    return list(_not_implied(stating, edges, new, asserted)), new


def is_plausible(stating: Stating, type_: int, findings: list[Finding], is_users: bool) -> bool:
    """Typed pages may be unlike the rest. A model that knows only cities calls a country one."""
    known = stating.known
    roots = stating.run.deferral.roots.get(known.snapshot.types.ids[type_], [])
    is_foreign = (
        f.is_root
        and f.confidence >= (_CERTAIN if is_users else 0.5)
        and f.category.root not in roots
        for f in (findings if roots else ())
    )
    if any(is_foreign):
        return False
    sure = [finding for finding in findings if finding.confidence >= SURE]
    if is_users or any(finding.key == known.keys[type_] for finding in findings):
        return True
    # A weak label's type may only narrow what the page says that it is, and only among rivals.
    return all(
        finding.category in known.reached[type_] and known.has_rivals(type_, finding.category)
        for finding in finest(sure)
    )


def _not_implied(
    stating: Stating, edges: list[Learned], findings: list[Finding], asserted: set[int]
) -> Iterator[Learned]:
    for edge in edges:
        category = stating.known.categories[edge[1]]
        if edge[1] in asserted or not (
            category and any(f.category.is_under(category) for f in findings)
        ):
            yield edge

"""Type the graph with a run, and write the sure edges back."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kg.core import ids
from kg.core.progress import say, warn
from kg.core.snapshot import Ints
from kg.cypher.graph import Graph
from kg.derive.type_nodes import TypeNodes
from kg.model.candidates.corpus_types import SURE
from kg.model.candidates.finding import Finding
from kg.model.candidates.mentions import Mentions
from kg.model.candidates.stated import finest
from kg.model.confidence.policy import accept, least_confidence, mean_threshold, without_implied
from kg.model.data.labels import Labels
from kg.model.data.pairs import Pairs
from kg.pipelines.typing.coverage import Coverage, coverage
from kg.pipelines.typing.edges import replace_predictions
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
    coverage: Coverage


def write_predictions(graph: Graph, home: Home, scorer: Scorer, precision: float) -> Predicted:
    run, snapshot = scorer.run, scorer.snapshot
    learned, offers = _learned_edges(scorer, precision) if run.trained else ([], {})
    stated: list[tuple[int, Finding]] = []
    stating = Stating(run, known_types(graph, snapshot), scorer.workers)
    if run.verifier and reads_pages(graph, run.settings):
        learned, stated = _with_stated(stating, scorer, learned, precision)
    nodes, pages = TypeNodes.of(graph), Counter(finding.key for _, finding in stated)
    origins = {f.key: f for _, f in stated}
    coming = {key: stating.origin(finding, pages[key]) for key, finding in origins.items()}
    type_ids = {key: ids.type_id(nodes.key(origin)) for key, origin in coming.items()}
    edges = [(entity, snapshot.types.ids[t], c, source) for entity, t, c, source in learned]
    edges += [(entity, type_ids[f.key], f.confidence, f.source) for entity, f in stated]
    nodes.write(coming.values())
    noisy = run.trained.types.ids.take(np.flatnonzero(run.trained.noisy)) if run.trained else []
    removed = replace_predictions(
        graph,
        [(snapshot.entities.ids[e], t, round(c, DIGITS), source) for e, t, c, source in edges],
        run=run.name,
        revision=snapshot.revision,
        precision=precision,
        noisy_types=list(noisy),
    )
    nodes.write()  # the types that only the previous run gave are now empty
    covered = coverage(graph, keep_current(graph, home))
    entities = len({entity for entity, *_ in edges})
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
    return Predicted(len(edges), entities, covered)


def open_pages(labels: Labels) -> Ints:
    """Those with no type, or with types that leave others possible."""
    return np.flatnonzero(~labels.typed | (np.diff(labels.unknown.indptr) > 0))


def _learned_edges(scorer: Scorer, precision: float) -> tuple[list[Learned], dict[float, int]]:
    """What the typed pages teach. If that is little, also what lower precisions would give."""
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
    sources = Mentions(task.pages, task.types).candidate_sources(pairs.entities, pairs.types)
    columns = (pairs.entities, task.types[pairs.types], pairs.scores)
    edges = list(zip(*(column.tolist() for column in columns), sources, strict=True))
    lower = [level for level in _LOWER_PRECISIONS if level < precision]
    is_little = len(pairs) <= len(candidates) / 10
    return edges, {level: len(written_at(level)) for level in lower if is_little}


def _with_stated(
    stating: Stating, scorer: Scorer, learned: list[Learned], precision: float
) -> tuple[list[Learned], list[tuple[int, Finding]]]:
    """The learned edges that the pages' words allow, and the stated types that they add."""
    by_page: dict[int, list[Learned]] = defaultdict(list)
    for edge in learned:
        by_page[edge[0]].append(edge)
    asserted = set(scorer.task.types[scorer.task.labels.asserted].tolist()) if learned else set()
    stated: list[tuple[int, Finding]] = []
    for entity, findings in stating.pages(np.arange(len(scorer.snapshot.entities))):
        edges, own = by_page.pop(entity, []), stating.known.types(entity)
        by_page[entity], new = reconciled(
            stating, entity, findings, edges, own, asserted, precision
        )
        stated += ((entity, finding) for finding in new)
    least = mean_threshold(np.array([finding.confidence for _, finding in stated]), precision)
    stated = [(entity, finding) for entity, finding in stated if finding.confidence >= least]
    return [edge for edges in by_page.values() for edge in edges], stated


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

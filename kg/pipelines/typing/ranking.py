"""Each entity's best types, whether or not they are sure enough to write."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import LABEL_SOURCES, Bools, Floats, Ints, Snapshot, edge_matrix, entries
from kg.core.workers import Workers
from kg.cypher.graph import Graph
from kg.model.data.pairs import Pairs, in_blocks
from kg.model.interface import by_fold
from kg.pipelines.typing.opened import Opened
from kg.pipelines.typing.predict import DIGITS
from kg.pipelines.typing.scoring import Scorer
from kg.pipelines.typing.stating import Stating
from kg.workspace.runs import Run

# The published precision of types read from titles and infoboxes.
_WEAK_LABEL = 0.9
_ASSERTED = [1 + LABEL_SOURCES.index(source) for source in ("review", "given")]
_GIVEN = 1 + LABEL_SOURCES.index("given")
# The commonest types fill a short list, far below anything that the model scored.
_UNRANKED = 1e-12


def rank_graph(
    graph: Graph, run: Run, snapshot: Snapshot, top: int, device: str, cluster: Workers | None
) -> Iterator[tuple[str, str, float]]:
    """Rows of entity, type and confidence. A run that does not fit fails before the first."""
    if run.trained:
        run.trained.types_in(snapshot)
    scorer, stating = Opened.of(graph, run, snapshot)
    return ranked_types(replace(scorer, device=device, cluster=cluster), stating, top)


def ranked_types(scorer: Scorer, stating: Stating, top: int) -> Iterator[tuple[str, str, float]]:
    snapshot = scorer.snapshot
    users = {
        snapshot.types.names[t].casefold()
        for t in snapshot.labels.indices[snapshot.labels.data == _GIVEN].tolist()
    }
    entities = np.arange(len(snapshot.entities))
    if scorer.run.trained:
        entities = np.concatenate([group for _, group in by_fold(scorer.task, entities)])
    blocks = _learned(scorer, entities, top) if scorer.run.trained else _seeds(scorer, entities)
    # In the order of the blocks, and all at once, so that every core verifies.
    verified = stating.pages(entities)
    for block, learned in blocks:
        ranked: dict[int, dict[str, float]] = {entity: {} for entity in block.tolist()}
        columns = (learned.entities, learned.types, learned.scores)
        for entity, type_, score in zip(*(column.tolist() for column in columns), strict=True):
            ranked[entity][snapshot.types.names[type_]] = score
        for entity, findings in islice(verified, len(block)):
            types = stating.known.types(entity)
            for finding in findings:
                name = stating.name(finding)
                is_namesake = name.casefold() in users and finding.key not in stating.known.keys
                if not (
                    is_namesake
                    or stating.obstacle(entity, finding)
                    or stating.is_reached(finding, types)
                ):
                    ranked[entity][name] = max(ranked[entity].get(name, 0), finding.confidence)
        for entity, scores in ranked.items():
            for name in sorted(scores, key=scores.__getitem__, reverse=True)[:top]:
                yield snapshot.entities.names[entity], name, float(f"{scores[name]:.{DIGITS}g}")


def _seeds(scorer: Scorer, pages: Ints) -> Iterator[tuple[Ints, Pairs]]:
    for block in in_blocks(pages, 1):
        seeds = scorer.snapshot.labels[block].tocoo()
        scores = np.where(np.isin(seeds.data, _ASSERTED), 1, _WEAK_LABEL)
        yield block, Pairs(block[seeds.row], seeds.col, scores)


def _learned(scorer: Scorer, pages: Ints, top: int) -> Iterator[tuple[Ints, Pairs]]:
    snapshot, task = scorer.snapshot, scorer.task
    asserted = np.isin(np.arange(len(snapshot.types)), task.types[task.labels.asserted])
    common = np.argsort(-task.labels.prior, kind="stable")[:top]
    for block, pairs in scorer.blocks(pages):
        missing = scorer.missing(entities=block)
        judged = edge_matrix(missing.entities, missing.types, task.labels.direct.shape)
        pairs = Pairs.join([missing, pairs[entries(judged, pairs.entities, pairs.types) == 0]])
        entities, types = np.repeat(block, len(common)), np.tile(common, len(block))
        filler = Pairs(entities, types, _UNRANKED * task.labels.prior[types])
        pairs = Pairs.join([pairs, filler[entries(scorer.ruled_out, entities, types) == 0]])
        sources = snapshot.labels[block]
        shape, rows = sources.shape, np.searchsorted(block, pairs.entities)
        table = edge_matrix(rows, task.types[pairs.types], shape, pairs.scores)
        found = csr_array(table + sources).tocoo()
        scores, source = (
            entries(table, found.row, found.col),
            entries(sources, found.row, found.col),
        )
        scores = np.where(source > 0, _with_weak_label(scores, asserted[found.col]), scores)
        scores[np.isin(source, _ASSERTED)] = 1
        yield block, Pairs(block[found.row], found.col, scores).best(top)


def _with_weak_label(confidences: Floats, asserted: Bools) -> Floats:
    """Where the user's own examples define a type, the model knows it better than a label does, and
    the label only shifts the odds."""
    confidences = confidences.astype(np.float64)
    agreeing, doubt = _WEAK_LABEL * confidences, (1 - _WEAK_LABEL) * (1 - confidences)
    return np.where(asserted, agreeing / (agreeing + doubt), 1 - doubt)

"""Type the graph with a run, and write the sure edges back."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from cypher.graph import Graph
from cypher.predictions import replace_predictions
from cypher.progress import counted, say
from cypher.snapshot import Bools, Ints, Snapshot, binary
from kg.runs import Run
from model.labels import ancestors_of
from model.mentions import Mentions
from model.pairs import Block, Pairs
from model.policy import accept, least_confidence, without_implied
from model.task import Task

_LOWER_PRECISIONS = (0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
DIGITS = 6


def confidences(run: Run, task: Task, entities: Ints) -> Iterator[Block]:
    blocks = run.trained.confidences(task, entities)
    return counted(blocks, lambda block: len(block[0]), "Typing pages", len(entities))


def write_predictions(
    graph: Graph, snapshot: Snapshot, run: Run, precision: float, device: str
) -> None:
    task, trained = run.task_on(snapshot, device), run.trained
    floor = max(least_confidence(min(precision, *_LOWER_PRECISIONS)), trained.threshold)
    ruled_out = ruled_out_pairs(task)

    def still_open(block: Ints) -> Bools:
        _, known = task.labels.targets(block)
        return np.asarray(known + ruled_out[block].toarray() == 0)

    candidates = Pairs.join(
        Pairs.where((block, scores), (scores >= floor) & still_open(block))
        for block, scores in confidences(run, task, np.arange(len(snapshot.entities)))
    )

    def written_at(level: float) -> Pairs:
        accepted = accept(candidates, task.labels, trained.evidence, level)
        return without_implied(candidates[accepted], task.labels)

    pairs = written_at(precision)
    sources = Mentions(task.pages, task.types).candidate_sources(pairs.entities, pairs.types)
    rows = zip(pairs.entities, pairs.types, pairs.scores.tolist(), sources, strict=True)
    replace_predictions(
        graph,
        [
            (snapshot.entities.ids[e], trained.types.ids[t], round(c, DIGITS), s)
            for e, t, c, s in rows
        ],
        run=run.name,
        revision=snapshot.revision,
        precision=precision,
        noisy_types=[trained.types.ids[column] for column in np.flatnonzero(trained.noisy)],
    )
    if len(pairs):
        say(
            f"Wrote {len(pairs):,} predicted IS_A edges for {len(np.unique(pairs.entities)):,} "
            f"entities, at an estimated precision of {precision:.0%} or more."
        )
    else:
        say(f"Wrote no predicted edges: the data supports none at {precision:.0%} precision.")
    if len(pairs) < len(candidates) / 10 or not len(pairs):
        _say_lower({p: len(written_at(p)) for p in _LOWER_PRECISIONS if p < precision}, len(pairs))
    if run.revision != snapshot.revision:
        say(
            f"The graph has changed since the run {run.name}; `kg train` would learn from that too."
        )


def ruled_out_pairs(task: Task) -> csr_array:
    """What judges rejected, and its subtypes: a page that is no novel is no 武侠小说."""
    rejected = task.snapshot.rejected
    below = rejected @ ancestors_of(task.snapshot.subtype_of).T
    return binary(csr_array(rejected + below)[:, task.types])


def _say_lower(counts: dict[float, int], written: int) -> None:
    offers = [
        f"--precision {level} would write {n:,}" for level, n in counts.items() if n > written
    ]
    if offers:
        say(f"With `kg predict`, {'; '.join(offers[:3])}.")
    elif not written:
        say("No lower --precision helps: type more pages. `kg predict --top 3` shows the guesses.")

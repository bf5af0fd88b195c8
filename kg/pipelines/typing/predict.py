"""Type the graph with a run, and write the sure edges back."""

import numpy as np

from kg.core.progress import say
from kg.cypher.graph import Graph
from kg.model.candidates.mentions import Mentions
from kg.model.confidence.policy import accept, least_confidence, without_implied
from kg.model.data.pairs import Pairs
from kg.pipelines.typing.edges import replace_predictions
from kg.pipelines.typing.scoring import Scorer
from kg.workspace.home import Home
from kg.workspace.snapshots import keep_current

_LOWER_PRECISIONS = (0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
DIGITS = 6


def write_predictions(graph: Graph, home: Home, scorer: Scorer, precision: float) -> None:
    run, task, trained, snapshot = scorer.run, scorer.task, scorer.run.trained, scorer.snapshot
    floor = max(least_confidence(min(precision, *_LOWER_PRECISIONS)), trained.threshold)
    labels = task.labels
    # A page with an answer for every type can get no edge.
    open_pages = np.flatnonzero(~labels.typed | (np.diff(labels.unknown.indptr) > 0))
    candidates = Pairs.join(pairs for _, pairs in scorer.blocks(open_pages, floor))
    candidates = candidates[~labels.known(candidates.entities, candidates.types)]

    def written_at(level: float) -> Pairs:
        return without_implied(
            candidates[accept(candidates, labels, trained.evidence, level)], labels
        )

    pairs = written_at(precision)
    sources = Mentions(task.pages, task.types).candidate_sources(pairs.entities, pairs.types)
    replace_predictions(
        graph,
        list(
            zip(
                snapshot.entities.ids.take(pairs.entities),
                trained.types.ids.take(pairs.types),
                pairs.scores.round(DIGITS).tolist(),
                sources,
                strict=True,
            )
        ),
        run=run.name,
        revision=snapshot.revision,
        precision=precision,
        noisy_types=list(trained.types.ids.take(np.flatnonzero(trained.noisy))),
    )
    keep_current(graph, home)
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


def _say_lower(counts: dict[float, int], written: int) -> None:
    offers = [
        f"--precision {level} would write {n:,}" for level, n in counts.items() if n > written
    ]
    if offers:
        say(f"With `kg predict`, {'; '.join(offers[:3])}.")
    elif not written:
        say("No lower --precision helps: type more pages. `kg predict --top 3` shows the guesses.")

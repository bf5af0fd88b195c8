"""Whether `kg review sample --uncertain` beats a random draw of the same size.

    python -m bench.review HOME

HOME holds a loaded graph. The types of half of its typed pages are hidden from the model,
and stand in for the judges.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.core.snapshot import LABEL_SOURCES, MIN_SUPPORT, Ints, Snapshot, edge_matrix
from kg.model.confidence.policy import accept
from kg.model.confidence.uncertain import most_uncertain
from kg.model.data.labels import Labels
from kg.model.data.pages import Pages
from kg.model.data.pairs import Pairs
from kg.model.settings import TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task
from kg.workspace.home import Home
from kg.workspace.snapshots import current_snapshot
from kg.workspace.workspace import Workspace


def predicted(snapshot: Snapshot, types: Ints, pages: Ints, precision: float, seed: int) -> Pairs:
    support = Pages(snapshot).all_attributes.T @ (snapshot.labels > 0).astype(np.float32)
    snapshot = replace(snapshot, describes=csr_array(support * (support >= MIN_SUPPORT)))
    settings = TrainSettings(seed=seed)
    task = new_task(snapshot, types, None, settings)
    trained, _ = Trained.fit(task, settings)
    pairs = Confidences(trained, task)(pages)
    pairs = pairs[~task.labels.known(pairs.entities, pairs.types)]
    return pairs[accept(pairs, task.labels, trained.evidence, precision)]


def compare(whole: Snapshot, size: int, precision: float, seed: int) -> dict[str, list[int]]:
    """For each draw: the wrong edges that judges found, and the right and wrong ones that the
    hidden pages have after training again."""
    chance, truth = np.random.default_rng(seed), Labels.of(whole)
    is_hidden = truth.typed & (chance.random(len(truth.typed)) < 0.5)
    shown = csr_array(diags_array((~is_hidden).astype(np.float32)) @ whole.labels)
    shown.eliminate_zeros()
    snapshot, hidden = replace(whole, labels=shown), np.flatnonzero(is_hidden)
    types = learnable_types(snapshot)
    truth = truth.of_types(types)

    def tally(edges: Pairs, confirmed: int = 0) -> list[int]:
        right = int(truth.truth(edges.entities, edges.types).sum())
        return [right + confirmed, len(edges) - right]

    edges = predicted(snapshot, types, hidden, precision, seed)
    draws = {
        "random": chance.permutation(len(edges))[:size],
        "uncertain": np.array(most_uncertain(edges.entities.tolist(), edges.scores.tolist(), size)),
    }
    results = {"no review": [0, *tally(edges)]}
    for name, drawn in draws.items():
        asked = edges[drawn]
        right = truth.truth(asked.entities, asked.types)
        confirmed, rejected = (
            edge_matrix(part.entities, types[part.types], shown.shape)
            for part in (asked[right], asked[~right])
        )
        labels = csr_array(shown + (1 + LABEL_SOURCES.index("review")) * confirmed)
        judged = replace(snapshot, labels=labels, rejected=rejected)
        after = predicted(judged, types, hidden, precision, seed)
        results[name] = [int((~right).sum()), *tally(after, int(right.sum()))]
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--precision", type=float, default=0.8)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    with (workspace := Workspace(Home(options.home))).graph() as graph:
        snapshot = current_snapshot(graph, workspace.home)
    print("seed\tdraw\twrong edges found\tright edges after\twrong edges after")
    for seed in range(options.seeds):
        for name, figures in compare(snapshot, options.size, options.precision, seed).items():
            print(seed, name, *figures, sep="\t", flush=True)


if __name__ == "__main__":
    main()

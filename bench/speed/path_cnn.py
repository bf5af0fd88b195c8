"""Path-CNN's look-ups against the dense convolution, at the published size of 500 x 8 x 128."""

import time

import numpy as np
import torch

from bench.dense_path_cnn import dense_inputs, dense_logits
from kg.core.snapshot import Snapshot
from kg.embed.settings import PAPER as PAPER_EMBEDDINGS
from kg.model.data.pairs import among_best
from kg.model.path_cnn.candidates import SHORTLISTED, Candidates
from kg.model.path_cnn.inputs import COUNTS, PathFinder
from kg.model.path_cnn.network import PathNetwork
from kg.model.path_cnn.scoring import probabilities
from kg.model.settings import PAPER, TrainSettings
from kg.model.trained import learnable_types, new_task

_PAGES = 30
_DENSE_PAIRS_A_BATCH = 8
_TOLERANCE = 1e-5


def path_cnn_ratio(snapshot: Snapshot) -> dict[str, float]:
    """Both sides start from the same sampled paths, of each page's shortlisted types."""
    torch.manual_seed(0)
    settings, dimensions = TrainSettings(**PAPER), PAPER_EMBEDDINGS["dimensions"]
    task = new_task(snapshot, learnable_types(snapshot), None, settings)
    vectors = torch.randn(task.vectors.shape[0], dimensions).numpy()
    network = PathNetwork(dimensions=dimensions, slots=settings.paths, counts=COUNTS)
    torch.nn.init.normal_(network.dense, std=0.005)
    torch.nn.init.normal_(network.kernel_bias, std=0.1)
    pages = np.flatnonzero(~task.labels.typed)[:_PAGES]
    rows, types = among_best(Candidates(task, settings).rough(pages), SHORTLISTED).nonzero()
    table = PathFinder(task, settings)(pages[rows], types)

    def dense() -> np.ndarray:
        parts = np.array_split(np.arange(len(rows)), len(rows) // _DENSE_PAIRS_A_BATCH)
        inputs = (dense_inputs(table.batch(part, vectors, "cpu"), settings.paths) for part in parts)
        with torch.no_grad():
            return torch.cat([dense_logits(network, part) for part in inputs]).sigmoid().numpy()

    rates, outputs = {}, {}
    sides = {"kg": lambda: probabilities(network, table, vectors, "cpu"), "dense": dense}
    for name, score in [*sides.items()] * 2:  # the first round warms both up
        started = time.perf_counter()
        outputs[name] = score()
        rates[name] = len(rows) / (time.perf_counter() - started)
    difference = float(np.abs(outputs["kg"] - outputs["dense"]).max())
    if difference > _TOLERANCE:
        raise ArithmeticError(f"The two networks differ by {difference}.")
    return {
        "path_cnn_vs_dense": rates["kg"] / rates["dense"],
        **{f"path_cnn_pairs_a_second_{name}": rate for name, rate in rates.items()},
        "path_cnn_largest_difference": difference,
        "path_cnn_paths_a_pair": float(table.sizes.mean()),
    }

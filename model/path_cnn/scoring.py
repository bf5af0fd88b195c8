"""Run the network over a table of paths, a part at a time."""

import numpy as np
import torch

from kg.core.snapshot import Floats
from kg.embed.vectors import Vectors
from kg.model.path_cnn.inputs import PathTable
from kg.model.path_cnn.network import PathNetwork

_PATHS_A_FORWARD_PASS = 20_000


def probabilities(network: PathNetwork, table: PathTable, vectors: Vectors, device: str) -> Floats:
    parts = 1 + len(table.slots) // _PATHS_A_FORWARD_PASS
    batches = np.array_split(np.arange(len(table.sizes)), parts)
    with torch.no_grad():
        logits = [network(table.batch(pairs, vectors, device)) for pairs in batches]
    return torch.cat(logits).sigmoid().cpu().numpy()

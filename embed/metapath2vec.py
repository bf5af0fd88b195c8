"""PyG's MetaPath2Vec, with both metapaths in one table and dead ends masked."""

import warnings
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import softplus

from cypher.progress import progress
from cypher.snapshot import Ints, Snapshot
from embed.settings import METAPATHS, EmbedSettings
from embed.vectors import Embeddings
from embed.walks import NOWHERE, WalkSampler, edges_by_kind, without_seed_facts

# Importing PyG makes torch warn about TorchScript, which nothing here uses.
with warnings.catch_warnings(action="ignore", category=FutureWarning):
    from torch_geometric.nn import MetaPath2Vec

_TOKENS_A_BATCH = 4096
_FEWEST_STEPS = 300
_BATCHES_A_DRAW = 32
_SHARED_NEGATIVES = 32


class MaskedMetaPath2Vec(MetaPath2Vec):  # type: ignore[misc]
    """The stock model trains its dummy row, which pulls all stranded nodes to one place."""

    def __init__(self, snapshot: Snapshot, settings: EmbedSettings) -> None:
        kinds = (snapshot.attributes, snapshot.entities, snapshot.types, snapshot.values)
        super().__init__(
            {
                (ends[0], "to", ends[1]): torch.from_numpy(np.stack(matrix.nonzero())).long()
                for ends, matrix in edges_by_kind(snapshot).items()
            },
            embedding_dim=settings.dimensions,
            # One cycle through both metapaths gives every kind of node its rows in the table.
            metapath=[(a, "to", b) for path in METAPATHS for a, b in pairwise(path)],
            walk_length=settings.walk_length,
            context_size=min(settings.window, settings.walk_length) + 1,
            num_negative_samples=settings.negatives,
            num_nodes_dict=dict(zip("AETV", map(len, kinds), strict=True)),
            sparse=True,
        )
        torch.nn.init.normal_(self.embedding.weight, std=0.1 / settings.dimensions**0.5)
        self.context = torch.nn.Embedding(self.dummy_idx + 1, settings.dimensions, sparse=True)
        torch.nn.init.zeros_(self.context.weight)
        distance = torch.arange(settings.walk_length + 1)
        distance = (distance[:, None] - distance).abs()
        self.register_buffer("band", ((distance > 0) & (distance <= settings.window)).float())

    def loss(self, pos_rw: Tensor, neg_rw: Tensor) -> Tensor:
        """Skip-gram on whole walks. All the pairs of a walk come from one product of matrices,
        and share the negatives `neg_rw`."""
        real = (pos_rw != self.dummy_idx).float()
        pairs = self.band * real[:, :, None] * real[:, None, :]
        centres = self.embedding(pos_rw)
        near = softplus(-centres @ self.context(pos_rw).transpose(1, 2))
        far = softplus(centres @ self.context(neg_rw).T).mean(dim=2)
        total = (near * pairs).sum() + self.num_negative_samples * (far * pairs.sum(dim=2)).sum()
        return torch.as_tensor(total / pairs.sum().clamp(min=1))


def train_embeddings(
    snapshot: Snapshot, sampler: WalkSampler, settings: EmbedSettings, *, seed: int, device: str
) -> Embeddings:
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    model = MaskedMetaPath2Vec(snapshot, settings).to(device)
    optimiser = torch.optim.SparseAdam(list(model.parameters()), lr=settings.embed_rate)
    starts = np.flatnonzero(snapshot.facts.sum(axis=1))
    starts = random.permutation(np.repeat(starts, settings.walks_for(len(starts))))
    most = _TOKENS_A_BATCH // (len(METAPATHS) * (settings.walk_length + 1))
    size = max(1, min(most, len(starts) // _FEWEST_STEPS))
    steps = -(-len(starts) // size)
    visited = np.zeros(model.dummy_idx, dtype=bool)
    batches = _batches(snapshot, sampler, starts, size, settings.walk_length)
    for step, walks in enumerate(progress(batches, "Embedding", total=steps)):
        walks = walks[(walks != NOWHERE).sum(axis=1) > 1]
        if not len(walks):
            continue
        tokens = walks[walks != NOWHERE]
        visited[tokens] = True
        negatives = torch.from_numpy(random.choice(tokens, _SHARED_NEGATIVES))
        masked = torch.from_numpy(np.where(walks == NOWHERE, model.dummy_idx, walks))
        optimiser.param_groups[0]["lr"] = settings.embed_rate * (1 - step / steps)
        optimiser.zero_grad()
        model.loss(masked.to(device), negatives.to(device)).backward()
        optimiser.step()
    vectors = model.embedding.weight.detach().cpu().numpy()[:-1]
    ids = [snapshot.nodes.ids[node] for node in np.flatnonzero(visited)]
    return Embeddings(ids=ids, vectors=vectors[visited])


def _batches(
    snapshot: Snapshot, sampler: WalkSampler, starts: Ints, size: int, steps: int
) -> Iterator[Ints]:
    for first in range(0, len(starts), size * _BATCHES_A_DRAW):
        chunk = starts[first : first + size * _BATCHES_A_DRAW]
        drawn = [without_seed_facts(sampler(m, chunk, steps), m, snapshot) for m in METAPATHS]
        for row in range(0, len(chunk), size):
            yield np.concatenate([walks[row : row + size] for walks in drawn])

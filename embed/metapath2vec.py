"""PyG's MetaPath2Vec, with both metapaths in one table, dead ends masked and a faster step."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, softplus

from kg.core.progress import progress
from kg.core.snapshot import Ints, Snapshot
from kg.core.texts import Texts
from kg.embed.settings import METAPATHS, EmbedSettings
from kg.embed.vectors import Embeddings
from kg.embed.walks import NOWHERE, WalkSampler, without_seed_facts

# Importing PyG makes torch warn about TorchScript, which nothing here uses.
with warnings.catch_warnings(action="ignore", category=FutureWarning):
    from torch_geometric.data import HeteroData as HeteroData
    from torch_geometric.nn import MetaPath2Vec

_TOKENS_A_BATCH = 8192
_FEWEST_STEPS = 150
_BATCHES_A_DRAW = 32
_SHARED_NEGATIVES = 32
_FIRST_SQUARES = 0.1
# A walk's pairs come from one product of its vectors with themselves, so a long one is cut up.
_LONGEST_PIECE = 48


class MaskedMetaPath2Vec(MetaPath2Vec):  # type: ignore[misc]
    """The stock model trains its dummy row, which pulls all stranded nodes to one place."""

    def __init__(self, nodes: dict[str, int], settings: EmbedSettings) -> None:
        """`nodes` has the number of each kind: A, E, T and V."""
        # One cycle through both metapaths gives every kind of node its rows in the table.
        metapath = [(a, "to", b) for path in METAPATHS for a, b in pairwise(path)]
        super().__init__(
            # The walks come from a sampler, so the model need not hold the edges a second time.
            dict.fromkeys(metapath, torch.zeros(2, 0, dtype=torch.long)),
            embedding_dim=settings.dimensions,
            metapath=metapath,
            walk_length=settings.walk_length,
            context_size=min(settings.window, settings.walk_length) + 1,
            num_negative_samples=settings.negatives,
            num_nodes_dict=nodes,
            sparse=True,
        )
        torch.nn.init.normal_(self.embedding.weight, std=0.1 / settings.dimensions**0.5)
        self.context = torch.nn.Embedding.from_pretrained(
            torch.zeros_like(self.embedding.weight), freeze=False, sparse=True
        )
        distance = torch.arange(min(settings.walk_length + 1, _LONGEST_PIECE))
        distance = (distance[:, None] - distance).abs()
        # Nearer pairs weigh more, as they do on average under word2vec's random windows.
        nearness = (1 - (distance - 1) / settings.window).clamp(min=0)
        self.register_buffer("band", nearness * (distance > 0))
        # Adagrad's sums: one number a row, where Adam would keep two tables.
        self.register_buffer("squares", torch.full((2, self.dummy_idx + 1), _FIRST_SQUARES))

    def _pairs(self, walks: Tensor) -> Tensor:
        real = (walks != self.dummy_idx).float()
        return torch.as_tensor(self.band * real[:, :, None] * real[:, None, :])

    def loss(self, pos_rw: Tensor, neg_rw: Tensor) -> Tensor:
        """Skip-gram on whole walks, whose pairs share the negatives `neg_rw`."""
        pairs, centres = self._pairs(pos_rw), self.embedding(pos_rw)
        near = softplus(-centres @ self.context(pos_rw).transpose(1, 2))
        far = softplus(centres @ self.context(neg_rw).T).mean(dim=2)
        total = (near * pairs).sum() + self.num_negative_samples * (far * pairs.sum(dim=2)).sum()
        return torch.as_tensor(total)

    @torch.no_grad()
    def gradients(self, walks: Tensor, negatives: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The nodes that occur, and the gradient of `loss` for their rows of each table.

        It is written out, because autograd and merging its sparse gradients take most of a step.
        """
        tokens, count = walks.flatten(), walks.numel()
        used = torch.cat([tokens, negatives])
        pairs, contexts = self._pairs(walks), self.context.weight.index_select(0, used)
        centres = self.embedding.weight.index_select(0, tokens)
        by_walk = centres.view(*walks.shape, -1)
        around, noise = contexts[:count].view_as(by_walk), contexts[count:]
        near = torch.bmm(by_walk, around.transpose(1, 2)).sigmoid_().sub_(1).mul_(pairs)
        weight = pairs.sum(dim=2).view(-1, 1) * (self.num_negative_samples / len(negatives))
        far = (centres @ noise.T).sigmoid_().mul_(weight)
        for_centres = torch.empty_like(contexts)
        torch.bmm(near, around, out=for_centres[:count].view_as(by_walk))
        for_centres[:count].addmm_(far, noise)
        for_centres[count:] = 0
        torch.bmm(near.transpose(1, 2), by_walk, out=around)
        torch.mm(far.T, centres, out=noise)
        ranked, order = used.int().sort()
        nodes, uses = ranked.unique_consecutive(return_counts=True)
        firsts = uses.cumsum(0) - uses
        sums = [embedding_bag(order, rows, firsts, mode="sum") for rows in (for_centres, contexts)]
        return nodes.long(), sums[0], sums[1]

    @torch.no_grad()
    def step(self, walks: Tensor, negatives: Tensor, rate: float) -> None:
        nodes, *gradients = self.gradients(walks, negatives)
        tables = (self.embedding.weight, self.context.weight)
        for table, squares, gradient in zip(tables, self.squares, gradients, strict=True):
            lengths = torch.linalg.vector_norm(gradient, dim=1)
            sums = squares.index_select(0, nodes).addcmul_(lengths, lengths)
            squares.index_copy_(0, nodes, sums)
            rows = table.index_select(0, nodes).addcmul_(
                gradient, sums.rsqrt_()[:, None], value=-rate
            )
            table.index_copy_(0, nodes, rows)


def train_embeddings(
    snapshot: Snapshot, sampler: WalkSampler, settings: EmbedSettings, *, seed: int, device: str
) -> Embeddings:
    steps, batches = walk_batches(snapshot, sampler, settings, seed)
    return train_on_walks(snapshot, batches, steps, settings, seed=seed, device=device)


def walk_batches(
    snapshot: Snapshot, sampler: WalkSampler, settings: EmbedSettings, seed: int
) -> tuple[int, Iterator[Ints]]:
    """How many batches of walks there are, and the batches."""
    starts = np.flatnonzero(snapshot.facts.sum(axis=1))
    walks, count = settings.walks_for(len(starts)), settings.starts_for(len(starts))
    starts = np.random.default_rng(seed).permutation(np.repeat(starts, walks))[: count * walks]
    most = _TOKENS_A_BATCH // (len(METAPATHS) * (settings.walk_length + 1))
    size = max(1, min(most, len(starts) // _FEWEST_STEPS))

    def batches() -> Iterator[Ints]:
        for first in range(0, len(starts), size * _BATCHES_A_DRAW):
            chunk = starts[first : first + size * _BATCHES_A_DRAW]
            drawn = [
                without_seed_facts(sampler(path, chunk, settings.walk_length), path, snapshot)
                for path in METAPATHS
            ]
            for row in range(0, len(chunk), size):
                yield np.concatenate([walks[row : row + size] for walks in drawn])

    return -(-len(starts) // size), batches()


def train_on_walks(
    snapshot: Snapshot,
    batches: Iterable[Ints],
    steps: int,
    settings: EmbedSettings,
    *,
    seed: int,
    device: str,
) -> Embeddings:
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    kept = _with_vectors(snapshot, settings)
    model = MaskedMetaPath2Vec({kind: len(own) for kind, own in kept.items()}, settings).to(device)
    nodes = np.concatenate([own + snapshot.offsets[kind] for kind, own in kept.items()])
    # The last place is for NOWHERE itself.
    rows = np.full(snapshot.offsets["V"] + len(snapshot.values) + 1, NOWHERE)
    rows[nodes] = np.arange(len(nodes))
    visits, piece = np.zeros(model.dummy_idx, dtype=np.int64), len(model.band)
    for step, walks in enumerate(progress(batches, "Embedding", total=steps)):
        if spare := -walks.shape[1] % piece:
            walks = np.pad(walks, ((0, 0), (0, spare)), constant_values=NOWHERE)
        walks = rows[walks].reshape(-1, piece)
        walks = walks[(walks != NOWHERE).sum(axis=1) > 1]
        if not len(walks):
            continue
        tokens = walks[walks != NOWHERE]
        np.add.at(visits, tokens, 1)
        # In proportion to frequency to the power 3/4, as in word2vec.
        weights = visits[tokens] ** -0.25
        negatives = torch.from_numpy(
            random.choice(tokens, _SHARED_NEGATIVES, p=weights / weights.sum())
        )
        masked = torch.from_numpy(np.where(walks == NOWHERE, model.dummy_idx, walks))
        model.step(
            masked.to(device), negatives.to(device), settings.embed_rate * (1 - step / steps)
        )
    # Each table has learned from one side of every pair, so their sum is better than either.
    vectors = model.embedding.weight.detach().add_(model.context.weight.detach()).cpu().numpy()[:-1]
    del model
    kinds = (snapshot.attributes, snapshot.entities, snapshot.types, snapshot.values)
    ids = Texts.join(kind.ids.take(own) for kind, own in zip(kinds, kept.values(), strict=True))
    return Embeddings(ids=ids.take(np.flatnonzero(visits)), vectors=vectors[visits > 0])


def _with_vectors(snapshot: Snapshot, settings: EmbedSettings) -> dict[str, Ints]:
    """Unless the walks were asked for, a value that occurs once gets no vector of its own. Nor do
    the entities, if they are too many for each to start a walk."""
    entities = np.flatnonzero(np.diff(snapshot.facts.indptr))
    return {
        "A": np.arange(len(snapshot.attributes)),
        "E": entities if settings.starts_for(len(entities)) == len(entities) else entities[:0],
        "T": np.arange(len(snapshot.types)),
        "V": np.flatnonzero(snapshot.holder_counts() >= (1 if settings.walks_per_node else 2)),
    }

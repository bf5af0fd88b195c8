"""The network: kernels slide along each path, and one dense layer joins all the paths."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

PATH_LENGTH = 8
KERNELS = (2, 4, 6)
FILTERS = 32
_FEATURES = len(KERNELS) * FILTERS


@dataclass(frozen=True)
class PathBatch:
    """The paths of some pairs. A slot with no path holds zero vectors."""

    pairs: int
    pair: Tensor  # for each path
    slot: Tensor
    nodes: Tensor  # rows of `vectors`
    counts: Tensor  # what the graph says of each path; all zero for the published ones
    vectors: Tensor


class PathNetwork(nn.Module):
    def __init__(self, *, dimensions: int, slots: int, counts: int) -> None:
        super().__init__()
        self.kernels = nn.ParameterList(
            torch.randn(width, dimensions, FILTERS) / (width * dimensions) ** 0.5
            for width in KERNELS
        )
        self.kernel_bias = nn.Parameter(torch.zeros(_FEATURES))
        self.from_counts = nn.Parameter(torch.randn(counts, _FEATURES) / counts**0.5)
        self.dense = nn.Parameter(torch.zeros(slots, _FEATURES))
        self.dense_bias = nn.Parameter(torch.zeros(()))

    def forward(self, batch: PathBatch) -> Tensor:
        """The logit of each pair."""
        # tanh rises, so taking the maximum first gives the same result for less work.
        peaks = torch.cat([_peaks(batch, kernel) for kernel in self.kernels], dim=1)
        features = peaks.addmm_(batch.counts, self.from_counts).add_(self.kernel_bias).tanh_()
        # What each slot gives with no path in it.
        empty = self.dense @ torch.tanh(self.kernel_bias)
        gains = (features * self.dense.index_select(0, batch.slot)).sum(dim=1) - empty[batch.slot]
        if_all_empty = empty.sum() + self.dense_bias
        return gains.new_zeros(batch.pairs).index_add(0, batch.pair, gains) + if_all_empty


def _peaks(batch: PathBatch, kernel: Tensor) -> Tensor:
    """Each filter's highest response along each path.

    A convolution is linear in each node's vector, so every node is projected once for each kernel
    position, and a window's response is a sum of look-ups.
    """
    width = len(kernel)
    projected = (batch.vectors @ kernel).flatten(0, 1)
    offsets = torch.arange(width, device=kernel.device) * len(batch.vectors)
    # Window by window, so that the maximum is over whole rows.
    windows = (batch.nodes.unfold(1, width, 1) + offsets).transpose(0, 1)
    responses = embedding_bag(windows.flatten(0, 1), projected, mode="sum")
    return responses.view(*windows.shape[:2], FILTERS).amax(dim=0)

"""Path-CNN as published: a dense convolution. It is the reference for the tests and the bench."""

import torch
from torch import Tensor
from torch.nn.functional import conv1d

from kg.model.path_cnn.network import PATH_LENGTH, PathBatch, PathNetwork


def dense_inputs(batch: PathBatch, slots: int) -> Tensor:
    """[pair, path, node, dimension], with zero vectors where there is no path."""
    inputs = torch.zeros(batch.pairs, slots, PATH_LENGTH, batch.vectors.shape[1])
    inputs[batch.pair, batch.slot] = batch.vectors[batch.nodes]
    return inputs


def dense_logits(network: PathNetwork, inputs: Tensor) -> Tensor:
    paths = inputs.flatten(0, 1).transpose(1, 2)
    biases = network.kernel_bias.chunk(len(network.kernels))
    features = [
        torch.tanh(conv1d(paths, kernel.permute(2, 1, 0), bias)).amax(dim=2)
        for kernel, bias in zip(network.kernels, biases, strict=True)
    ]
    joined = torch.cat(features, dim=1).reshape(len(inputs), -1)
    return joined @ network.dense.flatten() + network.dense_bias

"""BILOU tags, and the dynamic programmes over valid sequences of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor

from kg.core.snapshot import Bools, Floats, Ints
from kg.extract.ner.corpus import Sentence
from kg.extract.text import Span

BEGIN, INSIDE, LAST, UNIT = range(1, 5)


class Tags:
    """Tag 0 is O. Each type then has B, I, L and U."""

    def __init__(self, types: Sequence[str]) -> None:
        self.types = list(types)

    def __len__(self) -> int:
        return 1 + 4 * len(self.types)

    @cached_property
    def allowed(self) -> Bools:
        """Which tag may follow which. A sentence counts as having an O before and after it."""
        tags = np.arange(len(self))
        place, type_ = np.where(tags, (tags - 1) % 4 + 1, 0), (tags - 1) // 4
        unfinished, continues = np.isin(place, (BEGIN, INSIDE)), np.isin(place, (INSIDE, LAST))
        same = type_[:, None] == type_
        return np.where(unfinished[:, None], continues & same, ~continues)

    def of(self, sentence: Sentence) -> Ints:
        tags = np.zeros(len(sentence.tokens), dtype=np.int64)
        starts = [start for start, _ in sentence.tokens]
        for span in sentence.spans:
            first, end = np.searchsorted(starts, [span.start, span.end])
            base = 4 * self.types.index(span.type)
            tags[first:end] = base + INSIDE
            tags[first], tags[end - 1] = base + BEGIN, base + (LAST if end - first > 1 else UNIT)
        return tags

    def ranges(self, tags: Ints) -> Iterator[tuple[int, int, int]]:
        """Each entity's first token, the token after its last, and its type."""
        first = 0
        for position in np.flatnonzero(tags).tolist():
            type_, place = divmod(int(tags[position]) - 1, 4)
            first = position if place + 1 in (BEGIN, UNIT) else first
            if place + 1 in (LAST, UNIT):
                yield first, position + 1, type_

    def spans(self, sentence: Sentence, tags: Ints, certainty: Floats) -> list[Span]:
        tokens = sentence.tokens
        return [
            Span(tokens[a][0], tokens[b - 1][1], self.types[type_], float(certainty[a:b].min()))
            for a, b, type_ in self.ranges(tags)
        ]

    def best(self, scores: Floats, transitions: Floats | float = 0) -> tuple[Ints, Floats]:
        """The best valid sequence for one sentence, and the probability of each of its tags."""
        steps = np.where(self.allowed, transitions, -np.inf).astype(np.float64)
        tags = _viterbi(scores.astype(np.float64), steps)
        return tags, self.marginals(scores, transitions)[np.arange(len(tags)), tags]

    def marginals(self, scores: Floats, transitions: Floats | float) -> Floats:
        """The probability of each tag at each token of one sentence."""
        factors = np.exp(transitions, dtype=np.float64) * self.allowed
        return np.asarray(_forward_backward(scores, factors, np.zeros_like(factors))[1])

    def crf_loss(
        self, scores: Tensor, transitions: Tensor, gold: Tensor, lengths: Tensor
    ) -> Tensor:
        """The negative log-likelihood of the batch, summed."""
        loss: Tensor = _CrfLoss.apply(scores, transitions, gold, lengths, self.allowed)
        return loss


class _CrfLoss(torch.autograd.Function):
    """Its gradient is the expected counts less the true ones, which one pass gives. Autograd would
    take a dozen small operations for each position."""

    @staticmethod
    def forward(context: Any, *inputs: Any) -> Tensor:
        scores, transitions, gold, lengths = (tensor.detach().numpy() for tensor in inputs[:4])
        factors = np.exp(transitions.astype(np.float64)) * inputs[4]
        total, *gradients = _likelihood(scores, factors, gold, lengths)
        context.gradients = [torch.from_numpy(gradient).float() for gradient in gradients]
        return torch.tensor(total, dtype=torch.float32)

    @staticmethod
    def backward(context: Any, *outputs: Tensor) -> tuple[Tensor | None, ...]:
        return (*(gradient * outputs[0] for gradient in context.gradients), None, None, None)


@njit(cache=True)
def _likelihood(scores: Floats, factors: Floats, gold: Ints, lengths: Ints) -> Any:
    total, for_scores, for_steps = 0.0, np.zeros_like(scores), np.zeros_like(factors)
    for row, length in enumerate(lengths):
        log_sum, marginals = _forward_backward(scores[row, :length], factors, for_steps)
        for_scores[row, :length] = marginals
        total, previous = total + log_sum, 0
        for position in range(length + 1):
            tag = gold[row, position] if position < length else 0
            total -= np.log(factors[previous, tag])
            for_steps[previous, tag] -= 1
            if position < length:
                total -= scores[row, position, tag]
                for_scores[row, position, tag] -= 1
            previous = tag
    return total, for_scores, for_steps


@njit(cache=True, fastmath=True)
def _forward_backward(scores: Floats, factors: Floats, expected_steps: Floats) -> Any:
    """The log of the sum over sequences, and each tag's probability. Adds to `expected_steps`."""
    length, count = scores.shape
    # Rows 0 and length + 1 are the O before and after the sentence.
    weights, ahead = np.zeros((length + 2, count)), np.zeros((length + 2, count))
    weights[-1, 0] = ahead[0, 0] = 1
    log_sum = 0.0
    for position in range(length):
        peak = scores[position].max()
        log_sum += peak
        for tag in range(count):
            weights[position + 1, tag] = np.exp(max(scores[position, tag] - peak, -60.0))
    for position in range(1, length + 2):
        for previous in range(count):
            for tag in range(count):
                ahead[position, tag] += ahead[position - 1, previous] * factors[previous, tag]
        ahead[position] *= weights[position]
        scale = ahead[position].sum()
        ahead[position] /= scale
        weights[position] /= scale
        log_sum += np.log(scale)
    behind = np.ones(count)
    for position in range(length, -1, -1):
        onward = behind * weights[position + 1]
        for previous in range(count):
            total, share = 0.0, ahead[position, previous]
            for tag in range(count):
                step = factors[previous, tag] * onward[tag]
                expected_steps[previous, tag] += share * step
                total += step
            behind[previous] = total
        ahead[position] *= behind
    return log_sum, ahead[1:-1]


@njit(cache=True)
def _viterbi(scores: Floats, steps: Floats) -> Ints:
    length, count = scores.shape
    best, came_from = steps[0] + scores[0], np.zeros((length, count), np.int64)
    for position in range(1, length):
        further = np.full(count, -np.inf)
        for previous in range(count):
            for tag in range(count):
                if best[previous] + steps[previous, tag] > further[tag]:
                    further[tag] = best[previous] + steps[previous, tag]
                    came_from[position, tag] = previous
        best = further + scores[position]
    tags = np.full(length, np.argmax(best + steps[:, 0]))
    for position in range(length - 1, 0, -1):
        tags[position - 1] = came_from[position, tags[position]]
    return tags

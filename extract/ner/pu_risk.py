"""Learning from positive and unlabelled tokens: the risk, and the prior that it needs."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from torch import Tensor
from torch.nn.functional import softplus

from kg.core.snapshot import Floats, Ints

_FOLDS = 3
_MOST_TOKENS = 6000
# Known terms are easier than the rest, so the threshold is one that nearly all of them clear.
_KNOWN_ABOVE_THRESHOLD = 0.9
_PENALTY = 0.003
_LARGEST_PRIOR = 0.6


def pu_risk(logits: Tensor, positive: Tensor, prior: float, weights: Tensor) -> Tensor:
    """`E_all[l(f,0)] + prior * E_positive[l(f,1) - l(f,0)]`, with the logistic loss.

    The part that stands for the negatives cannot truly be below zero. Where it is, the network has
    begun to learn the labelled tokens by heart, and the step goes back (Kiryo et al., 2017).
    """
    shares = weights[positive] / weights[positive].sum().clamp(min=1e-9)
    known = logits[positive]
    negatives = softplus(logits).mean() - prior * softplus(known) @ shares
    return prior * softplus(-known) @ shares + negatives.abs()


def estimate_prior(positives: Floats, terms: Ints, everything: Floats) -> float:
    """The share of `everything` that is like the `positives`. `terms` says whose token each is.

    A linear classifier learns some of the terms. If a share q of the other terms' tokens clears a
    threshold, and a share u of all tokens does, then at most u / q of all tokens are entities.
    """
    random, estimates = np.random.default_rng(0), []
    scale = np.median(everything.std(axis=0)) + 1e-3
    seen, unseen = np.array_split(everything / scale, 2)
    for fold in range(_FOLDS):
        own = terms % _FOLDS == fold
        if own.all() or not own.any():
            continue
        known = random.permutation(positives[~own])[:_MOST_TOKENS] / scale
        rows = np.vstack([known, seen])
        classifier = LogisticRegression(C=_PENALTY, class_weight="balanced", max_iter=40, tol=1e-2)
        classifier.fit(rows, np.arange(len(rows)) < len(known))
        threshold = np.quantile(
            classifier.decision_function(positives[own] / scale), 1 - _KNOWN_ABOVE_THRESHOLD
        )
        estimates.append(
            (classifier.decision_function(unseen) > threshold).mean() / _KNOWN_ABOVE_THRESHOLD
        )
    return float(min(np.median(estimates or [0]), _LARGEST_PRIOR))

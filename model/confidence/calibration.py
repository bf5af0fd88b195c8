"""Turn a model's scores into probabilities, without changing their order."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit, log_softmax, logit

from kg.core.snapshot import Bools, Floats, Ints

_MOST_KNOTS = 6
_POSITIVES_A_KNOT = 100
_STEP = 0.002  # of log-odds
_LEAST_SLOPE = 0.02
_INVERSE_TEMPERATURES = (0.3, 4)


def log_odds(scores: Floats) -> Floats:
    return np.asarray(logit(np.clip(scores.astype(np.float64), 1e-7, 1 - 1e-7)))


def fit_inverse_temperature(logits: Floats, truth: Ints) -> float:
    """For a choice among classes: the inverse temperature under which the truth is likeliest."""

    def loss(scale: float) -> float:
        likelihood = log_softmax(scale * logits, axis=1)[np.arange(len(truth)), truth].sum()
        return float(np.log(scale) ** 2 - likelihood)

    return (
        float(minimize_scalar(loss, bounds=_INVERSE_TEMPERATURES, method="bounded").x)
        if len(truth)
        else 1.0
    )


def _stretches(scores: Floats, knots: list[float]) -> Floats:
    """How far each score's log-odds reach into each stretch between knots."""
    edges = np.array([-np.inf, *knots, np.inf])
    return np.clip(log_odds(scores)[:, None], edges[:-1], edges[1:])


@dataclass(frozen=True)
class Calibration:
    """Logistic regression on a rising, piecewise linear function of the score's log-odds.

    Isotonic regression would tie many scores, and call the top few certain.
    """

    knots: list[float]
    slopes: list[float]
    bias: float

    @classmethod
    def fit(cls, scores: Floats, truth: Bools) -> "Calibration":
        right, wrong = int(truth.sum()), int((~truth).sum())
        count = min(_MOST_KNOTS, right // _POSITIVES_A_KNOT)
        levels = np.linspace(0, 1, count + 2)[1:-1]
        knots = np.unique(np.quantile(log_odds(scores[truth]), levels)).tolist() if count else []
        # Millions of pairs come to a few thousand distinct scores, each with its count.
        steps = np.round(log_odds(scores) / _STEP).astype(np.int64) * 2 + truth
        steps, counts = np.unique(steps, return_counts=True)
        truth, stretches = steps % 2 == 1, _stretches(expit(steps // 2 * _STEP), knots)
        centre = counts @ stretches / max(len(scores), 1)
        stretches -= centre
        # Platt's targets: a few examples that are all right do not make a certainty.
        targets = np.where(truth, (right + 1) / (right + 2), 1 / (wrong + 2))

        def loss(parameters: Floats) -> tuple[float, Floats]:
            bias, slopes = parameters[0], parameters[1:]
            logits = stretches @ slopes + bias
            error, bends = counts * (expit(logits) - targets), np.diff(slopes)
            straightening = np.diff(bends, prepend=0, append=0)
            total = counts @ (np.logaddexp(0, logits) - targets * logits) + bends @ bends / 2
            return float(total), np.append(error.sum(), error @ stretches - straightening)

        bounds = [(None, None)] + [(_LEAST_SLOPE, None)] * len(centre)
        start = np.append(logit((right + 1) / (len(scores) + 2)), np.ones(len(centre)))
        bias, *slopes = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x.tolist()
        return cls(knots, slopes, float(bias - centre @ slopes))

    def least_score(self, confidence: float) -> float:
        """No score below this reaches `confidence`."""
        scores = expit(np.arange(-17, 17, 0.25))
        return float(scores[self(scores) < confidence].max(initial=0))

    def __call__(self, scores: Floats) -> Floats:
        logits = _stretches(scores.ravel(), self.knots) @ self.slopes + self.bias
        return np.asarray(expit(logits)).reshape(scores.shape)

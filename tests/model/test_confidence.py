from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from kg.model.confidence.calibration import Calibration
from kg.model.confidence.policy import Evidence, accept, without_implied
from kg.model.data.labels import Labels
from kg.model.data.pairs import Pairs
from kg.model.evaluation.intervals import wilson
from kg.model.evaluation.metrics import average_precision, calibration_error, tied_ranks
from tests.encyclopedia import snapshot_of


def two_types_and_untyped_pages(count):
    typed = [{"title": f"t{n}", "types": ["ab"[n % 2]]} for n in range(10)]
    return Labels.of(snapshot_of([{"title": f"u{n}"} for n in range(count)] + typed))


UNTYPED = two_types_and_untyped_pages(3000)


def evidence_of(confidences, truth):
    order = np.argsort(-confidences)
    return Evidence(confidences[order], truth[order], np.ones(len(truth), int))


def accepted(confidences, evidence, precision):
    pairs = Pairs(np.arange(len(confidences)), np.zeros(len(confidences), int), confidences)
    return accept(pairs, UNTYPED, evidence, precision)


@settings(max_examples=20)
@given(st.integers(0, 1000), st.floats(0.3, 3))
def test_calibration_undoes_a_distortion_and_keeps_the_order(seed, power):
    random = np.random.default_rng(seed)
    chances = np.sort(random.random(20_000))
    truth, fresh = random.random((2, len(chances))) < chances

    calibrated = Calibration.fit(chances**power, truth)(chances**power)

    assert calibration_error(calibrated, fresh) < 0.03
    assert (np.diff(calibrated) >= 0).all()


@settings(max_examples=30)
@given(st.integers(0, 1000), st.floats(0.6, 0.95), st.floats(0.9, 1))
def test_accepted_pairs_keep_the_precision_even_if_the_model_overrates_them(
    seed, precision, honesty
):
    random = np.random.default_rng(seed)
    held_out, confidences = random.random(20_000), random.random(3000)
    evidence = evidence_of(held_out, random.random(len(held_out)) < held_out * honesty)

    chosen = accepted(confidences, evidence, precision)

    if chosen.any():
        assert (confidences[chosen] * honesty).mean() >= precision - 0.03
        assert confidences[chosen].min() >= confidences[~chosen].max()
    assert chosen.any() or honesty < precision + 0.03


def test_a_few_lucky_examples_promise_nothing():
    assert not accepted(
        np.full(100, 0.99), evidence_of(np.full(3, 0.99), np.ones(3, bool)), 0.9
    ).any()
    assert accepted(
        np.full(100, 0.99), evidence_of(np.full(99, 0.99), np.ones(99, bool)), 0.9
    ).all()


def test_a_supertype_is_left_to_the_hierarchy():
    pages = [{"title": "untyped"}, {"title": "typed", "types": ["war film"]}]
    labels = Labels.of(snapshot_of(pages, subtypes=[("war film", "film")]))

    kept = without_implied(Pairs(np.array([0, 0]), np.array([0, 1]), np.ones(2)), labels)

    assert kept.types.tolist() == [1]


def test_a_page_known_only_as_a_film_is_no_negative_for_its_subtypes():
    names = ["film", "novel", "sad film", "war film"]
    pages = [{"title": f"{name}{n}", "types": [name]} for n in range(3) for name in names]
    labels = Labels.of(snapshot_of(pages, subtypes=[("war film", "film"), ("sad film", "film")]))

    _, known = labels.targets(np.array([0, 3]))

    assert known.tolist() == [[1, 1, 0, 0], [0, 1, 1, 1]]


@given(st.integers(0, 12), st.integers(0, 4))
def test_tied_ranks_are_the_mean_over_every_order(ahead, tied):
    ranks = np.array([ahead + order.index(0) + 1 for order in permutations(range(tied + 1))])

    figures = tied_ranks(np.array([ahead]), np.array([tied]))

    assert figures["mrr"] == pytest.approx((1 / ranks).mean())
    assert figures["hits_at_3"] == pytest.approx((ranks <= 3).mean())


def test_average_precision_counts_true_pairs_that_got_no_score():
    assert average_precision(
        np.array([0.9, 0.8, 0.7]), np.array([1, 0, 1]) > 0, 4
    ) == pytest.approx((1 + 2 / 3) / 4)


@given(st.integers(0, 300), st.integers(1, 300))
def test_wilson_agrees_with_scipy(right, wrong):
    expected = binomtest(right, right + wrong).proportion_ci(method="wilson")

    assert wilson(right, right + wrong) == pytest.approx(tuple(expected), abs=1e-4)

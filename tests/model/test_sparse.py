import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.metrics import average_precision_score

from kg.core import ids
from kg.core.arrays import from_arrays, to_arrays
from kg.core.texts import Texts
from kg.model.data.sparse import (
    largest_of_product,
    largest_of_rows,
    ordered,
    product_at,
    row_products,
    values_at,
)
from kg.model.evaluation.metrics import average_precision

seeds = st.integers(0, 10_000)


def matrices(seed):
    random = np.random.default_rng(seed)
    return (random.integers(1, 4, (2, 9, 9)) * (random.random((2, 9, 9)) < random.random())).astype(
        "f4"
    )


@given(seeds)
def test_chosen_entries_equal_those_of_the_dense_product(seed):
    left, right = matrices(seed)
    rows, columns = np.indices(left.shape).reshape(2, -1)

    assert (
        product_at(csr_array(left), ordered(right), rows, columns) == (left @ right).ravel()
    ).all()
    assert (values_at(ordered(left), rows, columns) == left.ravel()).all()
    found = row_products(csr_array(left), csr_array(right), csr_array(left))
    assert (found == (left @ right.T)[left > 0]).all()


@given(seeds, st.integers(1, 10))
def test_only_the_largest_of_each_row_stay(seed, count):
    left, right = matrices(seed)
    for found, whole in [
        (largest_of_rows(left, count), left),
        (largest_of_product(csr_array(left), csr_array(right), count), left @ right),
    ]:
        kept = found.toarray()
        assert (np.sort(kept)[:, -count:] == np.sort(whole)[:, -count:]).all()
        assert ((kept == whole) | (kept == 0)).all()
        assert np.diff(found.indptr).max() <= count


@given(st.lists(st.text()), st.lists(st.text(max_size=1)))
def test_texts_behave_as_their_list_and_survive_saving(items, others):
    texts = from_arrays(to_arrays({"t": pickle.loads(pickle.dumps(Texts.of(items)))}))["t"]

    assert list(texts) == texts[:] == items
    assert list(Texts.join([texts, others])) == items + others
    distinct = list(dict.fromkeys(items))
    assert list(texts.distinct()[0]) == distinct
    for wanted in (others, others[:1] + items[:1]):
        expected = [distinct.index(text) if text in distinct else -1 for text in wanted]
        assert Texts.of(distinct).find(wanted).tolist() == expected


@given(st.text())
def test_a_values_id_is_its_digest(text):
    assert ids.value_id("0a", text) == "0a" + ids.digest("0a", text, size=8)


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans())))
def test_average_precision_agrees_with_scikit_learn_on_ties(pairs):
    scores, truth = map(np.array, zip(*pairs, (3, True), strict=True))

    assert average_precision(scores, truth, truth.sum()) == pytest.approx(
        average_precision_score(truth, scores)
    )

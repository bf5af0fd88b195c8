import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge

from kg.model.data.vocabulary import unit_rows
from kg.model.stacked.ridge import fit_ridge


@settings(max_examples=30)
@given(st.integers(0, 10_000), st.integers(1, 4), st.sampled_from([0.5, 0.99, 1]))
def test_ridge_agrees_with_scikit_learn_even_where_pages_are_all_alike(seed, features, density):
    random = np.random.default_rng(seed)
    rows = unit_rows(csr_array(random.random((800, features)) < density, dtype=np.float32))
    targets, known = (random.random((2, 800, 100)) < [[[0.3]], [[0.99]]]).astype(np.float32)

    fitted = fit_ridge(rows, targets, known, penalty=1.5)

    found = rows @ (rows.T @ fitted["dual"]) + fitted["bias"]
    assert (np.abs(found) < 1.5).all()
    for column, answered in enumerate(known.T[:3] > 0):
        reference = Ridge(alpha=1.5).fit(rows[answered].toarray(), targets[answered, column])
        assert found[:, column] == pytest.approx(reference.predict(rows.toarray()), abs=0.01)

"""Signals from paths that reach a type through other, typed entities."""

import numpy as np
from scipy.sparse import csr_array

from cypher.snapshot import Floats, Ints
from model.features import Pages
from model.labels import Labels
from model.rates import SMOOTHING, TypeRates

_NEIGHBOURS = 30


class SharedValues:
    """e-v-e2-t: of the pages with one of this page's values, how many have the type?"""

    def __init__(self, facts: csr_array, labels: Labels) -> None:
        self._facts = facts
        self._rates = TypeRates(facts, labels)

    def signals(self, entities: Ints) -> dict[str, Floats]:
        facts = self._facts[entities]
        values = np.unique(facts.indices)
        values = values[self._rates.holders[values] > 0]
        facts = csr_array(facts[:, values])
        rate, members, answers = self._rates.of_all_types(values)
        lift = np.log(rate / self._rates.prior)
        count = np.maximum(facts.sum(axis=1), 1)[:, None]
        rarity = 1 / np.sqrt(answers + SMOOTHING)
        return {
            "value_rate_max": _row_maxima(facts, rate),
            "value_rate_mean": facts @ rate / count,
            "value_rate_rare": facts @ (rate * rarity) / np.maximum(facts @ rarity, 1e-9),
            "value_lift_sum": facts @ lift,
            "value_lift_min": -_row_maxima(facts, -lift),
            "value_paths": facts @ (members > 0).astype(np.float32) / count,
            "values_shared": facts.sum(axis=1)[:, None],
        }


def _row_maxima(members: csr_array, table: Floats) -> Floats:
    maxima = np.zeros((members.shape[0], table.shape[1]), dtype=np.float32)
    for row in np.flatnonzero(np.diff(members.indptr)):
        maxima[row] = table[members.indices[members.indptr[row] : members.indptr[row + 1]]].max(0)
    return maxima


def linked_types(pages: Pages, labels: Labels, entities: Ints) -> dict[str, Floats]:
    """e-v-REFERS_TO-e2-t, in both directions."""
    links, signals = pages.links, {"degree": np.log1p(pages.degrees[entities])[:, None]}
    for name, edges in (("links_to", links[entities]), ("linked_from", links[:, entities].T)):
        typed = (edges @ labels.typed.astype(np.float32))[:, None]
        signals[name] = (edges @ labels.positive).toarray() / (typed + 1)
        signals[f"{name}_typed"] = typed
    return signals


def nearest_types(similarity: Floats, members: csr_array, prior: Floats) -> dict[str, Floats]:
    """The votes of the typed pages most like each page. `members` has a row for each of those."""
    count = min(_NEIGHBOURS, similarity.shape[1])
    nearest = np.argpartition(-similarity, count - 1, axis=1)[:, :count]
    closeness = np.take_along_axis(similarity, nearest, axis=1)
    best = closeness.max(axis=1, keepdims=True)
    indptr = np.arange(len(similarity) + 1) * count
    signals = {"nearest_similarity": best}
    for name, power in (("neighbour_vote", 2), ("nearest_vote", 10)):
        weights = (closeness / np.maximum(best, 1e-9)) ** power
        votes = csr_array((weights.ravel(), nearest.ravel(), indptr), shape=similarity.shape)
        total = weights.sum(axis=1, keepdims=True)
        signals[name] = ((votes @ members).toarray() + 0.1 * prior) / (total + 0.1)
    return signals

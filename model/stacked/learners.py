"""The first level: models that learn types from the rows of typed pages."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.special import expit
from sklearn.preprocessing import normalize

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.model.data.labels import Labels
from kg.model.data.nearest import nearest_types
from kg.model.data.sparse import ordered, rows_at
from kg.model.stacked.mlp import Regime, Targets, fit_mlp, mlp_logits
from kg.model.stacked.ridge import fit_ridge
from kg.model.stacked.views import JOINED, WITH_RIDGES, Rows

# A ridge costs as much for a rare type as for a common one, so only the commonest get one.
_RIDGE_TARGETS, _RIDGES = 1_000_000, (16, 128)
# A type with less of a page's belief says nothing of its companions.
_LEAST_COMPANION = 1e-3
# Text repeats itself, so it bears more dropout than facts do, and is learned sooner.
_REGIMES = {
    "all": Regime(epochs=8, features_kept=0.7, most_pages_seen=72_000),
    "graph": Regime(epochs=12, features_kept=0.9, most_pages_seen=100_000),
}


def types_with_ridges(labels: Labels, pages: int) -> Ints:
    count = np.clip(_RIDGE_TARGETS // pages, *_RIDGES)
    return np.sort(np.argsort(-labels.prior, kind="stable")[:count])


class Learners:
    def __init__(self, learned: State) -> None:
        self.rows: csr_array = learned["rows"]
        self.members: csr_array = learned["members"]
        self._learned = learned

    @classmethod
    def fit(
        cls, rows: Rows, entities: Ints, shortlists: Ints, labels: Labels, common: Ints, seed: int
    ) -> "Learners":
        """`common` are the types that get ridges."""
        targets = labels.of_types(common).targets(entities)
        ridges = {
            view: fit_ridge(rows[view], *targets) | {"rows": rows[view]}
            for view in WITH_RIDGES
            if view in rows
        }
        pairs = np.repeat(entities, shortlists.shape[1]), shortlists.ravel()
        truth, known = (
            ask(*pairs).reshape(shortlists.shape).astype(np.float32)
            for ask in (labels.truth, labels.known)
        )
        listed = Targets(shortlists, truth, known)
        # The odds start where they are on shortlists, which for a rare type is far above its prior.
        times, hits = (np.bincount(pairs[1], w.ravel(), len(labels.prior)) for w in (known, truth))
        rates = (hits + labels.prior) / (times + 1)
        mlps = {view: fit_mlp(rows[view], listed, rates, _REGIMES[view], seed) for view in JOINED}
        members = labels.positive[entities]
        learned = {
            "mlps": mlps,
            "common": common,
            "ridges": ridges,
            "rows": rows["all"],
            "members": members,
            "prior": labels.prior,
        }
        if "embeddings" in rows:
            centred = rows["embeddings"] - rows["embeddings"].mean(axis=0)
            learned["centroids"] = normalize(members.T @ centred)
        return cls(learned)

    @cached_property
    def _weights(self) -> dict[str, Floats]:
        return {view: r["rows"].T @ r["dual"] for view, r in self._learned["ridges"].items()}

    @cached_property
    def _ridge_of_type(self) -> Ints:
        columns = np.full(len(self._learned["prior"]), -1)
        columns[self._learned["common"]] = np.arange(len(self._learned["common"]))
        return columns

    @cached_property
    def _companions(self) -> tuple[csr_array, Floats]:
        """Row t: how often the members of t have each other type, and the prior's weight."""
        together = csr_array(self.members.T @ self.members)
        share = 1 / (together.diagonal() + 1)
        return ordered(diags_array(share) @ (together - diags_array(together.diagonal()))), share

    def signals(self, rows: Rows, similarity: csr_array, types: Ints) -> dict[str, Floats]:
        """Each has a row for each page, and a column for each of its `types`."""
        learned, prior = self._learned, self._learned["prior"][types]
        signals = {
            f"mlp_{view}": mlp_logits(weights, rows[view], types)
            for view, weights in learned["mlps"].items()
        }
        columns = self._ridge_of_type[types]
        signals["has_ridge"] = (columns >= 0).astype(np.float32)
        for view, weights in self._weights.items():
            scores = rows[view] @ weights + learned["ridges"][view]["bias"]
            signals[f"ridge_{view}"] = np.take_along_axis(scores, columns, axis=1) * (columns >= 0)
        if "centroids" in learned:
            centroids = learned["centroids"][types]
            signals["centroid_similarity"] = np.einsum("pd,ptd->pt", rows["embeddings"], centroids)
        signals |= nearest_types(similarity, self.members, learned["prior"], types)
        belief = np.mean([expit(signals[f"mlp_{view}"]) for view in JOINED], axis=0)
        companions = self._companions_of(belief, types)
        return signals | {
            "belief": belief,
            "belief_gap": belief - belief.max(axis=1, keepdims=True),
            "belief_rank": np.log1p((-belief).argsort(axis=1).argsort(axis=1)),
            "belief_max": belief.max(axis=1, keepdims=True),
            "belief_sum": belief.sum(axis=1, keepdims=True),
            "companions": companions,
            "companions_lift": np.log((companions + 1e-3) / (prior + 1e-3)),
            "prior": np.log(prior),
        }

    def _companions_of(self, belief: Floats, types: Ints) -> Floats:
        (rates, share), prior = self._companions, self._learned["prior"]
        weights = belief**2 / np.maximum((belief**2).sum(axis=1, keepdims=True), 1e-9)
        starts = np.arange(len(types) + 1) * types.shape[1]
        believed = csr_array((weights.ravel(), types.flatten(), starts), (len(types), len(prior)))
        believed.data[believed.data < _LEAST_COMPANION] = 0
        believed.eliminate_zeros()
        found = rows_at(believed @ rates, types)
        return np.asarray(found + (believed @ share)[:, None] * prior[types])

    def state(self) -> State:
        return self._learned

"""The first level: models that learn types from the rows of typed pages."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.special import expit

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.model.data.labels import Labels
from kg.model.data.nearest import nearest_types
from kg.model.data.sparse import ordered, rows_at
from kg.model.stacked.mlp import Regime, Targets, fit_mlp, mlp_logits
from kg.model.stacked.ridge import fit_ridge
from kg.model.stacked.views import JOINED, WITH_RIDGES, Rows, unit_vectors

# A ridge costs as much for a rare type as for a common one, so only the commonest get one.
_RIDGE_TARGETS, _RIDGES = 1_000_000, (16, 128)
# A type with less of a page's belief says nothing of its companions.
_LEAST_COMPANION = 1e-3
# Text repeats itself, so it bears more dropout than facts do, and is learned sooner.
_REGIMES = {
    "all": Regime(epochs=8, features_kept=0.7, most_pages_seen=72_000),
    "graph": Regime(epochs=12, features_kept=0.9, most_pages_seen=100_000),
}


@dataclass(frozen=True)
class TrainingData:
    rows: Rows
    entities: Ints
    targets: Targets
    with_ridges: Ints  # types

    @classmethod
    def of(cls, rows: Rows, entities: Ints, shortlists: Ints, labels: Labels) -> "TrainingData":
        pairs = np.repeat(entities, shortlists.shape[1]), shortlists.ravel()
        truth, known = (
            ask(*pairs).reshape(shortlists.shape) for ask in (labels.truth, labels.known)
        )
        count = np.clip(_RIDGE_TARGETS // len(entities), *_RIDGES)
        common = np.sort(np.argsort(-labels.prior, kind="stable")[:count])
        return cls(rows, entities, Targets(shortlists.astype(np.int32), truth, known), common)


class Learners:
    def __init__(self, learned: State) -> None:
        self.members: csr_array = learned["members"]
        self._learned = learned

    @classmethod
    def fit(cls, data: TrainingData, seen: Ints, labels: Labels, seed: int) -> "Learners":
        """On the rows `seen`. They are not copied, as the folds would need twice their memory."""
        rows, entities, common = data.rows, data.entities[seen], data.with_ridges
        targets, ridges = labels.of_types(common).targets(entities), {}
        for view in (view for view in WITH_RIDGES if view in rows):
            ridge = fit_ridge(rows[view][seen], *targets)
            dual = np.zeros((len(data.entities), len(common)), np.float32)
            dual[seen] = ridge["dual"]
            ridges[view] = ridge | {"dual": dual, "rows": rows[view]}
        listed = data.targets
        # The odds start where they are on shortlists, which for a rare type is far above its prior.
        times, hits = (
            np.bincount(listed.types[seen].ravel(), w[seen].ravel(), len(labels.prior))
            for w in (listed.known, listed.truth)
        )
        rates = (hits + labels.prior) / (times + 1)
        learned = {
            "mlps": {v: fit_mlp(rows[v], seen, listed, rates, _REGIMES[v], seed) for v in JOINED},
            "common": common,
            "ridges": ridges,
            "members": labels.positive[entities],
            "prior": labels.prior,
        }
        if "embeddings" in rows:
            own = rows["embeddings"][seen]
            learned["centroids"] = unit_vectors(learned["members"].T @ (own - own.mean(axis=0)))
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

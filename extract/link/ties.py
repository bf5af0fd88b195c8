"""How the candidates of a document's mentions hang together."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Ints, binary, edge_matrix
from kg.extract.link.catalogue import Catalogue
from kg.extract.link.mentions import Mention
from kg.model.data.vocabulary import unit_rows

# Through each tie, a candidate gets the belief in the other mentions' candidates.
TIES = {
    "links_to": 0.25,
    "linked_from": 0.25,
    "link_near": 2.0,
    "same": 0.5,
    "same_in_longer_name": 1.0,
    "same_name": 0.0,
    "shared_links": 0.0,
    "shared_label": 0.0,
    "shared_label_near": 0.0,
}
_NEAR_CHARS = 60
_LEAST_LIKENESS = 0.08


class TieReader:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    @cached_property
    def _neighbours(self) -> csr_array:
        links = self._catalogue.links
        both = binary(links + links.T)
        both.data /= np.log2(2 + np.diff(both.indptr))[both.indices].astype(np.float32)
        return unit_rows(both)

    def __call__(
        self, mentions: list[Mention], owner: Ints, homes: Ints, words: csr_array
    ) -> csr_array:
        """`owner` is each candidate's mention, `homes` each mention's sentence, and `words`
        each candidate's title label."""
        entities = np.concatenate([mention.candidates for mention in mentions])
        keys = [mention.key for mention in mentions]
        same_name = np.array([[a == b for b in keys] for a in keys])
        longer = np.array([[a != b and a in b for b in keys] for a in keys])
        # A name counts once, however often it is repeated.
        other = ~same_name / same_name.sum(axis=0)
        starts = np.array([mention.pos[0] for mention in mentions])
        near = ~same_name * np.exp(-abs(starts[:, None] - starts) / _NEAR_CHARS)
        near *= np.where(homes[:, None] == homes, 1, 0.25)
        near[near < 0.02] = 0
        repeats = (same_name - np.eye(len(keys))) / same_name.sum(axis=0)

        distinct, which = np.unique(entities, return_inverse=True)
        spread = edge_matrix(np.arange(len(which)), which, (len(which), len(distinct)))
        links = spread @ self._catalogue.links[distinct][:, distinct] @ spread.T
        neighbours = self._neighbours[distinct]
        likeness = csr_array(neighbours @ neighbours.T)
        likeness.setdiag(0)
        likeness.data[likeness.data < _LEAST_LIKENESS] = 0
        likeness.eliminate_zeros()
        same, shared_label = spread @ spread.T, words @ words.T
        ties = {
            "links_to": (links, other),
            "linked_from": (links.T, other),
            "link_near": (binary(links + links.T), near),
            "same": (same, other),
            "same_in_longer_name": (same, longer * other),
            "same_name": (same, repeats),
            "shared_links": (spread @ likeness @ spread.T, other),
            "shared_label": (shared_label, other),
            "shared_label_near": (shared_label, near),
        }
        rows, columns, weights = [], [], []
        for number, (pairs, of_mentions) in enumerate(ties[name] for name in TIES):
            pairs = pairs.tocoo()
            found = pairs.data * of_mentions[owner[pairs.row], owner[pairs.col]]
            rows.append(pairs.row[found > 0] + number * len(owner))
            columns.append(pairs.col[found > 0])
            weights.append(found[found > 0])
        shape = (len(TIES) * len(owner), len(owner))
        return edge_matrix(
            np.concatenate(rows), np.concatenate(columns), shape, np.concatenate(weights)
        )

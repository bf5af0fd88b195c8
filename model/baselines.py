"""Two published baselines, in which a page's attributes vote for types."""

from abc import abstractmethod
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from kg.core.arrays import State
from kg.core.snapshot import MIN_SUPPORT, Floats, Ints, binary
from kg.model.data.pairs import Pairs, in_blocks
from kg.model.data.task import Task
from kg.model.interface import Model, Score, Scoring

_MOST_HELD_OUT = 50_000


def describes(task: Task) -> csr_array:
    """The DESCRIBES edges that the task's own labels give."""
    return binary((task.labels.direct.T @ task.pages.all_attributes).T >= MIN_SUPPORT)


def both_ways(attributes: csr_array, cited_as: csr_array) -> csr_array:
    return csr_array(hstack([attributes, cited_as], format="csr"))


def weighted_vote(voters: csr_array, weights: Floats, votes: csr_array) -> Floats:
    weighted = csr_array(voters @ diags_array(weights))
    total = np.maximum(weighted.sum(axis=1), 1e-12)[:, None]
    return np.asarray(np.minimum((weighted @ votes).toarray() / total, 1), dtype=np.float32)


class AttributeVote(Model):
    """The votes are counts over the graph, so they are taken afresh and nothing is stored."""

    @staticmethod
    @abstractmethod
    def ballot(task: Task) -> tuple[csr_array, Floats, csr_array]:
        """Each page's voters, each voter's weight, and how it spreads that over the types."""

    def fit(self, task: Task) -> Pairs:
        pages = np.random.default_rng(self.settings.seed).permutation(task.typed)[:_MOST_HELD_OUT]
        return Scoring(self, task).best(np.sort(pages))

    def scorer(self, task: Task) -> Score:
        voters, weights, votes = self.ballot(task)

        def score(entities: Ints, floor: float = 0) -> Iterator[Pairs]:
            for block in in_blocks(entities, len(task.types)):
                scores = weighted_vote(voters[block], weights, votes)
                yield Pairs.of_rows(block, scores, self.settings.shortlist)

        return score

    def state(self) -> State:
        return {}

    def restore(self, state: State) -> None:
        pass


class InstanceTypeRanker(AttributeVote):
    """An attribute that few types have weighs more, and spreads its weight evenly over them."""

    accept_above = 0.2

    @staticmethod
    def ballot(task: Task) -> tuple[csr_array, Floats, csr_array]:
        edges = describes(task)
        types = edges.sum(axis=1)
        weights = (types > 0) / np.maximum(types, 1)
        return task.pages.attributes, weights, csr_array(diags_array(weights) @ edges)


class SdType(AttributeVote):
    """Paulheim and Bizer, 2013: outgoing and incoming attributes vote with their distribution of
    types, and weigh as much as that differs from the prior."""

    @staticmethod
    def ballot(task: Task) -> tuple[csr_array, Floats, csr_array]:
        labels, voters = task.labels, both_ways(task.pages.attributes, task.pages.cited_as)
        holders = voters.T @ labels.typed.astype(np.float32)
        votes = csr_array(diags_array(1 / np.maximum(holders, 1)) @ (voters.T @ labels.positive))
        prior = labels.positive.sum(axis=0) / max(labels.typed.sum(), 1)
        distance = votes.multiply(votes).sum(axis=1) - 2 * votes @ prior + prior @ prior
        return voters, np.maximum(distance, 1e-9) * (holders > 0), votes

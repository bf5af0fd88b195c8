"""The sentence selector: a logistic policy, trained by REINFORCE to drop wrongly labelled ones."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import logsigmoid

from kg.core.arrays import State
from kg.core.snapshot import Bools
from kg.extract.relations.instances import Instance
from kg.extract.relations.settings import RelationSettings

_LARGEST_BAG = 8
_ENTITY_SIZE = 8
_BAGS_A_STEP = 256
_DRAWS = 4
# The first call pre-trains the policy. Later ones keep it in step with the classifier.
_FIRST_STEPS, _LATER_STEPS = 200, 50
_RATE = 0.02
_KEEPS_AT_FIRST = 1.0


class Selector:
    """A bag is the sentences of one entity pair. Its sentences are kept or dropped in turn, by the
    sentence's vector, the mean of those kept so far, and the two entities' vectors.

    None of that shows a sentence's label, so by default the policy also sees how likely the
    classifier finds it.
    """

    def __init__(
        self, instances: Sequence[Instance], settings: RelationSettings, memory: State
    ) -> None:
        self._memory, self._sees_label = memory, not settings.published
        pairs: dict[str, list[int]] = defaultdict(list)
        for number, instance in enumerate(instances):
            pairs[instance.bag].append(number)
        bags = [
            found[n : n + _LARGEST_BAG]
            for found in pairs.values()
            for n in range(0, len(found), _LARGEST_BAG)
        ]
        self._bags = torch.tensor([bag + [-1] * (_LARGEST_BAG - len(bag)) for bag in bags])
        self._names = torch.from_numpy(
            np.unique([i.names for i in instances], return_inverse=True)[1]
        ).view(-1, 2)
        self._relations = np.array([instance.relation for instance in instances])

    def select(self, vectors: Tensor, likelihoods: Tensor) -> Bools:
        """Train the policy against the classifier as it now is, and return what it keeps."""
        vectors = (
            (vectors - vectors.mean(dim=0))
            / (vectors.std(dim=0, correction=0) + 1e-3)
            / vectors.shape[1] ** 0.5
        )
        # An entity's vector is the mean of its sentences', cut down to their main directions.
        directions = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -_ENTITY_SIZE:]
        directions *= directions.sum(dim=0).sign()
        sentences, names = (vectors @ directions).repeat_interleave(2, dim=0), self._names.flatten()
        entities = sentences.new_zeros(int(names.max()) + 1, sentences.shape[1]).index_add_(
            0, names, sentences
        )
        entities /= torch.bincount(names)[:, None]
        own = [vectors, entities[self._names].flatten(1), torch.ones(len(vectors), 1)]
        states = torch.cat(
            [*own, 3 * (likelihoods - likelihoods.mean())[:, None] * self._sees_label], dim=1
        )
        start = np.zeros(states.shape[1] + vectors.shape[1], np.float32)
        start[states.shape[1] - 2] = _KEEPS_AT_FIRST
        policy = torch.tensor(self._memory.get("policy", start), requires_grad=True)
        optimiser = torch.optim.Adam([policy], _RATE, weight_decay=1e-3)
        for _ in range(_LATER_STEPS if "policy" in self._memory else _FIRST_STEPS):
            bags = self._bags[torch.randint(len(self._bags), (_BAGS_A_STEP,))]
            kept, log_chance = _walk(policy, states, vectors, bags, _DRAWS)
            counts = kept.sum(dim=2)
            mean = (kept * likelihoods[bags]).sum(dim=2) / counts.clamp(min=1)
            rewards = torch.where(counts > 0, mean, likelihoods.mean())
            optimiser.zero_grad()
            # The other draws of the same bag are the baseline.
            (-(rewards - rewards.mean(dim=0)) * log_chance).mean().backward()
            optimiser.step()
        chosen = np.zeros(len(vectors), dtype=bool)
        chosen[self._bags[_walk(policy.detach(), states, vectors, self._bags, 0)[0][0]]] = True
        # A relation that lost every sentence could never be predicted again.
        chosen |= ~np.isin(self._relations, self._relations[chosen])
        self._memory |= {"policy": policy.detach().numpy(), "kept": chosen}
        return chosen


def _walk(
    policy: Tensor, states: Tensor, vectors: Tensor, bags: Tensor, draws: int
) -> tuple[Tensor, Tensor]:
    """[draw, bag, place]: what is kept, and the log-probability of each draw. With no draws, it
    takes the likelier action."""
    real = bags >= 0
    by_itself, as_kept = torch.zeros(2, *bags.shape)
    by_itself = by_itself.masked_scatter(real, states[bags[real]] @ policy[: states.shape[1]])
    as_kept = as_kept.masked_scatter(real, vectors[bags[real]] @ policy[states.shape[1] :])
    total = count = log_chance = torch.zeros(max(draws, 1), len(bags))
    kept = []
    for place in range(bags.shape[1]):
        odds = by_itself[:, place] + total / count.clamp(min=1)
        keep = (odds.sigmoid() > (torch.rand_like(odds) if draws else 0.5)) & real[:, place]
        log_chance = log_chance + logsigmoid(torch.where(keep, odds, -odds)) * real[:, place]
        total, count = total + keep * as_kept[:, place], count + keep
        kept.append(keep)
    return torch.stack(kept, dim=2), log_chance

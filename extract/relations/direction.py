"""Which way round a relation holds, where the training data says so: who is the parent.

Most corpora only have the pair in its right order, so a classifier never learns that the other
order is wrong. This learns, for each relation, whether the head is the entity that comes first.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kg.core.arrays import State
from kg.extract.relations.classifier import TrainingData
from kg.extract.relations.instances import End, Instance, is_no_relation
from kg.extract.relations.linear import Linear
from kg.extract.relations.settings import RelationSettings

_ORDERS = ("head first", "tail first")
_FEWEST_OF_EACH_ORDER = 5
_FOLDS = 3
# A relation has a direction if, for each order, held-out sentences get it right this often.
_DIRECTED_FROM = 0.7


def _without_roles(instance: Instance) -> Instance:
    first, second = sorted((instance.head.pos, instance.tail.pos))
    order = _ORDERS[not instance.head_comes_first]
    return replace(instance, head=End(first), tail=End(second), relation=order)


def _fitted(instances: Sequence[Instance]) -> Linear:
    model = Linear(RelationSettings(), _ORDERS)
    model.fit(TrainingData(train=instances, development=[]))
    return model


class Directions:
    def __init__(self, models: dict[str, Linear]) -> None:
        self.models = models

    @classmethod
    def learn(cls, instances: Sequence[Instance]) -> "Directions":
        by_relation: dict[str, list[Instance]] = defaultdict(list)
        for instance in instances:
            if not is_no_relation(instance.relation):
                by_relation[instance.relation].append(_without_roles(instance))
        return cls({name: _fitted(own) for name, own in by_relation.items() if _is_directed(own)})

    def reversed(self, instances: Sequence[Instance], relations: Sequence[str]) -> list[bool]:
        """Whether each relation holds from the tail to the head instead."""
        found = [False] * len(instances)
        for name, model in self.models.items():
            own = [number for number, relation in enumerate(relations) if relation == name]
            blind = [_without_roles(instances[number]) for number in own]
            for number, wrong in zip(
                own, model.logits(blind).argmax(axis=1) != model.numbers(blind), strict=True
            ):
                found[number] = bool(wrong)
        return found

    def state(self) -> State:
        return {name: model.state() for name, model in self.models.items()}

    @classmethod
    def restore(cls, state: State) -> "Directions":
        models = {name: Linear(RelationSettings(), _ORDERS) for name in state}
        for name, model in models.items():
            model.restore(state[name])
        return cls(models)


def _is_directed(instances: list[Instance]) -> bool:
    truth = np.array([_ORDERS.index(instance.relation) for instance in instances])
    if np.bincount(truth, minlength=2).min() < _FEWEST_OF_EACH_ORDER:
        return False
    folds = np.unique([instance.bag for instance in instances], return_inverse=True)[1] % _FOLDS
    guesses = np.zeros_like(truth)
    for fold in range(_FOLDS):
        train, check = (
            [instances[n] for n in np.flatnonzero(side)] for side in (folds != fold, folds == fold)
        )
        guesses[folds == fold] = _fitted(train).logits(check).argmax(axis=1)
    return all((guesses[truth == order] == order).mean() >= _DIRECTED_FROM for order in (0, 1))

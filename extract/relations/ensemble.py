"""The default: the linear model and the CNN err differently, so their logits are averaged."""

from collections.abc import Sequence

from kg.core.arrays import State
from kg.core.snapshot import Floats
from kg.extract.relations.classifier import Classifier, TrainingData
from kg.extract.relations.cnn import Cnn
from kg.extract.relations.instances import Instance
from kg.extract.relations.linear import Linear
from kg.extract.relations.settings import RelationSettings

_LINEAR_SHARE = 0.6


class Ensemble(Classifier):
    def __init__(self, settings: RelationSettings, labels: Sequence[str]) -> None:
        super().__init__(settings, labels)
        self._linear, self._cnn = Linear(settings, labels), Cnn(settings, labels)

    def fit(self, data: TrainingData) -> Floats:
        return _mixed(self._linear.fit(data), self._cnn.fit(data))

    def logits(self, instances: Sequence[Instance]) -> Floats:
        return _mixed(self._linear.logits(instances), self._cnn.logits(instances))

    def state(self) -> State:
        return {"linear": self._linear.state(), "cnn": self._cnn.state()}

    def restore(self, state: State) -> None:
        self._linear.restore(state["linear"])
        self._cnn.restore(state["cnn"])


def _mixed(linear: Floats, cnn: Floats) -> Floats:
    return _LINEAR_SHARE * linear + (1 - _LINEAR_SHARE) * cnn

"""What every relation classifier does."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
from scipy.special import log_softmax
from sklearn.metrics import f1_score

from kg.core.arrays import State
from kg.core.snapshot import Floats, Ints
from kg.extract.relations.instances import Instance
from kg.extract.relations.settings import RelationModel, RelationSettings

_CLASSIFIERS = {
    RelationModel.ENSEMBLE: "ensemble:Ensemble",
    RelationModel.LINEAR: "linear:Linear",
    RelationModel.CNN: "cnn:Cnn",
    RelationModel.TREELSTM: "treelstm:TreeLstm",
    RelationModel.RL_TREELSTM: "treelstm:TreeLstm",
    RelationModel.BERT: "bert:Bert",
}
_FULL_BAG = 4
# With few pairs, as when the names are placeholders, the bags share this many sentences.
_SHARED_BY_FEW_BAGS = 2000


@dataclass(frozen=True, kw_only=True)
class TrainingData:
    train: Sequence[Instance]
    development: Sequence[Instance]
    # Whether the development instances came apart from the others, and so may be cleaner.
    separate: bool = False
    folder: Path | None = None
    # Words with their vectors, in place of word2vec trained on the instances.
    vectors: tuple[list[str], Floats] | None = None


class Classifier(ABC):
    def __init__(self, settings: RelationSettings, labels: Sequence[str]) -> None:
        self.settings, self.labels = settings, list(labels)

    def numbers(self, instances: Sequence[Instance]) -> Ints:
        return np.array([self.labels.index(i.relation) for i in instances], dtype=np.int64)

    @abstractmethod
    def fit(self, data: TrainingData) -> Floats:
        """Learn, and return the development instances' logits from before it had seen them."""

    @abstractmethod
    def logits(self, instances: Sequence[Instance]) -> Floats: ...

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None: ...


def new_classifier(settings: RelationSettings, labels: Sequence[str]) -> Classifier:
    build = resolve_name(f"kg.extract.relations.{_CLASSIFIERS[settings.model]}")
    classifier: Classifier = build(settings, labels)
    return classifier


def bag_weights(instances: Sequence[Instance]) -> Floats:
    """A famous pair has hundreds of sentences, from which a model learns the pair's surroundings
    and not how the relation is put. So no bag weighs more than a few sentences."""
    sizes = Counter(instance.bag for instance in instances)
    most = max(_FULL_BAG, _SHARED_BY_FEW_BAGS / max(len(sizes), 1))
    return np.array([min(1, most / sizes[i.bag]) for i in instances], dtype=np.float64)


def label_shares(classifier: Classifier, instances: Sequence[Instance]) -> Floats:
    numbers, labels = classifier.numbers(instances), len(classifier.labels)
    weights = np.bincount(numbers, bag_weights(instances), labels) + 0.5
    return np.asarray(weights / weights.sum())


def prior_shift(classifier: Classifier, data: TrainingData) -> Floats:
    """Distant labels come in other proportions than true ones do. Clean development data shows by
    how much, and Bayes' rule puts it right."""
    if not data.separate:
        return np.zeros(len(classifier.labels))
    sides = (label_shares(classifier, side) for side in (data.development, data.train))
    return np.asarray(np.subtract(*map(np.log, sides)))


def development_score(logits: Floats, truth: Ints) -> float:
    """The mean of accuracy and macro-F1, which is steadier on few sentences than either."""
    guesses = logits.argmax(axis=1)
    macro = f1_score(truth, guesses, labels=np.unique(truth), average="macro")
    # The likelihood decides between epochs that are right equally often.
    likelihood = log_softmax(logits, axis=1)[np.arange(len(truth)), truth].mean()
    return float(((guesses == truth).mean() + macro) / 2 + 1e-4 * likelihood)

"""A relation classifier with what makes its answers usable: calibration, direction and types."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax
from sklearn.metrics import precision_recall_fscore_support

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.snapshot import Floats
from kg.extract.folders import load_model, save_model
from kg.extract.precision import TrackRecord
from kg.extract.relations.classifier import Classifier, TrainingData, new_classifier, prior_shift
from kg.extract.relations.direction import Directions
from kg.extract.relations.instances import Instance, is_no_relation
from kg.extract.relations.settings import RelationSettings
from kg.model.confidence.calibration import fit_inverse_temperature
from kg.nn.training import held_out

_TASK = "relations"
_RAREST_END = 0.02


class Answer(NamedTuple):
    relation: str
    confidence: float
    reversed: bool  # it holds from the tail to the head


@dataclass(frozen=True, kw_only=True)
class RelationExtractor:
    classifier: Classifier
    shift: Floats
    inverse_temperature: float
    record: TrackRecord
    directions: Directions
    # For each relation, the types that its head and its tail had in training, if they had any.
    ends: dict[str, list[list[str]]]

    @classmethod
    def fit(
        cls,
        settings: RelationSettings,
        instances: Sequence[Instance],
        development: Sequence[Instance] | None = None,
        *,
        folder: Path | None = None,
        vectors: tuple[list[str], Floats] | None = None,
        share_held_out: float = 0.1,
    ) -> "RelationExtractor":
        labels = sorted({instance.relation for instance in instances})
        if len(labels) < 2:
            raise KgError(
                f"Every sentence has the relation {labels[0]}. Training takes at least two, "
                "such as it and NA."
            )
        sides = (
            (instances, development)
            if development
            else held_out(instances, lambda i: i.group or i.bag, share_held_out)
        )
        data = TrainingData(
            train=sides[0],
            development=sides[1],
            separate=bool(development),
            folder=folder,
            vectors=vectors,
        )
        say(
            f"Training {settings.model} on {len(data.train):,} sentences and {len(labels)} "
            "relations."
        )
        classifier = new_classifier(settings, labels)
        logits, shift = classifier.fit(data), prior_shift(classifier, data)
        truth = classifier.numbers(data.development)
        inverse_temperature = fit_inverse_temperature(logits + shift, truth)
        chances = softmax(inverse_temperature * (logits + shift), axis=1) if len(truth) else logits
        guesses = chances.argmax(axis=1)
        said = ~np.array(list(map(is_no_relation, labels)))[guesses]
        return cls(
            classifier=classifier,
            shift=shift,
            inverse_temperature=inverse_temperature,
            record=TrackRecord.of(chances.max(axis=1)[said], (guesses == truth)[said]),
            directions=Directions.learn(instances),
            ends=_usual_ends(instances),
        )

    def answer(self, instances: Sequence[Instance]) -> list[Answer]:
        if not instances:
            return []
        chances = softmax(
            self.inverse_temperature * (self.classifier.logits(instances) + self.shift), axis=1
        )
        relations = [self.classifier.labels[number] for number in chances.argmax(axis=1)]
        found = zip(
            relations,
            chances.max(axis=1).tolist(),
            self.directions.reversed(instances, relations),
            strict=True,
        )
        return [Answer(*fields) for fields in found]

    def suits(self, relation: str, head: str, tail: str) -> bool:
        """Whether entities of these types can be the relation's ends. One with no type can."""
        usual = self.ends.get(relation, [[], []])
        return all(
            not type_ or not seen or type_ in seen
            for type_, seen in zip((head, tail), usual, strict=True)
        )

    def save(self, folder: Path) -> None:
        about = {
            "settings": self.classifier.settings.model_dump(mode="json"),
            "relations": self.classifier.labels,
            "directed": list(self.directions.models),
            "ends": self.ends,
        }
        state = {
            "classifier": self.classifier.state(),
            "shift": self.shift,
            "sharpness": self.inverse_temperature,
            "record": vars(self.record),
            "directions": self.directions.state(),
        }
        save_model(folder, _TASK, about, state)

    @classmethod
    def load(cls, folder: Path) -> "RelationExtractor":
        def restore(about: dict[str, Any], state: State) -> "RelationExtractor":
            classifier = new_classifier(RelationSettings(**about["settings"]), about["relations"])
            classifier.restore(state["classifier"])
            return cls(
                classifier=classifier,
                shift=state["shift"],
                inverse_temperature=state["sharpness"],
                record=TrackRecord(**state["record"]),
                directions=Directions.restore(state["directions"]),
                ends=about["ends"],
            )

        return load_model(folder, _TASK, restore)


def _usual_ends(instances: Sequence[Instance]) -> dict[str, list[list[str]]]:
    counts: dict[str, tuple[Counter[str], Counter[str]]] = defaultdict(
        lambda: (Counter(), Counter())
    )
    for instance in (instance for instance in instances if not is_no_relation(instance.relation)):
        for counter, end in zip(
            counts[instance.relation], (instance.head, instance.tail), strict=True
        ):
            counter.update([end.type] * bool(end.type))
    return {
        relation: [
            sorted(t for t, n in end.items() if n >= _RAREST_END * end.total()) for end in ends
        ]
        for relation, ends in counts.items()
    }


def relation_scores(truth: Sequence[str], guesses: Sequence[str]) -> dict[str, Any]:
    """Macro-F1 is over the relations that `truth` has, the one for no relation among them."""
    labels = [label for label, _ in Counter(truth).most_common()]
    precision, recall, f1, sizes = precision_recall_fscore_support(
        truth, guesses, labels=labels, zero_division=0
    )
    return {
        "summary": {
            "sentences": len(truth),
            "accuracy": float(np.mean(np.array(truth) == np.array(guesses))),
            "macro_f1": float(f1.mean()),
            "mean_recall": float(recall.mean()),
        },
        "relations": [
            {
                "relation": label,
                "sentences": int(n),
                "precision": float(p),
                "recall": float(r),
                "f1": float(f),
            }
            for label, n, p, r, f in zip(labels, sizes, precision, recall, f1, strict=True)
        ],
    }

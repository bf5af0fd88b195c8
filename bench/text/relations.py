"""Relation classifiers on clean labels, on distant ones, and on labels flipped on purpose."""

import random
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import mean, stdev
from typing import Any

import numpy as np

from bench.text import show
from kg.extract.relations.classifier import TrainingData, new_classifier
from kg.extract.relations.extractor import RelationExtractor, relation_scores
from kg.extract.relations.instances import Instance, read_labelled
from kg.extract.relations.settings import RelationSettings
from kg.extract.word_vectors import read_vectors
from kg.nn.training import held_out

MODELS: dict[str, dict[str, Any]] = {
    "ensemble": {},
    "linear": {"model": "linear"},
    "cnn": {"model": "cnn"},
    "cnn-static": {"model": "cnn", "vectors": "static"},
    "cnn-random": {"model": "cnn", "vectors": "random"},
    "cnn-select": {"model": "cnn", "select": True},
    "treelstm": {"model": "treelstm"},
    "rl-treelstm": {"model": "rl-treelstm"},
    "bert": {"model": "bert"},
}
_FIVE = ("夫妻", "分手", "情侣", "父母", "兄弟姐妹")
_MOST_OF_A_CLASS = 1500
_BAIKE = "on 5,000 Baike sentences that are not public"
_FIVE_PUBLISHED = {
    "cnn": "0.9287, mean recall 0.8692",
    "cnn-static": "0.9267",
    "cnn-random": "0.8891",
}
_FLIPPED = 0.3


def _read(data: Path, name: str, part: str) -> list[Instance]:
    return read_labelled(data / "text" / name / f"{part}.jsonl.gz")


def _scores(extractor: RelationExtractor, test: list[Instance]) -> dict[str, Any]:
    return relation_scores([i.relation for i in test], [a.relation for a in extractor.answer(test)])


def people(data: Path, only: list[str] | None) -> None:
    """A model's name may be followed by +vectors, for the set's pretrained character vectors."""
    train, test = (_read(data, "people-relations", part) for part in ("train", "test"))
    for name in only or (
        "ensemble",
        "linear",
        "cnn",
        "cnn+vectors",
        "cnn-static",
        "cnn-random",
        "bert",
    ):
        model, _, pretrained = name.partition("+")
        vectors = read_vectors(data / "text" / "char-vectors-100d.tsv.gz") if pretrained else None
        extractor = RelationExtractor.fit(RelationSettings(**MODELS[model]), train, vectors=vectors)
        published = "TF-IDF macro-F1 0.683; BERT 0.79 on a split that is not by pair"
        show(f"people-relations {name}", _scores(extractor, test)["summary"], published)


def five_classes(data: Path, only: list[str] | None) -> None:
    """Once with clean sentences for the four classes that have them, and once with none."""
    every = _read(data, "distant-relations", "train")
    random.Random(0).shuffle(every)
    chosen = [
        i for name in _FIVE for i in [i for i in every if i.relation == name][:_MOST_OF_A_CLASS]
    ]
    clean = (_read(data, "people-relations", part) for part in ("train", "test"))
    break_ups = _split_by_pair([i for i in chosen if i.relation == "分手"])
    splits = {
        "clean but for 分手": [
            [i for i in side if i.relation in _FIVE] + more
            for side, more in zip(clean, break_ups, strict=True)
        ],
        "all distant": _split_by_pair(chosen),
    }
    for (labels, (train, test)), name in product(splits.items(), only or _FIVE_PUBLISHED):
        scores = _scores(RelationExtractor.fit(RelationSettings(**MODELS[name]), train), test)
        recalls = {f"recall_{row['relation']}": row["recall"] for row in scores["relations"]}
        published = f"accuracy {_FIVE_PUBLISHED[name]}, {_BAIKE}" if name in _FIVE_PUBLISHED else ""
        show(f"five classes, {labels}, {name}", scores["summary"] | recalls, published)


def _split_by_pair(instances: list[Instance]) -> tuple[list[Instance], list[Instance]]:
    return held_out(instances, lambda instance: instance.bag[::-1], 0.2)


def distant(data: Path, only: list[str] | None) -> None:
    train, development, test = (
        _read(data, "distant-relations", part) for part in ("train", "dev", "test")
    )
    published = "selection helps both models, on other data; TF-IDF has accuracy 0.687 here"
    for name in only or ("cnn", "cnn-select", "treelstm", "rl-treelstm", "linear", "ensemble"):
        runs = []
        for seed in range(1 if name == "linear" else 3):
            extractor = RelationExtractor.fit(
                RelationSettings(**MODELS[name], seed=seed), train, development
            )
            runs.append(_scores(extractor, test)["summary"])
            show(f"distant-relations {name} seed {seed}", runs[-1], published)
        if len(runs) > 1:
            accuracies, macros = ([run[key] for run in runs] for key in ("accuracy", "macro_f1"))
            summary = {
                "accuracy": mean(accuracies),
                "deviation": stdev(accuracies),
                "macro_f1": mean(macros),
            }
            show(f"distant-relations {name} mean", summary, published)


def flipped(data: Path, only: list[str] | None) -> None:
    chance, clean = random.Random(0), _read(data, "people-relations", "train")
    labels = sorted({instance.relation for instance in clean})
    noisy = [
        replace(i, relation=chance.choice([name for name in labels if name != i.relation]))
        if chance.random() < _FLIPPED
        else i
        for i in clean
    ]
    wrong = {id(after) for before, after in zip(clean, noisy, strict=True) if after is not before}
    train, development = held_out(noisy, lambda instance: instance.bag)
    is_wrong = np.array([id(instance) in wrong for instance in train])
    for name in only or ("cnn-select", "rl-treelstm"):
        classifier = new_classifier(RelationSettings(**MODELS[name]), labels)
        classifier.fit(TrainingData(train=train, development=development))
        dropped = ~classifier.kept
        figures = {
            "dropped": dropped.mean(),
            "flipped_among_dropped": is_wrong[dropped].mean(),
            "base_rate": is_wrong.mean(),
        }
        show(
            f"people-relations flipped {name}",
            figures | {"ratio": is_wrong[dropped].mean() / is_wrong.mean()},
        )

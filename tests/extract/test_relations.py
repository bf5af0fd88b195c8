import json
import random
from dataclasses import replace

import numpy as np
import pytest

from kg.extract.relations.classifier import TrainingData, bag_weights, new_classifier
from kg.extract.relations.instances import Record
from kg.extract.relations.parses import load_parser
from kg.extract.relations.settings import RelationSettings
from tests.extract.corpora import PHRASES, printed, relation_record, relation_records, write_lines


@pytest.fixture
def train(kg):
    return write_lines(kg.folder / "train.jsonl", relation_records(200))


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--model", "cnn", "--variant", "static"],
        ["--model", "cnn", "--variant", "random", "--preset", "paper", "--select"],
        ["--model", "rl-treelstm"],
        ["--encoder"],
    ],
    ids=" ".join,
)
def test_a_model_learns_relations_and_who_is_the_parent(kg, train, tiny_bert, options):
    options = [*options, tiny_bert] if options == ["--encoder"] else options
    kg("relations", "train", train, *options, "--epochs", "4", "--output", kg.folder / "m")
    test = write_lines(kg.folder / "test.jsonl", relation_records(60, seed=1))
    phrase = PHRASES["父母"][0]
    both_ways = [
        relation_record(phrase, "张三", "张老大") | {"id": 7},
        relation_record(phrase, "张三", "张老大"),
    ]
    both_ways[1]["h"], both_ways[1]["t"] = both_ways[1]["t"], both_ways[1]["h"]

    assert (
        kg("relations", "evaluate", kg.folder / "m", test, "--format", "json").json["summary"][
            "accuracy"
        ]
        > 0.9
    )
    right, swapped = printed(
        kg("relations", "predict", kg.folder / "m", write_lines(test, both_ways))
    )
    assert (right["relation"], right["reversed"], right["id"]) == ("父母", False, 7)
    assert 0.34 < right["confidence"] <= 1
    assert swapped["relation"] != "父母" or swapped["reversed"]


def test_static_vectors_stay_as_the_file_gave_them():
    instances = [Record(**record).instance() for record in relation_records(60)]
    tables = []
    for variant, epochs in (("static", 1), ("static", 2), ("fine-tuned", 1)):
        classifier = new_classifier(
            RelationSettings(model="cnn", vectors=variant, epochs=epochs), list(PHRASES)
        )
        classifier.fit(
            TrainingData(
                train=instances, development=[], vectors=(["父", "亲"], np.eye(2, 5, dtype="f4"))
            )
        )
        tables.append(classifier.state()["weights"]["words.table.weight"])

    assert tables[0].shape[1] == 5
    assert (tables[0] == tables[1]).all()
    assert (tables[0] != tables[2]).any()


def test_the_selector_drops_flipped_labels():
    chance, clean = (
        random.Random(0),
        [Record(**record).instance() for record in relation_records(600)],
    )
    noisy = [
        replace(i, relation=chance.choice(list(PHRASES))) if chance.random() < 0.3 else i
        for i in clean
    ]
    flipped = np.array([before != after for before, after in zip(clean, noisy, strict=True)])
    classifier = new_classifier(RelationSettings(model="cnn", select=True, epochs=4), list(PHRASES))

    classifier.fit(TrainingData(train=noisy, development=[]))

    assert flipped[~classifier.kept].mean() > 3 * flipped.mean()
    assert flipped[classifier.kept].mean() < flipped.mean() / 3


def test_a_famous_pair_counts_as_a_few_sentences_unless_the_names_are_placeholders():
    def about(head):
        return Record(**relation_record("{h}和{t}", head, "乙", "夫妻")).instance()

    famous, others = [about("甲")] * 400, [about(f"丙{number}") for number in range(600)]

    weights = bag_weights(famous + others)

    assert weights[:400].sum() == pytest.approx(4)
    assert (weights[400:] == 1).all()
    assert (bag_weights(famous) == 1).all()


def test_the_path_runs_from_each_entity_to_their_common_ancestor():
    (parse,) = load_parser("zh_core_web_sm")(
        [Record(**relation_record("昨天{t}批评了{h}的儿子。", "张三", "李四")).instance()]
    )

    assert [[parse.words[n] for n in arm] for arm in (parse.head_arm, parse.tail_arm)] == [
        ["<h>", "儿子", "批评"],
        ["<t>", "批评"],
    ]


def test_mistakes_get_a_message_with_the_line_or_the_remedy(kg, train):
    folder, good = kg.folder / "m", relation_record("{h}和{t}", "甲", "乙", "夫妻")
    kg("relations", "train", train, "--model", "linear", "-o", folder)

    def refusal(record):
        return kg(
            "relations",
            "evaluate",
            folder,
            write_lines(kg.folder / "bad", [good, record]),
            status=1,
        ).err

    assert "bad:2: t.pos [2, 9] is outside the text" in refusal(good | {"t": {"pos": [2, 9]}})
    assert "bad:2: the relation '同事' is unknown" in refusal(good | {"relation": "同事"})
    assert 'bad:2: has no "relation"' in refusal(good | {"relation": None})
    missing = kg(
        "relations",
        "train",
        train,
        "--model",
        "treelstm",
        "--parser",
        "xx_none",
        "-o",
        folder,
        status=1,
    )
    assert "python -m spacy download xx_none" in missing.err
    assert json.loads((folder / "model.json").read_bytes())["directed"] == ["父母", "夫妻"][::-1]


@pytest.mark.parametrize("model", ["ensemble", "rl-treelstm"])
def test_two_sentences_are_enough_to_train_on(kg, model):
    english = {"token": ["Ann", "met", "Bob", "Lee"], "h": {"pos": [0, 1]}, "t": {"pos": [2, 4]}}
    tiny = write_lines(
        kg.folder / "tiny",
        [relation_record("{h}{t}", "甲", "乙", "夫妻"), english | {"relation": "NA"}],
    )
    kg(
        "relations",
        "train",
        tiny,
        "--model",
        model,
        "--parser",
        "zh_core_web_sm",
        "-o",
        kg.folder / "m",
    )

    assert [r["relation"] for r in printed(kg("relations", "predict", kg.folder / "m", tiny))] == [
        "夫妻",
        "NA",
    ]

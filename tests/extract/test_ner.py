import json
import shutil
import sys

import pytest
import torch
from transformers import BertModel

from kg.extract.ner.recogniser import load_recogniser
from kg.nn.encoder import load_pretrained
from kg.nn.training import Trainer
from tests.extract.corpora import PLACES, printed, tagged_sentences, write_bio


@pytest.fixture
def train(kg):
    return write_bio(kg.folder / "train.bio", tagged_sentences(150))


@pytest.mark.parametrize("model", ["ensemble", "bilstm-crf", "cwatt", "bilstm", "crf"])
def test_a_tagger_learns_and_its_offsets_index_text_of_any_length(kg, train, model):
    kg("ner", "train", train, "--model", model, "--epochs", "4", "--output", kg.folder / "m")
    test = write_bio(kg.folder / "test.bio", tagged_sentences(40, seed=1))
    lines = ["😀　赵明华昨天去了上海。" * 300, "", "𠀀" * 700, " \t"]
    (kg.folder / "a.txt").write_text("\n".join(lines), "utf-8")

    assert (
        kg("ner", "evaluate", kg.folder / "m", test, "--format", "json").json["summary"]["f1"]
        > 0.95
    )
    found = printed(kg("ner", "predict", kg.folder / "m", kg.folder / "a.txt"))
    assert [line["text"] for line in found] == lines
    places = [e for e in found[0]["entities"] if e["type"] == "PLACE-NAME"]
    assert [lines[0][e["start"] : e["end"]] for e in places] == ["上海"] * 300
    assert found[1]["entities"] == found[3]["entities"] == []
    assert len(printed(kg("ner", "predict", kg.folder / "m", test))) == 40


class Killed(Exception):
    pass


def test_training_carries_on_from_its_checkpoint_to_the_same_model(kg, train, monkeypatch):
    def learn(name):
        return kg("ner", "train", train, "--epochs", "2", "--output", kg.folder / name)

    def save_and_die(trainer, save=Trainer._save):
        save(trainer)
        raise Killed

    learn("whole")
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Trainer, "_save", save_and_die)
        learn("killed")

    assert "checkpoint of epoch 1" in learn("killed").err
    whole, resumed = (
        {p.name: p.read_bytes() for p in (kg.folder / name).iterdir()}
        for name in ("whole", "killed")
    )
    assert resumed == whole
    assert whole.keys() - {".kg-lock"} == {"model.json", "weights.safetensors"}


def test_a_dictionary_ignores_the_tags_and_ranks_new_terms(kg, tiny_bert):
    (kg.folder / "terms.csv").write_text(
        "term,type\n" + "".join(f"{p},地点\n" for p in PLACES[:4]), "utf-8"
    )
    sentences = list(tagged_sentences(200))
    tagged = write_bio(kg.folder / "tagged.bio", sentences)
    (kg.folder / "plain.txt").write_text(
        "\n".join("".join(t for t, _ in s) for s in sentences), "utf-8"
    )

    for name, source in (("a", tagged), ("b", kg.folder / "plain.txt")):
        options = [
            "--dictionary",
            kg.folder / "terms.csv",
            "--encoder",
            tiny_bert,
            "--prior",
            "0.13",
        ]
        kg("ner", "train", source, *options, "--output", kg.folder / name)

    about = [json.loads((kg.folder / name / "model.json").read_bytes()) for name in "ab"]
    assert about[0] == about[1]
    assert (about[0]["settings"]["model"], about[0]["types"]) == ("pu", ["地点"])
    ranked = [
        line.split("\t")[0]
        for line in (kg.folder / "a" / "new-terms.tsv").read_text("utf-8").splitlines()
    ]
    assert set(ranked[1:3]) == set(PLACES[4:])
    assert "has no type 人物" in kg("ner", "evaluate", kg.folder / "a", tagged).err


def test_the_graphs_typed_entities_serve_as_the_dictionary_and_an_encoder_as_input(
    kg, train, tiny_bert
):
    kg.ingest([{"title": place, "types": ["城市"]} for place in PLACES] + [{"title": "记者"}])
    options = ["--from-graph", "--model", "bilstm-crf", "--encoder", tiny_bert, "--epochs", "3"]

    kg("ner", "train", train, *options, "--output", kg.folder / "m")

    found = printed(kg("ner", "predict", kg.folder / "m", train))
    assert {(e["text"], e["type"]) for line in found for e in line["entities"]} == {
        (p, "城市") for p in PLACES
    }


def test_mistakes_get_a_message(kg, train, monkeypatch):
    folder, empty = kg.folder / "m", kg.folder / "empty.txt"
    empty.touch()
    (kg.folder / "terms.tsv").write_text("北京\t地\n上海\t地\n广州\t地\n", "utf-8")

    assert "nothing to learn" in kg("ner", "train", empty, "-o", folder, status=1).err
    assert "holds no model" in kg("ner", "predict", folder, empty, status=1).err
    kg("ner", "train", train, "--model", "crf", "--epochs", "1", "-o", folder)
    assert kg("ner", "predict", folder, empty).out == ""
    assert "not `kg link`" in kg("link", "predict", folder, empty, status=1).err
    (folder / "weights.safetensors").write_bytes(b"x")
    assert "damaged" in kg("ner", "predict", folder, empty, status=1).err
    (folder / "model.json").write_text('{"kg_format": 99}')
    assert "Upgrade kg" in kg("ner", "predict", folder, empty, status=1).err
    (folder / "model.json").write_text("{}")
    assert "did not make" in kg("ner", "train", train, "-o", folder, status=1).err
    monkeypatch.setitem(sys.modules, "transformers", None)
    with_terms = [
        "ner",
        "train",
        train,
        "--dictionary",
        kg.folder / "terms.tsv",
        "--encoder",
        "some-bert",
        "-o",
        kg.folder / "n",
    ]
    assert "pip install transformers" in kg(*with_terms, status=1).err


def test_one_english_sentence_is_enough_to_train_on(kg):
    (kg.folder / "a").write_text("Ann B-PER\nLee I-PER\nleft O\nU.S. B-LOC\nsoil O\n")
    (kg.folder / "b").write_text("  Ann Lee left U.S. soil")
    kg("ner", "train", kg.folder / "a", "--model", "crf", "-o", kg.folder / "m")

    (found,) = printed(kg("ner", "predict", kg.folder / "m", kg.folder / "b"))

    assert all(found["text"][e["start"] : e["end"]] == e["text"] for e in found["entities"])
    assert json.loads((kg.folder / "m" / "model.json").read_bytes())["unit"] == "word"


@pytest.mark.parametrize("precision", [torch.float32, torch.bfloat16])
def test_a_tagger_fine_tunes_an_encoder_of_any_precision(kg, train, tiny_bert, precision):
    encoder, folder = shutil.copytree(tiny_bert, kg.folder / "bert"), kg.folder / "m"
    BertModel.from_pretrained(tiny_bert).to(precision).save_pretrained(encoder)
    options = ["--model", "bert", "--encoder", encoder, "--epochs", "3"]

    kg("ner", "train", train, *options, "-o", folder)

    test = write_bio(kg.folder / "test.bio", tagged_sentences(40, seed=1))
    assert kg("ner", "evaluate", folder, test, "--format", "json").json["summary"]["f1"] > 0.9
    before, after = load_pretrained(str(encoder))[1], load_recogniser(folder).network.encoder
    moved = [
        not torch.equal(old.output.dense.weight, new.output.dense.weight)
        for old, new in zip(before.encoder.layer, after.encoder.layer, strict=True)
    ]
    assert moved == [False, True]
    refusal = kg("ner", "predict", folder, test, "--device", "cuda:99", status=1)
    assert "cannot use the device" in refusal.err

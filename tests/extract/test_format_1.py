"""Release 0.1 wrote the models in format_1/, from the generated corpora of these tests."""

from pathlib import Path

from kg.extract.link.linker import load_linker
from kg.extract.link.mentions import document_of
from kg.extract.link.records import DocumentRecord
from kg.extract.ner.recogniser import load_recogniser
from kg.extract.relations.instances import Record
from kg.pipelines.text.relations import load_relations
from tests.extract.corpora import relation_record

MODELS = Path(__file__).parent / "format_1"


def test_a_tagger_still_tags():
    (spans,) = load_recogniser(MODELS / "ner-crf").find(["赵明华昨天去了上海。"])

    assert [span[:3] for span in spans] == [(0, 3, "人物"), (7, 9, "PLACE-NAME")]


def test_a_classifier_still_finds_the_parent():
    instance = Record(**relation_record("{t}是{h}的父亲。", "赵明华", "李强军")).instance()

    (answer,) = load_relations(MODELS / "relations-linear").answer([instance])

    assert (answer.relation, answer.reversed) == ("父母", False)


def test_a_linker_still_links():
    linker = load_linker(MODELS / "link-id3")
    record = DocumentRecord(text="Kara is a River says Zed 1", mentions=[{"pos": [0, 4]}])

    (choice,) = linker.link(document_of(record, linker.catalogue))

    assert linker.catalogue.ids[choice.entity] == "Kara_(river)"

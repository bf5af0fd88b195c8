import json
import random
import threading
from importlib.resources import files

import pytest

from kg.core.errors import KgError
from kg.cypher.predictions import read_is_a, replace_predictions
from kg.cypher.schema import require_state
from tests.encyclopedia import encyclopedia

PREDICTED = "MATCH ()-[r:IS_A {source: 'predicted'}]->() RETURN r.run, r.confidence, r.candidate"


def test_the_demo_types_the_sample_and_offers_a_query_that_works(kg):
    shown = kg("build", files("kg") / "sample" / "pages.jsonl").out

    assert {
        ("都江堰", "水利工程"),
        ("王维", "诗人"),
        ("The Two Towers", "fantasy novel"),
    } <= kg.is_a("predicted")
    query = next(line for line in shown.splitlines() if "MATCH" in line)
    assert kg("query", query, "--format", "json").json


def test_build_writes_the_hidden_types_with_their_run(kg, hidden):
    (folder,) = (kg.home / "runs").iterdir()

    assert kg.is_a("predicted") == set(hidden.items())
    for run, confidence, candidate in kg.cypher(PREDICTED):
        assert (run, candidate) == (folder.name, "graph")
        assert 0.5 < confidence < 1
    assert {path.name for path in folder.iterdir()} == {
        "settings.json", "metrics.json", "weights.safetensors"
    }  # fmt: skip


def test_a_new_run_replaces_predicted_edges_only(kg, hidden):
    given = kg.is_a("given")
    kg("train", "--model", "sdtype")

    message = kg("predict").err
    assert "Wrote no predicted edges" in message
    assert kg.is_a() == given


def test_data_that_cannot_support_the_precision_gets_nothing_and_an_offer(kg):
    chance = random.Random(0)
    pages = [{"title": f"p{n}", "infobox": {"side": [f"s{n % 2}"]}} for n in range(600)]
    for n, page in enumerate(pages[:500]):
        page["types"] = ["xy"[(n + (chance.random() < 0.25)) % 2]]

    message = kg("build", kg.write(pages)).err
    assert not kg.is_a("predicted")
    assert "--precision 0.6 would write 100" in message

    kg("predict", "--precision", "0.6")
    assert len(kg.is_a("predicted")) == 100


def test_top_lists_types_and_leaves_the_graph_alone(kg, hidden):
    before, path = kg.contents(), kg.folder / "ranked.tsv"
    kg("predict", "--top", "2", "--output", path)
    listed = kg("predict", "--top", "2")

    assert path.read_text() == listed.out
    assert list(listed.rows[0]) == ["entity", "type", "confidence"]
    assert len(listed.rows) == 2 * 150
    assert {(row["entity"], row["type"]) for row in listed.rows[::2]} == kg.is_a()
    assert kg.contents() == before


def test_a_seed_repeats_a_build_in_a_new_graph(kg, hidden):
    first = kg("predict", "--top", "5").out
    kg.wipe()
    kg.home = kg.folder / "other home"
    kg("build", kg.folder / "pages.jsonl")

    assert kg("predict", "--top", "5").out == first


def test_pages_loaded_after_training_are_typed_without_retraining(kg, hidden):
    pages, new = encyclopedia(20, seed=1, first=500, untyped_every=1)
    kg.ingest(pages, "new.jsonl")
    kg("predict")

    assert kg.is_a("predicted") == set((hidden | new).items())


def test_the_cypher_sampler_embeds_and_trains(kg):
    pages, hidden = encyclopedia(80)
    kg.ingest(pages)
    kg("embed", "--sampler", "cypher", "--walks", "2", "--dimensions", "8")
    kg("train", "--sampler", "cypher", "--model", "path-cnn")

    best = {row["entity"]: row["type"] for row in kg("predict", "--top", "1").rows}
    assert sum(best[title] == type_ for title, type_ in hidden.items()) >= 0.8 * len(hidden)


def test_the_paper_preset_gives_the_published_settings(kg):
    kg.ingest(encyclopedia(30)[0])
    kg("embed", "--preset", "paper", "--walks", "1")
    kg("train", "--preset", "paper", "--epochs", "1")

    settings = json.loads(next(kg.home.glob("runs/*/settings.json")).read_text())
    published = {"model": "path-cnn", "paths": 500, "rate": 1e-5, "batch": 64, "typed_paths": False}
    assert published.items() <= settings["training"].items()
    assert {"dimensions": 128, "walk_length": 500}.items() <= settings["embedding"][
        "settings"
    ].items()


def test_pages_with_abstracts_and_no_infobox_are_typed(kg):
    pages, hidden = encyclopedia(100)
    kg("build", kg.write({key: page[key] for key in page if key != "infobox"} for page in pages))

    assert kg.is_a("predicted") & set(hidden.items())


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["train", "--model", "sdtype"], 1, "Too few typed pages"),
        (["predict"], 1, "no trained model"),
        (["train", "--device", "cuda:99"], 1, "cannot use the device"),
        (["train", "--epochs", "2"], 1, "--model path-cnn only"),
        (["predict", "--precision", "90"], 2, "give a share"),
    ],
)
def test_mistakes_get_a_message(kg, arguments, status, message):
    kg.ingest(encyclopedia(5)[0])

    assert message in kg(*arguments, status=status).err


def test_a_damaged_stale_or_foreign_model_is_refused_and_the_graph_stays(kg, hidden):
    def refusal():
        before = kg.contents()
        message = kg("predict", status=1).err
        assert kg.contents() == before
        return message

    weights = next(kg.home.glob("runs/*/weights.safetensors"))
    sound = weights.read_bytes()
    weights.write_bytes(sound[:-1] + b"x")
    assert "damaged" in refusal()
    weights.write_bytes(sound)

    (kg.folder / "ontology.yaml").write_text("synonyms: {crime novel: [war novel]}")
    kg("ontology", kg.folder / "ontology.yaml")
    assert "stale" in refusal()

    kg.wipe()
    kg.ingest(encyclopedia(first=1000)[0])
    assert "does not match" in refusal()


def write_run(graph, edges, run, revision=None):
    revision = revision or require_state(graph).revision
    replace_predictions(graph, edges, run=run, revision=revision, precision=0.9, noisy_types=[])


def test_a_reader_sees_whole_runs_and_a_failed_run_leaves_the_last(kg, graph):
    kg.ingest([{"title": f"p{n}"} for n in range(500)] + [{"title": "t", "types": ["x"]}])
    pairs = kg.cypher("MATCH (e:Entity), (t:Type) WHERE e.title <> 't' RETURN e.kg_id, t.kg_id")

    def run(number):
        return [(*pair, number / 100, "graph") for pair in pairs]

    write_run(graph, run(0), "0")
    writer = threading.Thread(
        target=lambda: [write_run(graph, run(n), str(n)) for n in range(1, 15)]
    )
    writer.start()
    while writer.is_alive():
        seen = [edge["confidence"] for edge in read_is_a(graph) if edge["source"] == "predicted"]
        assert (len(seen), len(set(seen))) == (500, 1)
    before = kg.contents()

    with pytest.raises(TypeError):
        write_run(graph, [*run(50) * 25, None], "broken after one batch")
    with pytest.raises(KgError, match="changed while"):
        write_run(graph, run(50), "late", revision="an older one")
    assert kg.contents() == before


def test_a_type_that_nothing_predicts_is_flagged_as_noisy(kg):
    pages, _ = encyclopedia(400)
    for page in random.Random(0).sample([page for page in pages if "types" in page], 15):
        page["types"].append("favourite")
    kg("build", kg.write(pages))

    flags = {row["type"]: row["flags"] for row in kg("types", "--format", "json").json}
    assert {type_: flag for type_, flag in flags.items() if flag} == {"favourite": "too noisy"}

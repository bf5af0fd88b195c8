import bz2

import pytest

PAGES = [
    {"title": "Alien (film)", "types": ["horror film"]},
    {"title": "AC/DC", "types": ["band"]},
    {"title": "鲁迅", "types": ["writer"]},
    {"title": "Rome", "types": ["city"]},
    {"title": "Oslo", "types": ["city"]},
]
THEIRS = [
    ("Alien (film)", "film"),
    ("AC/DC", "rock band"),
    ("鲁迅", "writer"),
    ("Rome", "television show"),
    ("Elsewhere", "city"),
]
TYPE = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>"
TRIPLES = f"""# started
<http://dbpedia.org/resource/Alien_(film)> {TYPE} <http://dbpedia.org/ontology/Film> .
<http://dbpedia.org/resource/AC/DC> {TYPE} <http://dbpedia.org/ontology/RockBand> .
<http://dbpedia.org/resource/AC/DC> {TYPE} <http://www.w3.org/2002/07/owl#Thing> .
<http://dbpedia.org/resource/AC/DC> <http://www.w3.org/2000/01/rdf-schema#label> "AC/DC"@en .
<http://zh.dbpedia.org/resource/%E9%AD%AF\\u8FC5> {TYPE} <http://dbpedia.org/ontology/Writer> .
<http://dbpedia.org/resource/Rome> {TYPE} <http://dbpedia.org/ontology/TelevisionShow> .
"""


def table(rows, separator="\t"):
    return "".join(separator.join(row) + "\r\n" for row in rows)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bare.tsv", table(THEIRS).encode()),
        (
            "swapped.csv",
            table([["Types"], [], ("Type", "Entity"), *(r[::-1] for r in THEIRS)], ",").encode(
                "utf-16"
            ),
        ),
        ("types.nt.bz2", bz2.compress(TRIPLES.encode())),
    ],
    ids=["tsv", "csv", "n-triples"],
)
def test_compare_counts_the_overlap_and_which_is_finer(kg, name, content):
    kg.ingest(PAGES)
    (kg.folder / name).write_bytes(content)

    found = kg("compare", kg.folder / name, "--format", "json").json

    assert list(found["overlap"].values()) == [1, 0, 4, 4, 4, 1, 2]
    assert {row["outcome"]: row["entities"] for row in found["outcomes"]} == {
        "same": 1, "graph finer": 1, "other finer": 1, "each finer in part": 0, "unrelated": 1
    }  # fmt: skip
    assert {(row["graph"], row["finer"]) for row in found["refinements"]} == {
        ("horror film", "graph"), ("band", "other")
    }  # fmt: skip


def test_a_bare_name_matches_only_if_one_entity_has_it(kg):
    kg.ingest([*PAGES, {"title": "Ys (city)"}, {"title": "Ys (game)"}])
    (kg.folder / "other.tsv").write_text(table([("Alien", "horror film"), ("Ys", "city")]))

    result = kg("compare", kg.folder / "other.tsv", "--format", "json")

    assert result.json["outcomes"][0] | {"share": 1} == {
        "outcome": "same",
        "entities": 1,
        "share": 1,
    }
    assert "1 of 2 rows" in result.err


@pytest.mark.parametrize(
    ("content", "message"),
    [(TRIPLES + "<a> <b>\n", "other:8"), ("Rome\tcity\nOslo\n", "other:2"), ("", "has no types")],
    ids=["triples", "table", "empty"],
)
def test_a_broken_file_is_named_with_its_line(kg, content, message):
    kg.ingest(PAGES)
    (kg.folder / "other").write_text(content)

    assert message in kg("compare", kg.folder / "other", status=1).err


def test_evaluate_scores_held_out_pages_or_a_gold_file(kg, hidden):
    held_out = kg("evaluate", "--format", "json").json
    assert held_out["summary"]["pages"] == sum(row["members"] for row in held_out["types"]) == 120
    assert held_out["summary"]["mrr"] > 0.95

    swapped = {"war novel": "crime novel", "crime novel": "war novel"}
    gold = kg.folder / "gold.tsv"
    gold.write_text(
        table([("entity", "type"), *((e, swapped.get(t, t)) for e, t in hidden.items())])
    )
    found = kg("evaluate", "--gold", gold, "--format", "json").json

    wrong = sum(type_ in swapped for type_ in hidden.values())
    assert found["summary"]["hits_at_1"] == pytest.approx(1 - wrong / len(hidden))
    assert {row["type"]: row["taken_for"] for row in found["confusions"]} == swapped
    assert found["sources"][-1]["precision"] < 1 - wrong / len(hidden) + 0.01
    assert "taken_for" in kg("evaluate", "--gold", gold).out

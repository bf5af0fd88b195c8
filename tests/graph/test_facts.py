"""Dates, quantities, canonical attributes, references and aliases, as users meet them."""

import datetime

import numpy as np
import pyarrow.parquet as pq
import pytest
import rdflib

from kg.derive.ranges import attribute_range
from kg.ingest.load.aliases import infobox_aliases
from kg.model.data.features import Block
from kg.model.data.hashing import chained, hashed
from kg.model.data.pages import Pages
from kg.workspace.stream import read_snapshot

PEOPLE = [
    {"title": "甲", "infobox": {"出生日期": ["1971年3月4日"], "身高": ["183cm"], "区号": ["0575"]}},
    {"title": "乙", "infobox": {"生日": ["6月26日"], "Height": ["6 ft 1 in"]}},
    {"title": "丙", "infobox": {"Born": ["May 1950"], "门派": ["武当"]}},
    {"title": "丁", "infobox": {"出生日期": ["公元前221年"], "師門": ["武当"]}},
]
FILM = {"title": "高峰（2001年电影）", "abstract": "《高峰》是2001年上映的一部剧情电影。"}
WORD = {"title": "高峰（汉语词语）", "abstract": "高峰是一个汉语词语，指高的山峰。"}
PERSON = {"title": "高峰（电影导演）", "abstract": "高峰，1960年出生于北京，中国电影导演。"}
CITING = {"title": "远山", "infobox": {"总导演": ["高峰"], "代表作品": ["高峰"], "别名": ["高峰"]}}


def test_dates_and_quantities_are_compared_printed_and_exported_as_such(kg):
    kg.ingest(PEOPLE)

    query = """MATCH (v:Value) WHERE v.date < date('1971-01-01')
    RETURN v.date AS date, v ORDER BY date"""
    early = kg("query", query, "--format", "json").json
    assert [row["date"] for row in early] == ["-0220-01-01", "1950-05-01"]
    assert [row["v"]["date"] for row in early] == ["-0220-01-01", "1950-05-01"]
    lengths = "MATCH (v:Value) WHERE v.number > 0 RETURN v.name, v.number, v.unit"
    assert sorted(kg.cypher(lengths)) == [("183cm", 1.83, "m"), ("6 ft 1 in", 1.8542, "m")]

    kg("export", "facts", "--output", kg.folder / "facts.parquet")
    table = pq.read_table(kg.folder / "facts.parquet")
    texts = table["value"].to_pylist()
    columns = {name: dict(zip(texts, table[name], strict=True)) for name in ("date", "number")}
    assert columns["date"]["1971年3月4日"].as_py() == datetime.date(1971, 3, 4)
    assert columns["date"]["公元前221年"].value == -799_881
    assert not columns["date"]["6月26日"].is_valid
    assert columns["number"]["183cm"].as_py() == 1.83
    triples = kg("export", "facts", "--format", "rdf").out
    for text, datatype in [("1971-03-04", "date"), ("1950-05", "gYearMonth"), ("-0220", "gYear")]:
        assert f'"{text}"^^<{rdflib.XSD[datatype]}>' in triples
    assert f'<urn:kg:attribute:Height:m> "1.8542"^^<{rdflib.XSD.double}>' in triples


def test_attributes_take_bundled_names_and_the_users_own(kg):
    def names():
        return dict(kg.cypher("MATCH (a:Attribute) RETURN a.name, a.canonical"))

    kg.ingest(PEOPLE[:3])
    assert {names()[name] for name in ("出生日期", "生日", "Born")} == {"出生日期"}

    kg("ontology", kg.table("own.yaml", "attributes:", "  sect: [门派, 师门]"))
    kg.ingest(PEOPLE[3:], "more.jsonl")
    assert names()["门派"] == names()["師門"] == "sect"

    twice = kg.table("twice.yaml", "attributes:", "  a: [门派]", "  b: [門派]")
    assert "both a and b" in kg("ontology", twice, status=1).err
    kg("ontology", "--clear")
    assert names()["師門"] == "师门"


def test_a_reference_goes_to_the_namesake_whose_root_fits(kg):
    def references():
        return dict(kg.cypher("MATCH (v)-[:REFERS_TO]->(e) RETURN v.attribute, e.title"))

    kg.ingest([CITING, FILM])
    assert references() == {"代表作品": FILM["title"]}

    kg.ingest([WORD, PERSON], "more.jsonl")
    assert references() == {"代表作品": FILM["title"], "总导演": PERSON["title"]}

    kg("edit", "type", WORD["title"], "演员")
    assert references() == {"代表作品": FILM["title"]}
    kg("edit", "undo")
    assert references()["总导演"] == PERSON["title"]


def test_show_gives_types_and_each_facts_sources_under_an_infobox_alias(kg):
    facts = {"简称": ["北大"], "创办时间": ["1898年"], "地址": ["海淀"]}
    page = {"title": "北京大学", "url": "https://example.org/a/1", "infobox": facts}
    kg.ingest([page | {"types": ["大学"]}, {"title": "海淀", "abstract": "海淀是北京的市辖区。"}])
    other = {"title": "北京大学", "infobox": {"创办时间": ["1898年"], "校训": ["\x1b[2J无"]}}
    kg.ingest([other, FILM, WORD], "more.jsonl")

    shown = kg("show", "北大", "--format", "json").json
    assert [row["type"] for row in shown["types"]] == ["大学"]
    sources = {fact["attribute"]: len(fact["sources"]) for fact in shown["facts"]}
    assert sources == {"简称": 1, "创办时间": 2, "地址": 1, "校训": 1}
    text = kg("show", "北大").out
    assert "→ 海淀" in text
    assert "more.jsonl" in text
    assert "\x1b" not in text
    assert "北京大学" in kg("search", "北大").out
    assert "aliases" not in kg("export", "pages").out
    assert WORD["title"] in kg("show", "高峰", status=1).err


@pytest.mark.parametrize(
    ("attribute", "root"),
    [
        ("Directed by", "person"),
        ("MV導演", "person"),
        ("notable_works", "work"),
        ("科", "organism"),
    ],
)
def test_an_attributes_range_goes_by_its_ending(attribute, root):
    assert root in attribute_range(attribute)


@pytest.mark.parametrize("attribute", ["学科", "network", "上一届", ""])
def test_part_of_a_word_gives_no_range(attribute):
    assert attribute_range(attribute) is None


def test_only_names_become_aliases():
    infobox = {
        "又名": ["大鲵（学名）、娃娃鱼", "无", "1987"],
        "Birth name": ["Al Roe, Jr."],
        "字": ["子美"],
    }
    assert list(infobox_aliases(infobox)) == ["大鲵", "娃娃鱼", "Al Roe, Jr."]


def test_a_users_properties_outlive_the_derived_edges_that_they_were_on(kg):
    poets = [
        {"title": f"诗人{n}", "types": ["诗人"], "infobox": {"字": [f"{n}"]}} for n in range(3)
    ]
    kg.ingest([*poets, CITING, PERSON])
    kg.cypher("MATCH ()-[r:IS_A|REFERS_TO|DESCRIBES]->() SET r.note = 'checked'")
    before = kg.cypher("MATCH (a)-[r {note: 'checked'}]->(b) RETURN a.kg_id, b.kg_id")

    kg("edit", "type", "诗人0", "诗人", "--wrong")
    kg.ingest([PERSON | {"title": "高峰（演员）"}, {"title": "高峰（歌手）"}], "more.jsonl")

    after = kg.cypher("MATCH (a)-[r {note: 'checked'}]->(b) RETURN a.kg_id, b.kg_id")
    assert sorted(after) == sorted(before)
    former = "MATCH ()-[r]->() WHERE type(r) STARTS WITH 'FORMER' RETURN type(r), properties(r)"
    assert dict(kg.cypher(former)) == {
        f"FORMER_{kind}": {"note": "checked"} for kind in ("IS_A", "REFERS_TO", "DESCRIBES")
    }
    assert ("诗人0", "诗人") not in kg.is_a()


def test_the_models_features_use_the_users_synonyms_of_attributes(kg, graph):
    kg.ingest(PEOPLE[2:])
    kg("ontology", kg.table("own.yaml", "attributes:", "  sect: [门派, 师门]"))

    pages = Pages(read_snapshot(graph))

    for page in range(2):
        attributes, facts, *_ = Block(pages, np.array([page])).features("facts")
        assert hashed(["出生日期"]) in attributes.hashes
        assert chained(hashed(["sect"]), hashed(["武当"])) in facts.hashes

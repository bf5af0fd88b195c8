"""Edge lists, Neo4j's import files and RDF."""

import json

import pytest

from kg.core.errors import KgError
from kg.ingest.page import Page
from kg.ingest.sources import read_source
from tests.ingest.reading import json_lines, pages, read, rejects, skips, summary, titles

FACTS = [("晚潮", "导演", "何一"), ("早雾", "导演", "吕二"), ("晚潮", "主演", "施三")]
PAGES = [
    Page(title="早雾", infobox={"导演": ["吕二"]}),
    Page(title="晚潮", infobox={"导演": ["何一"], "主演": ["施三"]}),
]


def edges(header, order="012", separator=","):
    rows = (separator.join(fact[int(n)] if n != "x" else "1" for n in order) for fact in FACTS)
    return "\n".join([header, *rows]).strip()


@pytest.mark.parametrize(
    ("header", "order"),
    [
        ("head,relation,tail", "012"),
        ("Source,Target,Type,Weight", "021x"),
        ("from,to,label", "021"),
        ("实体1,实体2,关系", "021"),
        ("实体,关系,实体", "012"),
        ("film,relation,person", "012"),
        ("rel,object,subject", "120"),
        ("id,head_entity,relation_type,tail_entity", "x012"),
    ],
)
def test_an_edge_list_under_a_usual_header(header, order):
    assert pages(read("a.csv", edges(header, order))) == PAGES


def test_edges_in_json_and_between_bars():
    assert read("a.jsonl", json_lines(*(dict(zip("hrt", f, strict=True)) for f in FACTS))) == PAGES
    assert read("kb.txt", edges("", separator=" ||| ")) == PAGES


@pytest.mark.parametrize(
    ("content", "option"),
    [
        (edges("", "021x"), "1,3,2"),
        (edges("甲,乙,丙", "021"), "甲,丙,乙"),
        (edges("", separator=" "), "1,2,3"),
    ],
)
def test_other_columns_are_refused_until_they_are_named(content, option):
    with pytest.raises(KgError, match="--triple-columns"):
        read("a.txt", content)
    assert pages(read("a.txt", content, triple_columns=option)) == PAGES


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (edges("", "021"), {}, "1,3,2 if the relation is last"),
        ("source,target,type\n1,2,knows", {}, "numbers for both ends"),
        (edges("a,b,c"), {"triple_columns": "a,b"}, "takes three columns"),
        (edges("a,b,c"), {"triple_columns": "a,b,d"}, 'no column "d"'),
        (edges("a,b,c"), {"triple_columns": "1,2,9"}, "only 3 columns"),
    ],
)
def test_what_is_unclear_is_refused(content, options, message):
    with pytest.raises(KgError, match=message):
        read("a.csv", content, **options)


def test_neo4j_files_are_joined_by_their_ids(tmp_path):
    relationships = ":START_ID(F),:END_ID(P),:TYPE\n1,1,DIRECTOR\n"
    (tmp_path / "a.csv").write_text(relationships)
    (tmp_path / "b.csv").write_text(
        ":ID(F),title,year:int,by:string[],:LABEL\n1,Dusk,1990,a;b,Film;Noir"
    )
    (tmp_path / "c.csv").write_text(":ID(P),name,:LABEL\n1,Al,Person\n2,Al,Person")
    assert list(read_source(tmp_path)) == [
        Page(
            title="Dusk",
            infobox={"DIRECTOR": ["Al"], "year": ["1990"], "by": ["a", "b"]},
            links={"DIRECTOR": {"Al": "Al"}},
            types=["Film", "Noir"],
        ),
        *[Page(title="Al", types=["Person"])] * 2,
    ]
    assert "nodes titled by their ID" in summary("a.csv", relationships)


def test_a_node_link_graph():
    nodes = [{"id": 1, "name": "Dusk"}, {"id": 2, "name": "Al"}]
    graph = {"nodes": nodes, "links": [{"source": 1, "target": 2, "relation": "by"}]}
    assert [(p.title, p.infobox) for p in read("a.json", json.dumps(graph))] == [
        ("Dusk", {"by": ["Al"]}),
        ("Al", {}),
    ]


TURTLE = """@prefix : <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:q1 a :c1, :SilentFilm ; :p1 :q2 ; :year 1925 ; :cut [ :length 80 ] ;
    rdfs:label "Dusk"@en, "晚潮"@zh ; rdfs:comment "A film."@en, "一部电影。"@zh .
:q2 rdfs:label "何一" .
:p1 rdfs:label "导演" .
:c1 rdfs:label "电影" .
"""


def test_turtle_has_labels_for_titles_attributes_and_types():
    outcomes = read("export", TURTLE)
    assert pages(outcomes) == [
        Page(
            title="晚潮",
            url="http://example.org/q1",
            abstract="一部电影。",
            infobox={"导演": ["何一"], "year": ["1925"]},
            links={"导演": {"何一": "http://example.org/q2"}},
            types=["电影", "Silent Film"],
            aliases=["Dusk"],
        ),
        Page(title="何一", url="http://example.org/q2"),
    ]
    assert len(skips(outcomes)) == 5  # a class, a property, an abstract, a blank node and its use


def test_broken_rdf_keeps_what_is_sound():
    line = '<http://example.org/%E6%99%9A%E6%BD%AE> <http://example.org/by> "\\u4f55" .\n'
    outcomes = read("a.txt", f"# dump\n{line}<http://a> oops\n")
    assert [(p.title, p.infobox) for p in pages(outcomes)] == [("晚潮", {"by": ["何"]})]
    assert rejects(outcomes)[0][0] == "a.txt:3"
    outcomes = read("a.ttl", TURTLE + ":q3 :p1 ; .")
    assert titles(outcomes) == ["晚潮", "何一"]
    assert rejects(outcomes)[0][0] == "a.ttl:8"

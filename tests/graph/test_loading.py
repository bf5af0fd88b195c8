import json
import socket

import pytest

from tests.encyclopedia import encyclopedia

FACTS = """MATCH (:Entity {title: $title})-[fact:HAS_VALUE]->(v)-[:OF_ATTRIBUTE]->(a)
RETURN a.name, v.name ORDER BY fact.position"""


def novels(*titles, **fields):
    return [{"title": title, "infobox": {"作者": ["金庸"]}, **fields} for title in titles]


def test_pages_become_entities_values_attributes_and_types(kg):
    pages = novels("甲", "乙", "丙", types=["武侠小说"])
    pages[0]["infobox"] |= {"简  称：": ["小甲[1]、阿甲"], "国籍": ["中国"], "产地": ["中国"]}
    kg.ingest(pages)

    assert kg.cypher(FACTS, title="甲") == [
        ("作者", "金庸"), ("简称", "小甲"), ("简称", "阿甲"), ("国籍", "中国"), ("产地", "中国")
    ]  # fmt: skip
    assert kg.cypher("MATCH (v:Value {name: '中国'}) RETURN count(v)") == [(2,)]
    assert kg.cypher("MATCH (a)-[d:DESCRIBES]->(t) RETURN a.name, d.support, t.name") == [
        ("作者", 3, "武侠小说")
    ]
    assert kg.is_a("given") == {(title, "武侠小说") for title in "甲乙丙"}


def test_loading_twice_changes_nothing(kg):
    pages, _ = encyclopedia(40)
    kg.ingest(pages)
    before = kg.contents()

    assert "0 new, 0 changed, 40 unchanged" in kg.ingest(pages).err
    assert kg.contents() == before


def test_the_order_of_sources_does_not_matter_and_one_can_be_removed(kg):
    first = kg.write(novels("甲（武侠小说）", "乙（武侠小说）"), "a.jsonl")
    second = kg.write([*novels("丙（武侠小说）"), {"title": "金庸"}], "b.jsonl")
    kg("ingest", first)
    only_first = kg.contents()
    kg("ingest", second)
    both = kg.contents()
    assert len(kg.is_a("title")) == 3
    assert kg.edges("REFERS_TO") == {("金庸", "金庸")}

    kg("remove", second)
    assert kg.contents() == only_first

    kg.wipe()
    kg("ingest", second, first)
    assert kg.contents() == both


def test_a_changed_page_replaces_its_own_facts_and_types_only(kg):
    pages, _ = encyclopedia(30)
    kg.ingest(pages)
    changed = {"title": "Work 1", "infobox": {"pages": ["12"]}, "types": ["essay"]}
    assert "29 records have left" in kg.ingest([changed]).err
    updated = kg.contents()
    assert kg.cypher(FACTS, title="Work 1") == [("pages", "12")]

    kg.wipe()
    kg.ingest([pages[0], changed, *pages[2:]])
    assert kg.contents() == updated


def test_long_values_and_odd_names_read_back_exactly(kg):
    title, value = "a`b'c\"d\ne}) DETACH DELETE n //", "长篇的中文值，" * 571 + "结束。"
    kg.ingest([{"title": title, "infobox": {"x`y": [value]}, "types": ["t'`\"t"]}])

    assert len(value) == 4000
    assert kg.cypher(FACTS, title=title) == [("x`y", value)]
    assert [(row["entity"], row["type"]) for row in kg("export", "types").rows] == [
        (title, "t'`\"t")
    ]
    assert kg("types", title, "--format", "json").json[0]["entity"] == title


def test_a_link_or_an_unambiguous_name_refers_to_an_entity(kg):
    facts = {"诗人": ["李白"], "作者": ["魯迅"], "歌": ["那首歌"], "年": ["2012"]}
    kg.ingest(
        [{"title": "书", "infobox": facts, "links": {"歌": {"那首歌": "李白（歌曲）"}}}], "a.jsonl"
    )
    kg.ingest([{"title": t} for t in ("李白（诗人）", "李白（歌曲）", "鲁迅", "2012")], "b.jsonl")

    assert kg.edges("REFERS_TO") == {("魯迅", "鲁迅"), ("那首歌", "李白（歌曲）")}


def test_a_broken_line_goes_to_the_rejects_file_and_the_rest_loads(kg):
    source = kg.folder / "pages.jsonl"
    source.write_text('{"title": "A"}\n{"title": \n{"title": "B"}\n')

    assert "pages.jsonl:2" in kg("ingest", "--strict", source, status=1).err
    assert not kg.contents()

    kg("ingest", source)
    (rejects,) = (kg.home / "rejects").iterdir()
    assert json.loads(rejects.read_text())["place"].endswith("pages.jsonl:2")
    assert kg.cypher("MATCH (e:Entity) RETURN count(e)") == [(2,)]


def test_a_missing_or_empty_source_is_an_error(kg):
    assert "does not exist" in kg("ingest", kg.folder / "nowhere", status=1).err
    kg("ingest", kg.write([]), status=1)


def test_other_peoples_nodes_are_left_alone(kg):
    kg.cypher("CREATE (:Type {name: 'mine'}), (:Value {name: 'mine'}), (:Attribute {name: 'mine'})")
    kg.ingest(novels("甲", types=["mine"]))
    kg("remove", kg.folder / "pages.jsonl")
    assert kg.cypher("MATCH (n {name: 'mine'}) RETURN properties(n)") == [({"name": "mine"},)] * 3

    kg.wipe()
    kg.cypher("CREATE (:Entity {name: 'mine'})")
    assert "did not create" in kg("ingest", kg.write(novels("甲")), status=1).err
    assert kg.cypher("MATCH (n) RETURN count(n)") == [(1,)]


def test_a_newer_graph_is_refused(kg):
    kg.ingest(novels("甲"))
    kg.cypher("MATCH (g:KgGraph) SET g.format = 99")

    assert "Upgrade kg" in kg("types", "甲", status=1).err


def test_a_wrong_password_is_named(kg, monkeypatch):
    monkeypatch.setenv("KG_NEO4J_PASSWORD", "not-the-password")
    message = kg("types", status=1).err

    assert "KG_NEO4J_PASSWORD" in message
    assert "not-the-password" not in message


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
def test_an_unreachable_server_is_named(kg, scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        kg.uri = f"{scheme}://127.0.0.1:{closed.getsockname()[1]}"
        assert f"Cannot reach Neo4j at {kg.uri}" in kg("types", status=1).err


def test_a_page_that_a_user_made_an_alias_of_another_outlives_that_one(kg):
    kg.ingest([{"title": "周树人"}], "kept.jsonl")
    kg.ingest([{"title": "鲁迅"}])
    kg.cypher("MATCH (a {title: '周树人'}), (b {title: '鲁迅'}) CREATE (a)-[:ALIAS_OF]->(b)")
    titles = "MATCH (e:Entity) RETURN e.title ORDER BY e.title"

    kg.ingest([{"title": "鲁迅", "abstract": "作家。"}])
    assert kg.cypher(titles) == [("周树人",), ("鲁迅",)]
    kg("remove", kg.folder / "pages.jsonl", "--force")
    assert kg.cypher(titles) == [("周树人",)]

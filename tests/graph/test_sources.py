"""Several sources make one graph, and none destroys another's data."""

import os
import threading

import pytest

PEOPLE = [
    "陈默,画家,北川,画家",
    "陈默,律师,南湾,律师",
    "陈默,厨师,西岭,厨师",
    "苏禾,画家,北川,画家",
]
HEADER = "姓名,职业,出生地,类型"
LAKE = {
    "title": "青湖",
    "abstract": "青湖是北川县最大的淡水湖，盛产银鱼。",
    "infobox": {"水质": ["淡水"]},
}
MENTION = """MATCH (e:Entity {title: $title})
MERGE (d:Document {kg_id: 'd'}) CREATE (d)-[:MENTIONS {start: 0, text: $title}]->(e)"""
PREDICTION = """MATCH (e:Entity {title: $title}), (t:Type {name: $type})
CREATE (e)-[:IS_A {source: 'predicted', confidence: 0.9, run: 'r'}]->(t)"""


def test_a_namesake_from_another_source_neither_overwrites_nor_deletes(kg):
    kg("ingest", kg.table("a.csv", "姓名,出生地,类型", "陈默,北川,画家"))
    before = kg.contents()
    kg("ingest", other := kg.table("b.csv", "姓名,球队,类型", "陈默,南湾队,球员"))
    assert kg.facts("陈默") == [["出生地=北川"], ["球队=南湾队"]]

    kg("remove", other)
    assert kg.contents() == before


def test_the_parts_of_one_thing_make_one_entity_whose_facts_know_their_sources(kg):
    first = kg.table("a.csv", "实体,属性,值", "远山,作者,陈默", "远山,年份,2019")
    second = kg.table("b.csv", "实体,属性,值", "远山,出版社,北川社", "远山,年份,2019")
    kg("ingest", first, second)

    query = "MATCH (e)-[f:HAS_VALUE]->() RETURN f.attribute, coalesce(f.sources, e.sources)"
    assert {name: sorted(sources) for name, sources in kg.cypher(query)} == {
        "作者": [str(first)], "年份": [str(first), str(second)], "出版社": [str(second)]
    }  # fmt: skip
    exported = kg("export", "pages", "--source", second).json
    assert exported["infobox"] == {"出版社": ["北川社"], "年份": ["2019"]}


@pytest.mark.parametrize("url", ["", "https://example.org/wiki/青湖"])
def test_a_record_with_only_a_type_adds_it(kg, url):
    kg.ingest([LAKE | {"url": url}])
    kg.ingest([{"title": "青湖", "url": url, "types": ["湖泊"]}], "types.jsonl")

    assert kg.facts("青湖") == [["水质=淡水"]]
    assert kg.is_a("given") == {("青湖", "湖泊")}


@pytest.mark.parametrize("url", ["https://example.org/books", "https://example.org/list?p=2", "无"])
def test_rows_that_share_a_title_and_a_lists_url_stay_apart(kg, url):
    kg("ingest", kg.table("a.csv", "书名,作者,链接", f"远山,陈默,{url}", f"远山,苏禾,{url}"))

    assert len(kg.facts("远山")) == 2


def test_the_newest_version_of_a_page_is_shown_and_the_older_returns(kg):
    page = {"title": "青湖", "url": "https://example.org/a"}
    old = kg.write([page | {"infobox": {"深": ["3米"]}}], "old.jsonl")
    new = kg.write([page | {"infobox": {"深": ["4米"]}}], "new.jsonl")
    kg("ingest", old, new)
    assert kg.facts("青湖") == [["深=4米"]]
    kg("ingest", old)
    assert kg.facts("青湖") == [["深=3米"]]
    kg("remove", old)
    assert kg.facts("青湖") == [["深=4米"]]


@pytest.mark.parametrize(
    "rows",
    [PEOPLE[::-1], [PEOPLE[2], PEOPLE[0]], [PEOPLE[0]], [PEOPLE[1], "陈默,画家,东港,画家"]],
    ids=["sorted", "fewer", "alone", "corrected"],
)
def test_verdicts_stay_with_their_people(kg, rows):
    source = kg.table("people.csv", HEADER, *PEOPLE)
    kg("ingest", source)
    by_job = "MATCH (e {name: '陈默'})-[:HAS_VALUE {attribute: '职业'}]->(v) RETURN v.name, e.kg_id"
    ids = dict(kg.cypher(by_job))
    kg("edit", "type", ids["画家"], "名人")
    kg("edit", "type", ids["律师"], "律师", "--wrong")

    kg("ingest", "--sync", kg.table("people.csv", HEADER, *rows))

    query = """MATCH (e {name: '陈默'})-[:HAS_VALUE {attribute: '职业'}]->(v)
    RETURN v.name, COLLECT { MATCH (e)-[:IS_A]->(t) RETURN t.name ORDER BY t.name }"""
    expected = {"画家": ["名人", "画家"], "律师": [], "厨师": ["厨师"]}
    jobs = [row.split(",")[1] for row in rows if "陈默" in row]
    assert dict(kg.cypher(query)) == {job: expected[job] for job in jobs}


def test_a_redirect_stays_while_any_source_gives_it(kg):
    redirect = [{"title": "小青湖", "redirect": "青湖"}]
    sources = kg.write([LAKE]), kg.write(redirect, "a.jsonl"), kg.write(redirect, "b.jsonl")
    kg("ingest", *sources)
    kg("remove", sources[1])
    assert kg.edges("ALIAS_OF") == {("小青湖", "青湖")}
    kg("remove", sources[2])
    assert not kg.cypher("MATCH (a:Alias) RETURN a")


def test_a_changed_page_loses_its_predictions_and_sync_harms_nothing_else(kg):
    others = [{"title": "白湖", "infobox": {"水质": ["咸水"]}}, {"title": "旧", "types": ["湖泊"]}]
    kg.ingest([LAKE, *others, {"title": "废", "abstract": "已删。"}])
    for title in ("青湖", "白湖"):
        kg.cypher(PREDICTION, title=title, type="湖泊")
    for title in ("青湖", "白湖", "废"):
        kg.cypher(MENTION, title=title)

    said = kg.ingest([{"title": "青湖", "abstract": "《青湖》是一部电影。"}, *others]).err
    assert "Removed 1 predicted" in said
    assert "1 records have left" in said
    assert kg.cypher("MATCH (e:Entity {title: '废'}) RETURN e.abstract") == [("已删。",)]

    kg("ingest", "--sync", kg.folder / "pages.jsonl")
    assert kg.is_a("predicted") == {("白湖", "湖泊")}
    assert len(kg.cypher("MATCH ()-[m:MENTIONS]->() RETURN m")) == 3
    assert kg.cypher("MATCH (e:Entity {title: '废'}) RETURN e.source, e.abstract") == [
        ("text", None)
    ]


def test_sync_drops_nothing_when_a_record_cannot_be_read(kg):
    kg.ingest([{"title": "甲"}, {"title": "乙"}])
    source = kg.table("pages.jsonl", '{"title": "甲"}', '{"title": "乙"')

    assert "dropped nothing" in kg("ingest", "--sync", source, status=1).err
    assert kg.facts("乙") == [[]]


def test_a_merge_and_a_split_carry_mentions_and_the_users_additions(kg):
    kg.ingest([LAKE])
    kg.ingest([{"title": "碧潭", "infobox": {"深": ["3米"]}}], "other.jsonl")
    for title in ("青湖", "碧潭"):
        kg.cypher(MENTION, title=title)
    kg.cypher("""MATCH (a {title: '青湖'})-[fact:HAS_VALUE]->(), (b {title: '碧潭'})
        CREATE (b)-[:`NEAR BY` {km: 2}]->(:Mine {kg_id: 'mine'}),
          (b)-[:RELATED {document: 'd'}]->(a)
        SET fact.checked = true, a.note = 'mine', a:Visited""")
    before = kg.contents()

    kg("edit", "merge", "青湖", "碧潭")
    (kinds,) = kg.cypher("MATCH (e:Entity:Visited {note: 'mine'}) RETURN [(e)-[r]-() | type(r)]")[0]
    assert sorted(kinds) == [
        "ALIAS_OF",
        *["HAS_VALUE"] * 2,
        *["MENTIONS"] * 2,
        "NEAR BY",
        "RELATED",
    ]

    kg("edit", "undo")
    assert kg.contents() == before


@pytest.mark.parametrize(
    "addition",
    [
        "SET e.note = 'mine'",
        "SET e:Visited",
        "CREATE (e)-[:NEAR]->(:Mine)",
        "SET fact.checked = true",
        "SET alias.checked = true",
    ],
)
def test_deleting_what_a_user_added_needs_force(kg, addition):
    source = kg.write([LAKE | {"aliases": ["碧潭"]}])
    kg("ingest", source)
    kg.cypher(f"MATCH (alias:Alias)-->(e:Entity)-[fact:HAS_VALUE]->() {addition}")
    before = kg.contents()

    assert "--force" in kg("remove", source, status=1).err
    assert "--force" in kg("edit", "delete", "青湖", status=1).err
    assert kg.contents() == before
    kg("remove", source, "--force")
    assert not kg.facts("青湖")


def test_a_merge_keeps_both_values_of_a_users_property(kg):
    kg.ingest([LAKE, {"title": "碧潭"}])
    kg.cypher("MATCH (e:Entity) SET e.note = e.title")
    kg("edit", "merge", "青湖", "碧潭")

    assert kg.cypher("MATCH (e:Entity) RETURN e.note, e.note_2") == [("青湖", "碧潭")]


def test_a_value_that_a_user_added_to_outlives_its_last_fact(kg):
    kg.ingest([LAKE])
    kg.cypher("MATCH (v:Value) SET v.note = 'mine'")
    kg("remove", kg.folder / "pages.jsonl")

    assert kg.cypher("MATCH (v:Value) RETURN v.note") == [("mine",)]


def test_an_entity_deleted_in_cypher_returns_with_the_next_load(kg):
    kg.ingest([LAKE])
    kg.cypher("MATCH (e:Entity) DETACH DELETE e")
    kg.ingest([LAKE])

    assert kg.facts("青湖") == [["水质=淡水"]]


def test_each_piped_input_is_a_source_that_can_be_named_and_removed(kg):
    def pipe(title, *options):
        path = kg.folder / f"fifo-{title}"
        os.mkfifo(path)
        threading.Thread(target=path.write_text, args=[f'{{"title": "{title}"}}\n']).start()
        kg("ingest", path, "--strict", *options)

    pipe("甲")
    pipe("乙")
    pipe("丙", "--name", "feed")
    names = [row["source"] for row in kg("sources", "--format", "json").json]
    assert [name[:4] for name in names] == ["feed", "pipe", "pipe"]
    for name in names:
        kg("remove", name)
    assert not kg.cypher("MATCH (e:Entity) RETURN e")


def test_a_read_after_an_unfinished_load_says_so_and_an_export_refuses(kg):
    kg.ingest([LAKE])
    kg.cypher("MATCH (g:KgGraph) REMOVE g.revision")

    assert "middle of a load" in kg("types", "青湖").err
    for part in ("types", "facts", "pages"):
        assert not kg("export", part, status=1).out

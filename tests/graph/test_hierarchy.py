import pytest


def typed(type_, count, *more):
    return [{"title": f"{type_}{n}", "types": [type_, *more]} for n in range(count)]


def ontology(kg, text):
    path = kg.folder / "ontology.yaml"
    path.write_text(text)
    return path


def members(kg, *arguments):
    return {row["entity"] for row in kg("members", *arguments, "--format", "json").json}


def test_spellings_merge_and_members_include_subtypes(kg):
    kg.ingest(typed("科幻片", 1) + typed("科幻电影", 2) + typed("喜剧电影", 10) + typed("电影", 1))

    assert kg.edges("SUBTYPE_OF") == {("科幻电影", "电影"), ("喜剧电影", "电影")}
    assert members(kg, "科幻片") == {"科幻片0", "科幻电影0", "科幻电影1"}
    assert len(members(kg, "電影")) == 14
    assert members(kg, "电影", "--direct") == {"电影0"}
    assert kg("types", "--tree").out == "电影 (1)\n├── 喜剧电影 (10)\n└── 科幻电影 (3, too fine)\n"
    assert "Did you mean" in kg("members", "喜剧电视", status=1).err


def test_seed_types_need_three_pages_and_a_crowd_tag(kg):
    labels = {"武侠小说": 3, "科幻小说": 2, "推理小说": 3}
    pages = [
        {"title": f"书{n}（{label}）"} for label, count in labels.items() for n in range(count)
    ]
    kg.ingest(pages)
    assert {type_ for _, type_ in kg.is_a()} == {"武侠小说", "推理小说", "小说"}
    assert ("书0（科幻小说）", "小说") in kg.is_a("title")

    kg.ingest([*pages, {"title": "另一本", "tags": ["武侠小说"]}])
    assert {type_ for _, type_ in kg.is_a()} == {"武侠小说"}


def test_a_users_ontology_adds_parents_and_synonyms_and_vetoes_edges(kg):
    kg.ingest(
        typed("poet", 3) + typed("bard", 1) + typed("action film", 3) + typed("live action film", 3)
    )
    before = kg.contents()
    assert ("live action film", "action film") in kg.edges("SUBTYPE_OF")
    text = """
subtypes: {person: [poet]}
synonyms: {poet: [bard]}
not_subtypes: {action film: [live action film]}
"""
    kg("ontology", ontology(kg, text))

    assert members(kg, "person") == members(kg, "bard") == {"poet0", "poet1", "poet2", "bard0"}
    assert ("live action film", "action film") not in kg.edges("SUBTYPE_OF")

    kg("ontology", "--clear")
    assert {row for row in kg.contents() if "KgGraph" not in row} == {
        row for row in before if "KgGraph" not in row
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("subtypes: {a: [b], b: [c], c: [a]}", "has a cycle"),
        ("subtypes: {a: [b]}\nsynonyms: {a: [b]}", "has a cycle"),
        ("subtypes:\n  a: [b\n", "line 3"),
        ("parents: {a: [b]}", "no section 'parents'"),
        ("subtypes:\n  小说: [武侠小说，科幻小说]", "ASCII commas"),
        ("synonyms: {a: [x], b: [x]}", "synonym of both"),
        ("subtypes: " + "[" * 5000, "ontology.yaml"),
    ],
    ids=["cycle", "own synonym", "syntax", "section", "Chinese comma", "two owners", "deep"],
)
def test_a_bad_ontology_is_refused_and_the_graph_stays(kg, text, message):
    kg.ingest(typed("a", 1))
    before = kg.contents()
    more = kg.write(typed("b", 1), "more.jsonl")

    assert message in kg("ingest", more, "--ontology", ontology(kg, text), status=1).err
    assert kg.contents() == before

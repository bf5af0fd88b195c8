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

    assert members(kg, "科幻片") == {"科幻片0", "科幻电影0", "科幻电影1"}
    assert len(members(kg, "電影")) == 14
    assert members(kg, "电影", "--direct") == {"电影0"}
    assert kg("types", "--tree").out.splitlines() == [
        "作品 (0)",
        "└── 影视作品 (0)",
        "    └── 电影 (1)",
        "        ├── 喜剧电影 (10)",
        "        └── 科幻电影 (3, too fine)",
    ]
    assert "Did you mean" in kg("members", "喜剧电视", status=1).err


def test_seed_types_need_three_pages_and_only_the_paper_asks_for_a_tag(kg):
    labels = {"武侠小说": 3, "科幻小说": 2, "推理小说": 3}
    pages = [
        {"title": f"书{n}（{label}）"} for label, count in labels.items() for n in range(count)
    ]
    kg.ingest(pages)
    assert {type_ for _, type_ in kg.is_a()} == {"武侠小说", "推理小说", "小说"}
    assert ("书0（科幻小说）", "小说") in kg.is_a("title")

    kg.ingest([*pages, {"title": "另一本", "tags": ["武侠小说"]}])
    assert {type_ for _, type_ in kg.is_a()} == {"武侠小说", "推理小说", "小说"}

    kg("build", kg.folder / "pages.jsonl", "--preset", "paper", status=1)
    assert {type_ for _, type_ in kg.is_a()} == {"武侠小说"}


def test_types_hang_in_the_taxonomy_and_answer_to_all_their_names(kg):
    kg.ingest(
        typed("大學", 1)
        + typed("actor", 1)
        + typed("寺", 1)
        + typed("小行星", 1)
        + typed("行星", 1)
    )

    assert members(kg, "学校") == members(kg, "university") == {"大學0"}
    assert members(kg, "人物") == members(kg, "演员") == {"actor0"}
    assert members(kg, "寺庙") == {"寺0"}
    assert members(kg, "planet") == {"行星0"}
    assert {type_ for _, type_ in kg.is_a()} == {"大學", "actor", "寺", "小行星", "行星"}


def test_the_users_synonyms_merge_only_across_languages(kg):
    kg.ingest(typed("小说", 2) + typed("novel", 1) + typed("寺庙", 2) + typed("寺院", 1))

    assert members(kg, "novel", "--direct") == {"小说0", "小说1", "novel0"}
    assert members(kg, "寺院") == {"寺院0"}
    assert members(kg, "寺庙") == {"寺庙0", "寺庙1", "寺院0"}


def test_the_members_show_what_the_user_means_by_a_name(kg):
    films = [
        {"title": f"F{n}", "abstract": f"F{n} is a 1950 film.", "types": ["War", "B-list"]}
        for n in range(3)
    ]
    kg.ingest(films)

    assert {("War", "film"), ("B-list", "film")} <= kg.edges("SUBTYPE_OF")
    assert "no type event" in kg("members", "event", status=1).err


def test_the_ontology_outranks_the_taxonomy(kg):
    kg.ingest(typed("大学", 1) + typed("诗人", 1))
    kg("ontology", ontology(kg, "subtypes: {地点: [大学]}\nnot_subtypes: {作家: [诗人]}"))

    assert kg.edges("SUBTYPE_OF") == {("大学", "地点"), ("诗人", "人物")}


def test_a_users_ontology_adds_parents_and_synonyms_and_vetoes_edges(kg):
    kg.ingest(
        typed("poet", 3)
        + typed("rhymer", 1)
        + typed("action film", 3)
        + typed("lost action film", 3)
    )
    before = kg.contents()
    assert ("lost action film", "action film") in kg.edges("SUBTYPE_OF")
    text = """
subtypes: {person: [poet]}
synonyms: {poet: [rhymer]}
not_subtypes: {action film: [lost action film]}
"""
    kg("ontology", ontology(kg, text))

    assert members(kg, "person") == members(kg, "rhymer") == {"poet0", "poet1", "poet2", "rhymer0"}
    assert ("lost action film", "action film") not in kg.edges("SUBTYPE_OF")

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


def test_a_type_that_a_user_wrote_on_outlives_its_pages(kg):
    kg.ingest(typed("noted", 1) + typed("plain", 1))
    kg.cypher("MATCH (t:Type {name: 'noted'}) SET t.note = 'mine'")
    kg("remove", kg.folder / "pages.jsonl")

    assert kg.cypher("MATCH (t:Type) RETURN t.name, t.note") == [("noted", "mine")]

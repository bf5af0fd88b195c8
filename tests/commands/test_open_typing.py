"""`kg build` on pages that nobody typed."""

PAGES = {
    "青叶湖": ("青叶湖是云南省的一个淡水湖。", "淡水湖"),
    "白沙寺": ("白沙寺位于山中，始建于唐代。", "寺"),
    "林青": ("林青（1950年－），女，中国诗人。", "诗人"),
    "山海记": ("《山海记》是林青创作的武侠小说。", "武侠小说"),
    "北山大学": ("北山大学是一所大学，由一位诗人创办。", "大学"),
    "Ysland": ("Ysland is a country in Africa, whose capital is a large city.", "country"),
    "周远": ("周远是美国演员。", "演员"),
    "小行星99999": ("小行星99999是一颗小行星。", "小行星"),
    "石桥镇": ("石桥镇是某县下辖的一个镇。", "镇"),
}
TYPES = {(title, type_) for title, (_, type_) in PAGES.items()}


def pages(*more):
    return [*({"title": t, "abstract": a} for t, (a, _) in PAGES.items()), {"title": "Zq"}, *more]


def test_ten_pages_are_typed_from_their_words_and_explained(kg):
    shown = kg("build", kg.write(pages())).out

    assert kg.is_a() == kg.is_a("predicted") == TYPES
    assert "90.0% of the 10 pages have a type" in shown
    assert "北山大学" in kg("members", "学校").out
    assert kg.cypher("MATCH ({title: '白沙寺'})-[r:IS_A]->() RETURN r.candidate") == [("name",)]
    roots = kg.cypher("MATCH (t:Type) WHERE NOT (t)-[:SUBTYPE_OF]->() RETURN t.name")
    assert {name for (name,) in roots} == {"人物", "地点", "作品", "组织"}

    best = kg("explain", "山海记", "--format", "json").json[0]
    assert (best["type"], best["written"]) == ("武侠小说", True)
    assert "创作的武侠小说" in best["words"]
    assert "Zq has no type" in kg("explain", "Zq").out
    assert {(row["entity"], row["type"]) for row in kg("predict", "--top", "3").rows} >= TYPES
    kg("report", "--output", kg.folder / "report.html")
    assert "with a fine type" in (kg.folder / "report.html").read_text()

    (kg.folder / "o.yaml").write_text("synonyms: {词人: [诗人]}")
    kg("ontology", kg.folder / "o.yaml")
    assert ("林青", "词人") in kg.is_a("predicted")

    assert "Too few" in kg("build", kg.folder / "pages.jsonl", "--taxonomy", "none", status=1).err
    assert kg.is_a() <= {("林青", "词人")}


def test_a_typed_page_gains_the_other_types_that_it_states(kg):
    singer = {"title": "何歌", "abstract": "何歌，中国歌手、演员。", "types": ["歌手"]}
    kg("build", kg.write(pages(singer)))

    assert {type_ for title, type_ in kg.is_a() if title == "何歌"} == {"歌手", "演员"}


def test_the_users_examples_decide_what_their_type_means(kg):
    def novel(n, **more):
        return {
            "title": f"书{n}",
            "abstract": f"《书{n}》是一部小说。",
            "infobox": {"篇幅": ["长短"[n % 2]]},
            **more,
        }

    typed = [novel(n, types=[["小说", "故事"][n % 2]]) for n in range(80)]
    kg("build", kg.write([*typed, novel(100), novel(101)]))

    assert kg.is_a("predicted") == {("书100", "小说"), ("书101", "故事")}

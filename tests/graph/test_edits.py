import pytest

PAGES = [
    {"title": "远山", "infobox": {"作者": ["陈默"]}, "types": ["小说"]},
    {"title": "陈默", "infobox": {"职业": ["画家"]}},
    {"title": "苏禾（歌手）", "infobox": {"职业": ["歌手"]}},
    {"title": "苏禾（律师）", "infobox": {"职业": ["律师"]}},
]


@pytest.mark.parametrize(
    "edit",
    [
        ["type", "陈默", "画家"],
        ["type", "远山", "小说", "--wrong"],
        ["merge", "苏禾（歌手）", "陈默"],
        ["rename", "陈默", "陈墨（画家）"],
        ["delete", "陈默"],
    ],
    ids=lambda edit: " ".join(edit[::3]),
)
def test_an_edit_outlives_a_reload_and_is_undone(kg, edit):
    kg.ingest(PAGES)
    before = kg.contents()
    kg("edit", *edit)
    edited = kg.contents()
    assert before - edited

    kg("remove", kg.folder / "pages.jsonl")
    kg.ingest(PAGES[::-1])
    assert kg.contents() == edited
    (listed,) = kg("edit", "list", "--format", "json").json
    assert listed["action"] == edit[0]

    kg("edit", "undo", listed["id"])
    assert kg.contents() == before


def test_a_renamed_entity_is_still_found_and_referred_to_by_its_old_name(kg):
    kg.ingest(PAGES)
    kg("edit", "rename", "陈默", "陈墨")

    assert kg.edges("REFERS_TO") == {("陈默", "陈墨")}
    assert kg("types", "陈默", "--format", "json").json[0]["entity"] == "陈墨"


def test_a_wrong_merge_is_split_for_good_until_it_is_merged_again(kg):
    kg.ingest(PAGES)
    other = kg.write([{"title": "陈默", "infobox": {"球队": ["南湾队"]}}], "other.jsonl")
    kg("ingest", other)
    assert kg.facts("陈默") == [["球队=南湾队", "职业=画家"]]

    kg("edit", "split", "陈默", "--source", other)
    kg.ingest([{"title": "陈默", "infobox": {"球队": ["北川队"]}}], "other.jsonl")
    assert kg.facts("陈默") == [["球队=北川队"], ["职业=画家"]]

    kg("edit", "merge", *(row["id"] for row in kg("types", "陈默", "--format", "json").json))
    assert len(kg.facts("陈默")) == 1


def test_a_table_of_verdicts_is_taken_whole_or_not_at_all(kg):
    kg.ingest(PAGES)
    before = kg.contents()
    rows = ["类型,实体,判定", "画家,陈默,对", "小说,远山,错"]

    refusal = kg("edit", "import", kg.table("v.csv", *rows, "歌手,苏禾,对"), status=1).err
    assert "v.csv:4" in refusal
    assert "苏禾（律师）" in refusal
    assert kg.contents() == before

    kg("edit", "import", kg.table("v.csv", *rows))
    assert kg.is_a("review") | kg.is_a("given") == {("陈默", "画家")}
    assert "already" in kg("edit", "import", kg.folder / "v.csv").err
    kg("edit", "undo")
    assert kg.contents() == before


def test_an_edit_that_makes_no_sense_changes_nothing(kg):
    kg.ingest(PAGES)
    before = kg.contents()
    for edit, message in [
        (["delete", "苏禾"], "2 entities"),
        (["delete", "无名"], "No entity"),
        (["type", "远山", "小悦说", "--wrong"], "Did you mean"),
        (["merge", "远山", "远山"], "already"),
        (["split", "远山"], "nothing to split"),
        (["rename", "远山", " "], "Give a title"),
        (["undo"], "no edits"),
    ]:
        assert message in kg("edit", *edit, status=1).err
    assert kg.contents() == before

"""`kg predict --new`."""

import pytest

from tests.encyclopedia import encyclopedia

MORE, TRUTH = encyclopedia(12, seed=1, first=1000, untyped_every=1)
POET = {
    "title": "林青（唐代诗人）",
    "abstract": "林青是唐代的诗人。",
    "infobox": {"职业": ["诗人"]},
}
EDGES = """MATCH (e)-[edge:IS_A {source: 'predicted'}]->(t)
RETURN e.title, t.name, edge.candidate, edge.run ORDER BY e.title, t.name"""


def test_added_pages_get_the_edges_of_a_full_prediction_without_the_graph_being_read(
    kg, hidden, monkeypatch
):
    kg.ingest(MORE[:6], "more.jsonl")
    kg.ingest([*MORE[6:], POET], "yet-more.jsonl")

    with monkeypatch.context() as patch:
        patch.setattr("kg.workspace.snapshots.read_snapshot", lambda _: pytest.fail("It was read."))
        assert "for 13 of 13 new pages" in kg("predict", "--new").err
        assert "for 0 of 0 new pages" in kg("predict", "--new").err

    assert kg.is_a("predicted") == {*hidden.items(), *TRUTH.items(), (POET["title"], "poet")}
    written = kg.cypher(EDGES)
    kg("predict")
    assert kg.cypher(EDGES) == written


@pytest.mark.parametrize("since", ["a verdict", "a new run", "a lost ledger"])
def test_all_pages_are_typed_where_the_new_ones_alone_would_not_do(kg, hidden, since):
    kg.ingest(MORE, "more.jsonl")
    expected = {*hidden.items(), *TRUTH.items()}
    if since == "a verdict":
        kg("edit", "type", *(wrong := min(TRUTH.items())), "--wrong")
        expected.remove(wrong)
    elif since == "a new run":
        kg("train")
    else:
        next(kg.folder.rglob("ledger.sqlite")).unlink()

    assert "so all pages are typed" in kg("predict", "--new").err

    assert kg.is_a("predicted") & {*hidden.items(), *TRUTH.items()} == expected

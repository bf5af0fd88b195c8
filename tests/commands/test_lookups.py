import pytest

PEOPLE = [
    {"title": "魯迅", "types": ["作家"], "aliases": ["周树人"]},
    {"title": "李白（唐代诗人）", "types": ["诗人"]},
    {"title": "李白（歌曲）"},
    {"title": "Lu Xun", "redirect": "魯迅"},
]


def types(kg, name):
    return [(row["entity"], row["type"]) for row in kg("types", name, "--format", "json").json]


def test_an_entity_is_found_in_either_script_and_by_alias(kg):
    kg.ingest(PEOPLE)

    for name in ("鲁迅", "魯迅", "周樹人", "lu xun"):
        assert types(kg, name) == [("魯迅", "作家")]
    assert "No entity is named" in kg("types", "杜甫", status=1).err


def test_namesakes_are_listed_and_a_label_picks_one(kg):
    kg.ingest(PEOPLE)

    assert types(kg, "李白") == [("李白（唐代诗人）", "诗人"), ("李白（歌曲）", None)]
    assert types(kg, "李白 (唐代诗人)") == [("李白（唐代诗人）", "诗人")]
    assert "李白（歌曲）" in kg("paths", "李白", "诗人", status=1).err


def test_a_query_takes_parameters_and_prints_each_format(kg):
    query = ["query", "RETURN $a AS text, $b AS list", "--param", "a=x\t'y", "--param", "b:=[1]"]

    assert kg(*query, "--format", "json").json == [{"text": "x\t'y", "list": [1]}]
    assert kg(*query, "--format", "tsv").rows == [{"text": "x\t'y", "list": "[1]"}]
    assert kg(*query).out.splitlines()[2] == "x\\t'y  [1]"
    assert "Invalid input" in kg("query", "RETRUN 1", status=1).err


@pytest.mark.parametrize(
    "query",
    [
        "MATCH (n) DETACH DELETE n",
        "PROFILE MATCH (n) SET n.name = 'x'",
        "MATCH (n) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS",
        "DROP INDEX kg_ring",
    ],
)
def test_a_query_cannot_write(kg, query):
    kg.ingest(PEOPLE)
    before = kg.contents()

    assert "read-only" in kg("query", query, status=1).err
    assert kg.contents() == before


def test_explain_shows_the_telling_fact_its_path_and_a_query_that_draws_it(kg, hidden):
    title, type_ = next(iter(hidden.items()))

    found = kg("explain", title, type_, "--format", "json").json

    written = "MATCH ({title: $title})-[r:IS_A]->() RETURN r.confidence"
    assert found["confidence"] == pytest.approx(kg.cypher(written, title=title)[0][0], abs=1e-5)
    fact = next(row["evidence"] for row in found["evidence"] if row["kind"] == "fact")
    assert fact.startswith(("author=", "director="))
    assert fact in found["paths"][0]
    drawn = {path.nodes[1]["name"]: others for _, _, path, _, others in kg.cypher(found["query"])}
    assert {path.end_node["name"] for path in drawn[fact.partition("=")[2]]} == {type_}
    assert fact in kg("explain", title, type_).out
    assert type_ in kg("explain", title, type_.split()[1]).out

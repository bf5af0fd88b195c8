import pytest

from tests.encyclopedia import encyclopedia

PAGES = [
    {"title": "魯迅", "abstract": "中國現代作家，著有《狂人日記》。", "aliases": ["周树人"]},
    {"title": "李白（唐代诗人）", "abstract": "爱写月亮和酒。"},
    {"title": "月", "abstract": "地球的卫星。"},
    {"title": "白李", "abstract": "A plum OR a pear."},
    {"title": "AC/DC", "abstract": "An Australian rock band."},
    {"title": "!!!"},
]


def found(kg, *words):
    return [row["entity"] for row in kg("search", "--format", "json", "--", *words).json]


def test_search_finds_names_aliases_and_abstracts_in_either_script(kg):
    kg.ingest(PAGES[:-2])
    assert found(kg, "月") == ["月", "李白（唐代诗人）"]
    kg.ingest(PAGES)

    for query, expected in {
        "李白": ["李白（唐代诗人）"],
        "鲁迅": ["魯迅"],
        "树人": ["魯迅"],
        "狂人日记": ["魯迅"],
        "月 酒": ["李白（唐代诗人）"],
        "ac/dc": ["AC/DC"],
        "ROCK australian": ["AC/DC"],
        "OR": ["白李"],
        "!!!": ["!!!"],
        "杜甫": [],
    }.items():
        assert found(kg, query) == expected, query


@pytest.mark.parametrize("query", ["*", "title:*", 'x") OR ("月', "z\\", "/z.*/", "-z~^["])
def test_a_query_is_never_syntax(kg, query):
    kg.ingest(PAGES)

    assert found(kg, query) == []


def test_similar_entities_are_of_a_kind_and_follow_new_pages_and_embeddings(kg):
    pages = encyclopedia(100)[0]
    kg.ingest([*pages, {"title": "Bare"}])
    films = {page["title"] for page in pages if "director" in page["infobox"]}
    film = next(page for page in pages if page["title"] in films)

    def nearest(title):
        return kg("similar", title, "--limit", "5", "--format", "json").json

    rows = nearest(film["title"])
    assert {row["entity"] for row in rows} < films - {film["title"]}
    assert [row["similarity"] for row in rows] == sorted(
        (row["similarity"] for row in rows), reverse=True
    )
    assert "has no infobox" in kg("similar", "Bare", status=1).err

    kg.ingest([film | {"title": "Remake"}], "more.jsonl")
    assert {row["entity"] for row in nearest("Remake")} < films
    kg("embed", "--dimensions", "8")
    assert len(nearest("Remake")) == 5
    assert kg.cypher("MATCH (e {title: 'Remake'}) RETURN size(e.embedding)") == [(8,)]

"""The questions that the guide and the cookbook answer, on the sample."""

import re
from importlib.resources import files
from pathlib import Path

from openpyxl import load_workbook

from kg.cypher.library import query_text

SAMPLE = files("kg") / "sample"
COOKBOOK = Path(__file__).parents[2] / "docs" / "cookbook.md"


def test_the_cookbook_answers_its_questions_as_the_guide_does(kg):
    kg("ingest", SAMPLE / "pages.jsonl", SAMPLE / "athletes.csv")
    queries = re.findall("```cypher\n(.*?)```", COOKBOOK.read_text("utf-8"), re.DOTALL)
    born, films, tallest, disputed = map(kg.cypher, queries[:4])

    assert all(int(re.search(r"\d{4}", text)[0]) > 1970 for _, text in born)
    assert "张惠妹" in dict(born)
    assert len(dict(born)) == len(born)
    assert sorted(dict(films)["不见不散"]) == ["徐帆", "葛优"]
    assert [name for name, _ in tallest] == ["姚明", "王治郅", "易建联", "朱婷", "惠若琪", "郎平"]
    assert [(row[0], {row[2], row[4]}) for row in disputed] == [
        ("姚明", {"226厘米", "7 ft 6 in"}),
        ("王治郅", {"2.14米", "7 ft 1 in"}),
    ]
    for name, rows in {"born_after": born, "tallest": tallest, "disagreements": disputed}.items():
        assert kg.cypher(query_text(f"guide/{name}")) == rows
    drawn = kg.cypher(query_text("guide/directors_films"))
    assert len(drawn) >= 3
    assert all(actors for _, actors in drawn)


def test_an_uncertain_sample_has_the_least_certain_predictions_and_is_reported_apart(kg):
    sheet = kg.folder / "sheet.xlsx"
    kg.ingest({"title": f"人{n}", "types": ["诗人" if n else "画家"]} for n in range(6))
    assert "predicted" in kg("review", "sample", sheet, "--uncertain", status=1).err
    kg.cypher("""MATCH (e:Entity), (t:Type {name: '画家'}) WHERE e.name <> '人0'
    WITH e, t, toInteger(right(e.name, 1)) AS n
    CREATE (e)-[:IS_A {source: 'predicted', confidence: 1 - n / 20.0}]->(t)""")

    kg("review", "sample", sheet, "--uncertain", "--size", 2, "--judge", "A")

    book = load_workbook(sheet)
    rows = list(book.active.iter_rows(min_row=2))
    assert {row[0].value for row in rows} == {"人4", "人5"}
    for row in rows:
        row[2].value = "wrong"
    book.save(sheet)
    (report,) = kg("review", "import", sheet, "--format", "json").json["sources"]
    assert (report["source"], report["wrong"]) == ("uncertain", 2)
    assert {entity for entity, _ in kg.is_a("predicted")} == {"人1", "人2", "人3"}

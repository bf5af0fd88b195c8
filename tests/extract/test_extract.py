import re
import shlex
from importlib.resources import files
from pathlib import Path

from tests.extract.corpora import relation_records, tagged_sentences, write_bio, write_lines

SAMPLE = files("kg") / "sample"
ROOT = Path(__file__).parents[2]
RELATED = "MATCH (h)-[r:RELATED]->(t:Entity) RETURN h.name, r.relation, t.name"


def test_a_document_is_added_replaced_and_removed_and_touches_nothing_else(kg):
    kg("build", SAMPLE / "pages.jsonl")
    before, document = kg.contents(), kg.folder / "news.txt"
    text = "😀\r\n" + (SAMPLE / "news.txt").read_text("utf-8")
    document.write_bytes(text.encode())

    assert "赡养人类" in kg("extract", document, "--dry-run").out
    assert kg.contents() == before

    kg("extract", document)
    facts = set(kg.cypher(RELATED))
    assert {("赡养人类", "作者", "刘慈欣"), ("苏州河", "导演", "娄烨")} <= facts
    assert not {"古龙", "罗大佑"} & {name for fact in facts for name in fact}
    mentions = kg.cypher(
        "MATCH (:Document)-[m:MENTIONS]->(e) RETURN m.start, m.end, e.name, "
        "e.title ORDER BY m.start"
    )
    assert all(text[start:end] == name for start, end, name, _ in mentions)
    assert ["诗人" in title for _, _, name, title in mentions if name == "李白"] == [True, False]
    for (edge,) in kg.cypher("MATCH ()-[r:RELATED]->() RETURN properties(r)"):
        assert text[edge["start"] : edge["end"]] == edge["sentence"]
        assert edge["confidence"] >= 0.7
    typed = kg.cypher("MATCH (e {source: 'text'})-[:IS_A]->(t) RETURN e.name, t.category")
    assert {("苏州河", "爱情片"), ("娄烨", "人物")} <= set(typed)

    assert "came from text" in kg("explain", "苏州河", "武侠电影", status=1).err

    extracted = kg.contents()
    assert "Training" not in kg("extract", document).err
    assert kg.contents() == extracted
    is_a = kg.is_a()
    kg("predict")
    assert (kg.is_a(), set(kg.cypher(RELATED))) == (is_a, facts)
    extracted = kg.contents()
    kg.cypher("MATCH (g:KgGraph) REMOVE g.revision")
    kg("ontology", "--clear")
    assert kg.contents() == extracted

    document.write_text("《赡养人类》是刘慈欣创作的科幻小说。", "utf-8")
    kg("extract", document)
    assert set(kg.cypher(RELATED)) == {("赡养人类", "作者", "刘慈欣")}
    assert not kg.cypher("MATCH (e {name: '娄烨'}) RETURN e")
    assert kg("documents", "--format", "json").json[0]["mentions"] == 2

    document.unlink()
    kg("extract", "--remove", document)
    assert kg.contents() == before
    assert "Nothing was extracted" in kg("extract", "--remove", document, status=1).err


def test_own_models_are_used_and_the_ends_types_are_checked(kg):
    records = [r | {end: r[end] | {"type": "人物"} for end in "ht"} for r in relation_records(600)]
    sentences = [
        [
            (part, "人物" if part in (r["h"]["name"], r["t"]["name"]) else None)
            for part in re.split(f"({r['h']['name']}|{r['t']['name']})", r["text"])
        ]
        for r in records[:300]
    ]
    bio = write_bio(kg.folder / "a.bio", [*sentences, *tagged_sentences(300)])
    kg("ner", "train", bio, "--model", "crf", "--epochs", "4", "-o", kg.folder / "ner")
    kg(
        "relations",
        "train",
        write_lines(kg.folder / "r", records),
        "--model",
        "linear",
        "-o",
        kg.folder / "rel",
    )
    first, second = kg.folder / "1.txt", kg.folder / "2.txt"
    first.write_text(
        "王明华的儿子王强军长大了。李芳丽和孙杰伟都来开会了。李芳丽和北京结婚了。", "utf-8"
    )
    second.write_text("王强军昨天去了杭州。", "utf-8")
    assert "graph is empty" in kg("extract", first, status=1).err
    kg.ingest([{"title": "北京", "types": ["城市"]}])

    kg("extract", first, second, "--ner", kg.folder / "ner", "--relations", kg.folder / "rel")

    assert kg.cypher(RELATED) == [("王强军", "父母", "王明华")]
    assert kg.cypher("MATCH ({name: '北京'})<-[:MENTIONS]-(d) RETURN d.name") == [("1.txt",)]
    kg("extract", "--remove", first)
    assert kg.is_a() == {("王强军", "人物"), ("杭州", "PLACE-NAME"), ("北京", "城市")}


def test_the_walk_through_puts_a_books_entities_under_the_ontology(kg, monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "grain.md").read_text("utf-8").replace("\\\n", "")
    extract, members = (
        shlex.split(line)[1:] for line in re.findall(r"^    (kg .*)", page, re.MULTILINE)[:2]
    )

    kg(*extract)

    listed = {
        line.split("\t")[0]
        for line in (ROOT / "docs/grain/dictionary.tsv").read_text("utf-8").splitlines()
    }
    found = {(row["entity"], row["type"]) for row in kg(*members, "--format", "json").json}
    assert {("玉米象", "害虫"), ("黄曲霉", "霉菌")} <= found
    assert len({entity for entity, _ in found} - listed) >= 3
    assert ("害虫", "储粮生物") in kg.edges("SUBTYPE_OF")

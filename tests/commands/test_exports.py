import json

import pandas as pd
import rdflib
import torch
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from rdflib import RDF, RDFS, Literal

from kg.core.formulas import as_inert_cell, from_inert_cell
from kg.embed.metapath2vec import HeteroData
from tests.encyclopedia import encyclopedia

ODD = ["=1+1", "<script>alert(1)</script>", 'a "b"\n\\c\u2028d', "李 白"]
PAGES = [
    *(
        {"title": title, "types": ["武侠小说"], "infobox": {"作者": ["金庸"], "a b": ["@x"]}}
        for title in ODD
    ),
    {
        "title": "金庸（作家）",
        "url": "https://example.org/1",
        "aliases": ["查良镛"],
        "tags": ["人"],
    },
    {
        "title": "书",
        "types": ["小说"],
        "infobox": {"b": ["2", "1"], "a": ["他"]},
        "links": {"a": {"他": "JY"}},
    },
    *({"title": "张伟", "infobox": {"号": [f"n{n}"]}} for n in range(4)),
    {"title": "JY", "redirect": "金庸（作家）"},
]


def test_types_and_facts_read_back_alike_from_every_format(kg):
    kg.ingest(PAGES)

    for part, count in (("types", 5), ("facts", 15)):
        for suffix in ("tsv", "jsonl", "parquet", "nt"):
            kg("export", part, "--output", kg.folder / f"{part}.{suffix}")
        records = [
            json.loads(line) for line in (kg.folder / f"{part}.jsonl").read_bytes().splitlines()
        ]
        assert len(records) == count
        assert (
            json.loads(pd.read_parquet(kg.folder / f"{part}.parquet").to_json(orient="records"))
            == records
        )
        cells = kg("export", part).rows
        assert [from_inert_cell(row["entity"]) for row in cells] == [
            row["entity"] for row in records
        ]
        assert not [cell for row in cells for cell in row.values() if cell.startswith(("=", "@"))]

    rdf = (
        rdflib.Graph().parse(kg.folder / "types.nt").parse(kg.folder / "facts.nt", format="turtle")
    )
    named = {str(label): node for node, label in rdf.subject_objects(RDFS.label)}
    assert set(rdf.subjects(RDF.type, named["武侠小说"])) == {named[title] for title in ODD}
    assert (named["武侠小说"], RDFS.subClassOf, named["小说"]) in rdf
    assert (named["=1+1"], named["a b"], Literal("@x")) in rdf
    assert (named["=1+1"], named["作者"], named["金庸（作家）"]) in rdf
    assert "Name the file" in kg("export", "types", "-o", kg.folder / "a.xlsx", status=1).err


@given(st.text("=+-@' 1.a\t"))
def test_marking_a_cell_can_be_undone(text):
    assert from_inert_cell(as_inert_cell(text)) == text


def test_exported_pages_load_into_an_equal_graph(kg):
    source = kg.write(PAGES + encyclopedia(20)[0])
    kg("ingest", source)
    before = kg.contents()

    kg("export", "pages", "--output", source)
    kg.wipe()
    kg("ingest", source)

    assert kg.contents() == before


def test_gensim_reads_the_embeddings_and_pyg_the_graph(kg, hidden):
    kg.ingest(PAGES, "more.jsonl")
    kg("embed")
    kg("export", "embeddings", "--all", "--output", kg.folder / "vectors.txt")
    kg("export", "pyg", "--output", kg.folder / "graph.pt")

    vectors = KeyedVectors.load_word2vec_format(kg.folder / "vectors.txt")
    assert {"李_白", "Work_1", "value:作者=金庸", "type:武侠小说"} <= set(vectors.index_to_key)
    assert sum(word.startswith("张伟#") for word in vectors.index_to_key) == 4
    data = HeteroData.from_dict(torch.load(kg.folder / "graph.pt", weights_only=True))
    assert data.validate()
    entities, types = data["entity", "predicted_is_a", "type"].edge_index.tolist()
    found = {
        (data["entity"].name[e], data["type"].name[t]) for e, t in zip(entities, types, strict=True)
    }
    assert found == set(hidden.items())
    assert torch.allclose(
        data["entity"].x[data["entity"].name.index("Work 1")],
        torch.tensor(vectors["Work_1"]),
        atol=1e-4,
    )

import pandas as pd
import pytest

from kg import KgError
from tests.encyclopedia import encyclopedia

STATED = [
    {"title": "Greenleaf River", "abstract": "The Greenleaf River is a river in Canada."},
    {"title": "Old Work (war novel)", "infobox": {"author": ["WA1"]}},
    {"title": "Given Work", "types": ["horror film"]},
]


def typed(frame, column="title"):
    return {(row[column], row["type"]): row["confidence"] for _, row in frame.iterrows()}


def test_it_stores_nothing_and_gives_what_ingest_and_predict_then_write(api, kg):
    api.build(encyclopedia()[0])
    pages, truth = encyclopedia(20, seed=1, first=1000, untyped_every=1)
    pages += STATED
    before = kg.contents()

    found = api.classify(pages)

    assert list(found.columns) == ["title", "type", "confidence"]
    assert kg.contents() == before
    assert {*truth.items(), ("Greenleaf River", "river")} <= typed(found).keys()
    alone = pd.concat([api.classify(page) for page in pages])
    assert typed(alone) == pytest.approx(typed(found), abs=1e-4)
    ranked = api.classify(pd.DataFrame(pages[:2]), top=3)
    assert ranked.groupby("title").size().tolist() == [3, 3]
    assert typed(ranked.drop_duplicates("title")).keys() <= truth.items()
    assert api.classify([]).empty
    with pytest.raises(KgError, match=r"records\[1\].*title"):
        api.classify([pages[0], {"abstract": "No title."}])

    api.ingest(pages)
    api.predict()
    written = api.export.types()
    written = written[written.entity.isin([page["title"] for page in pages])]
    assert typed(found) == pytest.approx(typed(written, "entity"), abs=0.02)

    # A run that a command trained meanwhile is used, whatever its model.
    kg("train", "--model", "instance-type-ranker")
    assert "river" not in set(api.classify(STATED[0], top=5).type)
    assert api.classify(pages[0], top=1).type[0].split()[1] == truth["Work 1000"].split()[1]

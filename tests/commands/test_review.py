import csv

import pytest
from openpyxl import load_workbook

from kg.model.data.labels import Labels
from kg.workspace.stream import read_snapshot

PAGES = [{"title": title, "types": ["诗人"]} for title in ("=1+1", "李白", "杜甫", "王维")]
VOTES = {
    "=1+1": ["wrong", "错", "right"],
    "李白": ["Right ", "对", "unsure"],
    "杜甫": ["right", "wrong", None],
    "王维": [None, None, "√"],
}


def judged(kg, votes_for, *arguments):
    path = kg.folder / "sheet.xlsx"
    kg("review", "sample", path, *arguments)
    book = load_workbook(path)
    for row in book.active.iter_rows(min_row=2):
        for cell, vote in zip(row[2:5], votes_for(row[0].value), strict=True):
            cell.value = vote
    book.save(path)
    return path


def imported(kg, *paths):
    return kg("review", "import", *paths, "--format", "json").json["sources"]


def test_the_majority_decides_and_precision_has_an_interval(kg):
    kg.ingest(PAGES)
    path = judged(kg, VOTES.get)

    assert {row[0].data_type for row in load_workbook(path).active.rows} == {"s"}
    (given,) = imported(kg, path)
    assert (given["source"], given["right"], given["wrong"], given["unsure"]) == ("given", 2, 1, 1)
    assert (given["low"], given["high"]) == pytest.approx((0.208, 0.939), abs=1e-3)
    assert kg.is_a("review") == {("李白", "诗人"), ("王维", "诗人")}
    assert kg.is_a("given") == {("杜甫", "诗人")}
    assert "may hold votes" in kg("review", "sample", path, status=1).err


@pytest.mark.parametrize(
    ("encoding", "separator"), [("gbk", ","), ("utf-8-sig", ";"), ("utf-16", "\t")]
)
def test_a_sheet_saved_as_text_gives_the_same_votes(kg, encoding, separator):
    kg.ingest(PAGES)
    path, text = judged(kg, VOTES.get), kg.folder / "sheet.csv"
    header, *rows = load_workbook(path).active.values
    with text.open("w", encoding=encoding, newline="") as stream:
        lines = [["第一轮评审结果"], [], [name.upper() for name in header], *rows, [""] * 9]
        csv.writer(stream, delimiter=separator).writerows(lines)

    assert imported(kg, text) == imported(kg, path)


def test_each_judge_may_fill_in_a_copy(kg):
    kg.ingest(PAGES)
    copies = [
        judged(kg, lambda _, vote=vote: [vote, None, None]).rename(kg.folder / f"{number}.xlsx")
        for number, vote in enumerate(["right", "wrong", "wrong"])
    ]

    assert imported(kg, *copies, copies[0])[0]["wrong"] == 4


def test_a_word_that_is_no_vote_is_refused_and_nothing_is_kept(kg):
    kg.ingest(PAGES)
    before = kg.contents()
    path = judged(kg, lambda title: ["wrong", "maybe so" if title == "王维" else None, None])

    assert "'maybe so' under 'judge 2'" in kg("review", "import", path, status=1).err
    assert kg.contents() == before


def test_a_rejected_edge_never_returns_and_both_verdicts_train(kg, graph, hidden):
    rejected, confirmed = list(hidden.items())[:2]
    votes = {rejected[0]: ["wrong"] * 3, confirmed[0]: ["right"] * 3}
    path = judged(kg, lambda title: votes.get(title, [None] * 3), "--source", "predicted")
    assert imported(kg, path)[0]["source"] == "predicted/graph"

    kg("predict")
    assert rejected not in kg.is_a()
    kg("remove", kg.folder / "pages.jsonl")
    kg("build", kg.folder / "pages.jsonl", "--precision", "0.5")

    assert rejected not in kg.is_a()
    assert rejected not in {
        (row["entity"], row["type"]) for row in kg("predict", "--top", "9").rows
    }
    assert kg.is_a("review") == {confirmed}
    snapshot = read_snapshot(graph)
    labels = Labels.of(snapshot)
    for (title, type_), answer in ((rejected, 0), (confirmed, 1)):
        positive, known = labels.targets([snapshot.entities.names.index(title)])
        column = snapshot.types.names.index(type_)
        assert (positive[0, column], known[0, column]) == (answer, 1)

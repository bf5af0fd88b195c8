"""A page's neighbourhood gives the scores that the whole graph would."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.core.snapshot import edge_matrix
from kg.ingest.page import Page
from kg.model.evaluation.explain import as_placed
from kg.model.new_pages.placing import NEW, Placer
from kg.model.new_pages.whole_graph import with_new_pages
from kg.model.settings import TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task
from tests.encyclopedia import dense, encyclopedia, snapshot_of

SETTINGS = TrainSettings(without=("embeddings",))
ATTRIBUTES = ["author", "director", "publisher", "studio", "sequel", "unseen"]
VALUES = ["CR0", "HO1", "House 2", "Work 3", "Work 8", "Lost Work", "nowhere"]


@cache
def graph():
    pages, _ = encyclopedia()
    for number, page in enumerate(pages[::2]):
        page["infobox"]["sequel"] = [f"Work {number}" if number % 7 else "Lost Work"]
    snapshot = snapshot_of(pages)
    targets = snapshot.entities.names.find(snapshot.values.names)
    values = np.flatnonzero(targets >= 0)
    links = edge_matrix(values, targets[values], snapshot.refers_to.shape)
    snapshot = replace(snapshot, refers_to=links)
    task = new_task(snapshot, learnable_types(snapshot), None, SETTINGS)
    trained, _ = Trained.fit(task, SETTINGS)
    return task, trained, Confidences(trained, task), Placer(snapshot)


pages = st.builds(
    Page,
    title=st.sampled_from(["Lost Work", "New Work", "新书"]),
    abstract=st.sampled_from(["", "It is about emircs and love.", "A horror film."]),
    infobox=st.dictionaries(
        st.sampled_from(ATTRIBUTES),
        st.lists(st.sampled_from(VALUES), min_size=1, max_size=2, unique=True),
        max_size=4,
    ),
)


@settings(max_examples=25)
@given(page=pages, other=pages)
def test_a_page_scores_as_in_the_whole_graph_whatever_comes_with_it(page, other):
    task, trained, confidences, place = graph()
    larger = with_new_pages(task.snapshot, [place(page)])
    last = [len(larger.entities) - 1]
    whole = Confidences(trained, new_task(larger, task.types, None, SETTINGS))(np.array(last))

    alone = dense(confidences.of_new_pages([place(page)]), [0])
    together = dense(confidences.of_new_pages([place(other), place(page)]), [0, 1])

    assert together[1:] == pytest.approx(alone, abs=1e-5)
    # Only the page's own part in the counts of attributes that go together is left out.
    assert alone == pytest.approx(dense(whole, last), abs=0.05)


def test_links_go_both_ways_by_name():
    task, _, _, place = graph()
    snapshot = task.snapshot

    placed = place(Page(title="Lost Work", infobox={"a": ["Work 149"], "b": ["Lost Work"]}))

    targets = {fact.attribute_name: fact.refers_to for fact in placed.facts}
    assert targets == {"a": [list(snapshot.entities.names).index("Work 149")], "b": [NEW]}
    assert list(map(snapshot.fact_name, placed.cited_by)) == ["sequel=Lost Work"]


def test_a_copy_of_an_untyped_page_scores_as_the_page():
    task, _, confidences, _ = graph()
    untyped = np.flatnonzero(~task.labels.typed)
    assert task.pages.links[untyped].nnz and task.pages.links[:, untyped].nnz

    copies = confidences.of_new_pages([as_placed(task.pages, entity) for entity in untyped])

    own = dense(confidences(untyped), untyped)
    assert dense(copies, np.arange(len(untyped))) == pytest.approx(own, abs=1e-5)

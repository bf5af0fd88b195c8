"""What every model must do."""

from functools import cache

import numpy as np
import pytest

from kg.core.store import load_state, save_state
from kg.embed.metapath2vec import train_embeddings
from kg.embed.settings import EmbedSettings
from kg.embed.walks import SnapshotWalker
from kg.model.confidence.policy import accept
from kg.model.evaluation.explain import reasons
from kg.model.interface import MODELS, Scoring
from kg.model.new_pages.whole_graph import with_new_pages
from kg.model.settings import ModelName, TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task
from tests.encyclopedia import dense, encyclopedia, snapshot_of

PAGES, HIDDEN = encyclopedia(200)
SNAPSHOT = snapshot_of(PAGES)
UNTYPED = SNAPSHOT.entities.find(f"e-{title}" for title in HIDDEN)
SEE_VALUES = [ModelName.STACKED, ModelName.PATH_CNN]
every_model = pytest.mark.parametrize("name", MODELS)


@cache
def embeddings():
    walker = SnapshotWalker(SNAPSHOT, 0)
    return train_embeddings(SNAPSHOT, walker, EmbedSettings(dimensions=16), seed=0, device="cpu")


def task_on(snapshot):
    return new_task(snapshot, learnable_types(snapshot), embeddings(), TrainSettings())


@cache
def trained(name):
    return Trained.fit(task_on(SNAPSHOT), TrainSettings(model=name))[0]


def confidences(model, snapshot, entities):
    return dense(Confidences(model, task_on(snapshot))(entities), entities)


def best_types(model, snapshot, entities):
    return [model.types.names[t] for t in confidences(model, snapshot, entities).argmax(axis=1)]


@every_model
def test_every_page_gets_a_probability_for_every_type(name):
    bare = snapshot_of([*PAGES, {"title": "Bare"}, {"title": "Odd", "infobox": {"new": ["new"]}}])
    scores = confidences(trained(name), bare, np.arange(len(bare.entities)))

    assert scores.shape == (202, 5)
    assert ((scores >= 0) & (scores <= 1)).all()
    assert scores[-2:].max() < 0.5


@every_model
def test_novels_are_told_from_films(name):
    found = best_types(trained(name), SNAPSHOT, UNTYPED)

    assert [type_.split()[1] for type_ in found] == [type_.split()[1] for type_ in HIDDEN.values()]


@pytest.mark.parametrize("name", SEE_VALUES)
def test_siblings_are_told_apart_on_pages_that_came_after_training(name):
    pages, hidden = encyclopedia(40, seed=1, first=1000, untyped_every=1)
    found = best_types(trained(name), snapshot_of(pages + PAGES), np.arange(40))

    assert np.mean(np.array(found) == list(hidden.values())) >= 0.95


@every_model
def test_a_seed_repeats_a_run(name):
    again, _ = Trained.fit(task_on(SNAPSHOT), TrainSettings(model=name))

    assert (
        confidences(again, SNAPSHOT, UNTYPED) == confidences(trained(name), SNAPSHOT, UNTYPED)
    ).all()


@every_model
def test_a_saved_model_scores_the_same(name, tmp_path):
    save_state(trained(name).state(), tmp_path / "weights")
    restored = Trained.restore(TrainSettings(model=name), load_state(tmp_path / "weights"))
    everything = np.arange(len(PAGES))

    expected = confidences(trained(name), SNAPSHOT, everything)
    assert confidences(restored, SNAPSHOT, everything) == pytest.approx(expected, abs=1e-6)


@every_model
def test_a_score_does_not_depend_on_what_else_is_scored(name):
    together = confidences(trained(name), SNAPSHOT, UNTYPED)

    assert confidences(trained(name), SNAPSHOT, UNTYPED[3:4]) == pytest.approx(
        together[3:4], abs=1e-5
    )


@every_model
def test_a_pages_own_type_does_not_reach_its_score(name):
    retyped = snapshot_of([{**PAGES[0], "types": ["war novel"]}, *PAGES[1:]])
    otherwise = snapshot_of([{**PAGES[0], "types": ["horror film"]}, *PAGES[1:]])
    first = np.array([0])

    scores = [
        dense(Scoring(trained(name).model, task_on(s)).best(first), first)
        for s in (retyped, otherwise)
    ]
    assert scores[0] == pytest.approx(scores[1], abs=1e-6)


@every_model
def test_labels_that_only_their_own_fact_gives_away_cannot_be_learned(name):
    chance = np.random.default_rng(0)
    pages = [
        {"title": f"p{n}", "types": [type_], "infobox": {"genre": [type_], "id": [f"n{n}"]}}
        for n, type_ in enumerate(chance.choice(["x", "y"], 300))
    ]
    snapshot = snapshot_of(pages, seed_attributes={"genre"})
    walker = SnapshotWalker(snapshot, 0)
    vectors = train_embeddings(snapshot, walker, EmbedSettings(dimensions=8), seed=0, device="cpu")
    task = new_task(snapshot, learnable_types(snapshot), vectors, TrainSettings())

    _, held_out = Trained.fit(task, TrainSettings(model=name))

    truth = task.labels.truth(held_out.entities, held_out.types)
    assert held_out.scores[truth].mean() < 0.6


@pytest.mark.parametrize("name", SEE_VALUES)
def test_taking_away_the_top_evidence_lowers_the_score(name):
    model = trained(name)

    for entity, (title, type_) in list(zip(UNTYPED, HIDDEN.items(), strict=True))[:5]:
        column = model.types.names.index(type_)

        def score(snapshot, entities, column=column):
            return confidences(model, snapshot, entities)[:, column]

        def score_new(pages, score=score):
            return score(with_new_pages(SNAPSHOT, pages), len(PAGES) + np.arange(len(pages)))

        top = reasons(task_on(SNAPSHOT).pages, entity, score_new)[1][0].piece
        page = next(page for page in PAGES if page["title"] == title)
        infobox = {a: vs for a, vs in page["infobox"].items() if f"{a}={vs[0]}" != top.text}
        edited = page | {"infobox": infobox, "abstract": page["abstract"].replace(top.text, "")}
        without = snapshot_of([edited if other is page else other for other in PAGES])

        assert top.text.startswith(("author=", "director=", type_.split()[0][::-1]))
        assert score(without, np.array([entity])) < score(SNAPSHOT, np.array([entity]))


def test_a_tag_is_verified_and_not_believed():
    pages = [page | {"tags": ["horror film"]} if n % 2 else page for n, page in enumerate(PAGES)]
    snapshot = snapshot_of(pages)
    model, _ = Trained.fit(task_on(snapshot), TrainSettings())

    assert best_types(model, snapshot, UNTYPED) == list(HIDDEN.values())


@every_model
@pytest.mark.parametrize("facts", [{}, {"a": ["v"]}], ids=["bare", "alike"])
def test_the_smallest_graph_trains_and_is_sure_of_nothing(name, facts):
    pages = [
        {"title": f"p{n}", "infobox": facts, "types": ["xy"[n % 2]][: 6 - n]} for n in range(7)
    ]
    snapshot = snapshot_of(pages)
    walker = SnapshotWalker(snapshot, 0)
    vectors = train_embeddings(snapshot, walker, EmbedSettings(dimensions=4), seed=0, device="cpu")
    task = new_task(snapshot, learnable_types(snapshot), vectors, TrainSettings())

    model, _ = Trained.fit(task, TrainSettings(model=name))

    pairs = Confidences(model, task)(np.array([6]))
    assert np.isfinite(pairs.scores).all()
    assert not accept(pairs, task.labels, model.evidence, 0.9).any()


@every_model
def test_a_page_of_a_kind_that_no_typed_page_has_gets_no_sure_type(name):
    facts = {attribute: ["x"] for attribute in ("born", "died", "spouse", "height")}
    person = {"title": "P", "abstract": "About emircs.", "infobox": facts | {"author": ["CR1"]}}

    assert confidences(trained(name), snapshot_of([person, *PAGES]), np.array([0])).max() < 0.5

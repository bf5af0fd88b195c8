from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from bench.dense_path_cnn import dense_logits
from kg.embed.walks import NOWHERE
from kg.model.data.paths import free_of_leaks
from kg.model.path_cnn.candidates import Candidates
from kg.model.path_cnn.inputs import PathTable, scaled
from kg.model.path_cnn.model import PathCnn
from kg.model.path_cnn.neighbour_paths import NeighbourPaths
from kg.model.path_cnn.network import PATH_LENGTH, PathNetwork
from kg.model.path_cnn.value_paths import ValuePaths
from kg.model.settings import PAPER, TrainSettings
from kg.model.trained import learnable_types, new_task
from tests.encyclopedia import TYPES, encyclopedia, snapshot_of


@given(st.integers(0, 10_000))
def test_look_ups_give_what_the_dense_convolution_gives(seed):
    random = np.random.default_rng(seed)
    torch.manual_seed(seed)
    network = PathNetwork(dimensions=6, slots=4, counts=1)
    for weights in (network.dense, network.kernel_bias, network.dense_bias):
        torch.nn.init.normal_(weights, std=0.1)
    vectors = random.normal(size=(9, 6)).astype(np.float32)
    nodes = random.integers(NOWHERE, 9, (3, 4, PATH_LENGTH))
    filled = random.random((3, 4)) < random.random()
    table = PathTable(
        filled.sum(axis=1), filled.nonzero()[1], nodes[filled], np.zeros((filled.sum(), 1))
    )
    inputs = scaled(vectors)[nodes] * ((nodes != NOWHERE) & filled[:, :, None])[..., None]

    found = network(table.batch(np.arange(3), vectors, "cpu"))

    assert torch.allclose(found, dense_logits(network, torch.from_numpy(inputs)), atol=1e-5)


def task_of(pages):
    snapshot = snapshot_of(pages)
    return new_task(snapshot, learnable_types(snapshot), None, TrainSettings())


def test_the_published_rule_draws_no_sibling_as_a_negative_and_the_default_does():
    task = task_of(encyclopedia(100)[0])
    names = np.array(task.snapshot.types.names)
    crime = task.labels.positive[:, [list(names).index("crime novel")]].nonzero()[0]
    positive, known = task.labels.targets(crime)

    def negatives(settings):
        drawn = Candidates(task, settings).negatives(
            crime, known > positive, np.random.default_rng(0)
        )
        return set(names[drawn.any(axis=0)])

    assert negatives(TrainSettings(**PAPER)) == {"horror film", "western film"}
    assert negatives(TrainSettings()) == set(names) - {"crime novel"}


def test_vectors_that_mean_nothing_hardly_sway_the_scores_on_a_small_graph():
    # The types have nothing to do with the facts, so only learning by heart would fit them.
    task = task_of(
        [page | {"types": [TYPES[n % 5]]} for n, page in enumerate(encyclopedia(100)[0])]
    )

    def held_out_scores(seed):
        noise = np.random.default_rng(seed).normal(size=(task.vectors.shape[0], 64)).astype("f4")
        pairs = PathCnn(TrainSettings()).fit(replace(task, vectors=noise))
        return pairs.scores[np.lexsort((pairs.types, pairs.entities))]

    assert np.abs(held_out_scores(1) - held_out_scores(2)).max() < 0.08


@pytest.mark.parametrize("kind", [ValuePaths, NeighbourPaths])
def test_a_typed_path_runs_through_a_member_that_shares_the_value(kind):
    task = task_of(encyclopedia(100)[0])
    snapshot, offsets = task.snapshot, task.snapshot.offsets
    untyped = np.flatnonzero(~task.labels.typed)

    _, nodes, _ = kind(task)(np.repeat(untyped, 5), np.tile(np.arange(5), len(untyped)))

    nodes = nodes[nodes[:, 1] != NOWHERE]
    assert len(nodes) > len(untyped) * 5
    for entity, value, other, type_ in nodes - [offsets[kind] for kind in "EVET"]:
        members = (snapshot.facts[:, [value]] * snapshot.labels[:, [type_]]).nonzero()[0]
        assert snapshot.facts[entity, value]
        assert other in members if len(members) else other + offsets["E"] == NOWHERE


def test_a_path_that_rests_on_the_pages_own_label_is_a_leak():
    pages, _ = encyclopedia(60)
    rare = [
        {"title": f"r{n}", "infobox": {"rare": ["v"]}, "types": ["war novel"]} for n in range(3)
    ]
    task = task_of([*rare, {"title": "untyped", "infobox": {"rare": ["v"]}}, *pages])
    war = task.snapshot.types.position("war novel")

    _, nodes = task.paths(1, np.array([0, 3]), np.array([war, war]), 10)

    assert free_of_leaks(task, nodes).tolist() == [False, True]

"""Counts that are saved with a snapshot give the scores that counting again would."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from kg.core.counts import Counts
from kg.model.settings import TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task
from tests.encyclopedia import dense, encyclopedia, snapshot_of

SETTINGS = TrainSettings(without=("embeddings",), shortlist=3)
SNAPSHOT = snapshot_of(encyclopedia()[0])
PAGES = np.arange(len(SNAPSHOT.entities))


def task_on(snapshot, folder=None):
    copy = replace(snapshot)
    vars(copy)["counts"] = Counts(folder)
    return new_task(copy, learnable_types(SNAPSHOT), None, SETTINGS)


@cache
def trained():
    return Trained.fit(task_on(SNAPSHOT), SETTINGS)[0]


def scores(task):
    return dense(Confidences(trained(), task)(PAGES), PAGES)


def test_saved_counts_are_used_and_give_the_same_scores(tmp_path):
    scores(task_on(SNAPSHOT, tmp_path))
    written = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.npy")}

    assert np.array_equal(scores(task_on(SNAPSHOT, tmp_path)), scores(task_on(SNAPSHOT)))
    assert written
    assert {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.npy")} == written


def test_counts_of_other_labels_are_not_used(tmp_path):
    before = scores(task := task_on(SNAPSHOT, tmp_path))
    hidden = task.typed[::2]

    after = scores(task.without(hidden))

    assert np.array_equal(after, scores(task_on(SNAPSHOT).without(hidden)))
    assert not np.array_equal(after[~task.labels.typed], before[~task.labels.typed])


@pytest.mark.parametrize("keep", [0, 130])
def test_damaged_counts_are_counted_again(tmp_path, keep):
    before = scores(task_on(SNAPSHOT, tmp_path))
    for file in tmp_path.rglob("0.npy"):
        damaged = file.read_bytes()[:keep]
        file.unlink()
        file.write_bytes(damaged)

    assert np.array_equal(scores(task_on(SNAPSHOT, tmp_path)), before)


def test_a_folder_that_is_gone_is_not_made_again(tmp_path):
    assert Counts(tmp_path / "gone")("answer", lambda: 42) == 42
    assert not list(tmp_path.iterdir())


def test_a_changed_copy_of_a_snapshot_has_no_saved_counts(tmp_path):
    assert replace(task_on(SNAPSHOT, tmp_path).snapshot).counts.folder is None

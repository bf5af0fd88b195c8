"""Types that the labels of typed pages leave out."""

import random

from kg.model.settings import ModelName, TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task
from tests.encyclopedia import snapshot_of


def missing(labelled_share, always_together=True):
    """Each page has the four types of its family, or else a random three of them."""
    chance, pages, hidden = random.Random(0), [], set()
    for n in range(900):
        family = [f"t{n % 6}-{k}" for k in range(4)]
        true = family if always_together else chance.sample(family, 3)
        types = [t for t in true if chance.random() < labelled_share] or true[:1]
        hidden |= {(f"p{n}", t) for t in true if t not in types}
        pages.append({"title": f"p{n}", "types": types, "infobox": {f"a{n % 6}": ["v"]}})
    snapshot, settings = snapshot_of(pages), TrainSettings(model=ModelName.SDTYPE)
    task = new_task(snapshot, learnable_types(snapshot), None, settings)
    pairs = Confidences(Trained.fit(task, settings)[0], task).missing(task.typed, 0.7)
    names = zip(pairs.entities, task.types[pairs.types], strict=True)
    return {(snapshot.entities.names[e], snapshot.types.names[t]) for e, t in names}, hidden


def test_types_that_were_left_out_at_random_are_found():
    found, hidden = missing(0.8)

    assert len(found & hidden) > 0.8 * len(hidden)
    assert len(found & hidden) > 0.9 * len(found)


def test_complete_labels_gain_nothing():
    assert missing(1, always_together=False) == (set(), set())

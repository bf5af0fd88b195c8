from collections import Counter

import numpy as np

from bench.encyclopedia import page_and_type, pages
from bench.speed.shortlist import shortlist_recall
from kg.model.settings import TrainSettings
from kg.model.trained import Confidences, Trained, learnable_types, new_task
from tests.encyclopedia import snapshot_of


def test_the_generator_repeats_itself_and_has_hubs_and_the_shape_of_baike():
    drawn = list(pages(500))
    facts = Counter(
        (name, *values) for page in drawn for name, values in page.get("infobox", {}).items()
    )

    assert drawn[100:] == list(pages(400, first=100)) != list(pages(400, first=100, seed=1))
    assert facts.most_common(1)[0][0] == ("国籍", "中国")
    assert 7 < facts.total() / len(drawn) < 9
    assert 130 < np.mean([len(page.get("abstract", "")) for page in drawn]) < 170
    assert not any("types" in page for page in drawn)


def test_only_a_shortlist_is_scored_and_it_holds_what_full_scoring_accepts():
    drawn = [page_and_type(number, types=60, given=0.75) for number in range(1200)]
    snapshot, settings = snapshot_of([page for page, _ in drawn]), TrainSettings(shortlist=20)
    task = new_task(snapshot, learnable_types(snapshot), None, settings)
    untyped = np.flatnonzero(~task.labels.typed)

    trained, _ = Trained.fit(task, settings)

    pairs = Confidences(trained, task)(untyped)
    assert len(pairs) == 20 * len(untyped)
    best = pairs.best(1)
    found = [
        trained.types.names[t] == drawn[e][1].key
        for e, t in zip(best.entities, best.types, strict=True)
    ]
    assert np.mean(found) > 0.6
    assert shortlist_recall(trained, task) >= 0.98

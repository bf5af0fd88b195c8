import numpy as np
import pytest

from kg.model.baselines import InstanceTypeRanker, SdType
from kg.model.interface import Scoring
from kg.model.settings import TrainSettings
from kg.model.trained import learnable_types, new_task
from tests.encyclopedia import dense, snapshot_of


def scores(model):
    def pages(type_, count, *attributes):
        infobox = {attribute: ["v"] for attribute in attributes}
        return [
            {"title": f"{type_}{n}", "infobox": infobox, "types": [type_]} for n in range(count)
        ]

    query = {"title": "query", "infobox": {"both": ["v"], "only a": ["v"]}}
    snapshot = snapshot_of(
        [query, *pages("a", 3, "both", "only a"), *pages("b", 6, "both"), *pages("c", 3)]
    )
    task = new_task(snapshot, learnable_types(snapshot), None, TrainSettings())
    return dense(Scoring(model(TrainSettings()), task).best(np.array([0])), [0])[0]


def test_instance_type_ranker_weighs_an_attribute_by_how_few_types_have_it():
    # The weights are 1/2 and 1, which normalise to 1/3 and 2/3.
    assert scores(InstanceTypeRanker) == pytest.approx([1 / 6 + 2 / 3, 1 / 6, 0])


def test_sdtype_weighs_an_attribute_by_its_distance_from_the_prior():
    prior, both, only_a = np.array([[1 / 4, 1 / 2, 1 / 4], [1 / 3, 2 / 3, 0], [1, 0, 0]])
    weights = [((votes - prior) ** 2).sum() for votes in (both, only_a)]

    assert scores(SdType) == pytest.approx(np.average([both, only_a], axis=0, weights=weights))

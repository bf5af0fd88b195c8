"""Every model trains to finite scores, however sparse, empty or repeated the pages' views are."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kg.core.snapshot import edge_matrix
from kg.embed.vectors import Embeddings
from kg.model.candidates.reading import read_pages
from kg.model.candidates.stated import KnownTypes
from kg.model.candidates.verifier import Verifier
from kg.model.interface import MODELS
from kg.model.settings import TrainSettings
from kg.model.trained import Confidences, Trained, can_learn, learnable_types, new_task
from tests.encyclopedia import snapshot_of

WORDS = st.sampled_from(["x", "y", "p0", "是一部小说。", "歌手"])
CONTENT = st.fixed_dictionaries(
    {
        "infobox": st.dictionaries(
            st.sampled_from("abc"), st.lists(WORDS, min_size=1, max_size=2, unique=True)
        ),
        "abstract": st.lists(WORDS, max_size=2).map(" ".join),
        "tags": st.lists(WORDS, max_size=1),
    }
)


@st.composite
def snapshots(draw):
    """Many pages that are copies of a few, whose values may all refer to one page."""
    contents = draw(st.lists(CONTENT, min_size=1, max_size=3))
    types = [["t"], ["u"], draw(st.sampled_from([[], ["t", "u"], ["v"]]))]
    pages = [
        {"title": f"p{n}", "types": types[n % 3], **contents[n % len(contents)]}
        for n in range(draw(st.sampled_from([9, 20, 60])))
    ]
    snapshot = snapshot_of(pages)
    citing = np.arange(len(snapshot.values) if draw(st.booleans()) else 0)
    vars(snapshot)["refers_to"] = edge_matrix(citing, 0 * citing, snapshot.refers_to.shape)
    return snapshot


@pytest.mark.parametrize("name", MODELS)
@settings(max_examples=12)
@given(snapshot=snapshots())
def test_a_model_of_typed_pages_gives_probabilities(name, snapshot):
    assume(can_learn(snapshot))
    chosen = TrainSettings(model=name, epochs=1)
    vectors = Embeddings(ids=snapshot.nodes.ids, vectors=np.ones((len(snapshot.nodes), 4), "f"))
    task = new_task(snapshot, learnable_types(snapshot), vectors, chosen)

    trained, held_out = Trained.fit(task, chosen)
    pairs = Confidences(trained, task)(np.arange(len(snapshot.entities)))

    assert len(pairs)
    assert all(((p.scores >= 0) & (p.scores <= 1)).all() for p in (held_out, pairs))


@settings(max_examples=25)
@given(snapshots())
def test_the_verifier_gives_probabilities(snapshot):
    pages = read_pages(KnownTypes(snapshot).job(np.arange(len(snapshot.entities))))

    found = Verifier.fit(pages)(pages)

    assert all(findings and all(0 <= f.confidence <= 1 for f in findings) for findings in found)

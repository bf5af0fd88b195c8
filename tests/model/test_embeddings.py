import numpy as np
import torch

from kg.embed.metapath2vec import MaskedMetaPath2Vec, train_embeddings
from kg.embed.settings import EmbedSettings
from kg.embed.vectors import NodeVectors
from kg.embed.walks import SnapshotWalker
from tests.encyclopedia import encyclopedia, snapshot_of

PAGES, _ = encyclopedia(120, untyped_every=1000, first=1)
PAGES[0]["infobox"]["year"] = ["only here"]
SNAPSHOT = snapshot_of([*PAGES, {"title": "Stranded"}])
NODES = dict.fromkeys("AETV", 5)


def embedded(seed, **settings):
    walker = SnapshotWalker(SNAPSHOT, seed)
    chosen = EmbedSettings(dimensions=16, **settings)
    return train_embeddings(SNAPSHOT, walker, chosen, seed=seed, device="cpu")


def test_pages_of_a_kind_lie_together_and_every_kind_of_node_has_vectors():
    embeddings = embedded(0, walks_per_node=10)
    vectors = NodeVectors(embeddings, SNAPSHOT).of_kind("E")[: len(PAGES)]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = (vectors @ vectors.T - 2 * np.eye(len(PAGES))).argmax(axis=1)
    is_film = np.array(["director" in page["infobox"] for page in PAGES])

    assert (is_film[nearest] == is_film).mean() > 0.95
    assert set(SNAPSHOT.nodes.ids) - set(embeddings.ids) == {"e-Stranded"}


def test_a_value_that_occurs_once_takes_its_attributes_vector():
    embeddings, holders = embedded(0), SNAPSHOT.facts.sum(axis=0)
    vectors = NodeVectors(embeddings, SNAPSHOT)
    borrowed = (vectors.of_kind("V") == vectors.of_kind("A")[SNAPSHOT.value_attribute]).all(axis=1)

    assert borrowed.any()
    assert (borrowed == (holders == 1)).all()


def test_where_only_some_entities_start_walks_each_takes_the_mean_of_its_values(monkeypatch):
    monkeypatch.setattr("kg.embed.settings._MOST_STARTS", 50)
    vectors = NodeVectors(embedded(0), SNAPSHOT)

    sums = SNAPSHOT.facts @ vectors.of_kind("V")
    assert np.allclose(vectors.of_kind("E") * SNAPSHOT.facts.sum(axis=1)[:, None], sums, atol=1e-4)
    assert sums[:-1].any(axis=1).all()


def test_the_seed_decides_the_vectors():
    assert (embedded(1).vectors == embedded(1).vectors).all()
    assert (embedded(1).vectors != embedded(2).vectors).any()


def test_a_dead_end_teaches_nothing():
    model = MaskedMetaPath2Vec(NODES, EmbedSettings(dimensions=4, walk_length=4))
    torch.nn.init.normal_(model.context.weight)
    dummy = model.dummy_idx

    model.loss(torch.tensor([[0, 1, dummy, dummy, dummy]]), torch.tensor([2])).backward()

    for table in (model.embedding, model.context):
        gradient = table.weight.grad.to_dense()
        assert gradient[0].any()
        assert not gradient[dummy].any()


def test_the_written_out_gradient_is_that_of_the_loss():
    torch.manual_seed(0)
    model = MaskedMetaPath2Vec(NODES, EmbedSettings(dimensions=4, walk_length=7, window=3))
    for table in (model.embedding, model.context):
        torch.nn.init.normal_(table.weight)
    walks, negatives = torch.randint(9, (5, 8)), torch.randint(12, (6,))
    walks[0, 3:] = model.dummy_idx

    nodes, *gradients = model.gradients(walks, negatives)

    model.loss(walks, negatives).backward()
    for table, gradient in zip((model.embedding, model.context), gradients, strict=True):
        found = torch.zeros_like(table.weight).index_copy(0, nodes, gradient)
        assert torch.allclose(found, table.weight.grad.to_dense(), atol=1e-4)


def test_a_step_keeps_to_the_models_device(monkeypatch):
    """The meta device refuses tensors from the CPU, as a GPU does. It cannot count nodes."""
    model = MaskedMetaPath2Vec(NODES, EmbedSettings(dimensions=4, walk_length=7)).to("meta")
    monkeypatch.setattr(torch.Tensor, "unique_consecutive", lambda t, **_: (t, t.long()))

    model.step(
        torch.ones(5, 8, dtype=int, device="meta"), torch.ones(6, dtype=int, device="meta"), 1
    )

    assert all(tensor.is_meta for tensor in model.state_dict().values())

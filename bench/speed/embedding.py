"""kg's metapath2vec against stock PyG and gensim, in walk tokens a second and in quality."""

import time
from itertools import pairwise

import numpy as np
import torch
from gensim.models import Word2Vec
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.preprocessing import StandardScaler, normalize

from kg.core.snapshot import Floats, Ints, Snapshot
from kg.embed.metapath2vec import MetaPath2Vec, train_on_walks, walk_batches
from kg.embed.settings import METAPATHS, EmbedSettings
from kg.embed.walks import NOWHERE, SnapshotWalker, edges_by_kind

_PROBED_TYPES = 50
SETTINGS = EmbedSettings()

# The entities' vectors, and the tokens that were trained on in a second.
Trial = tuple[Floats, float]


def embedding_ratios(snapshot: Snapshot) -> dict[str, float]:
    started = time.perf_counter()
    batches = list(walk_batches(snapshot, SnapshotWalker(snapshot, 0), SETTINGS, 0)[1])
    walking = time.perf_counter() - started
    tokens = sum(int((walks != NOWHERE).sum()) for walks in batches)
    trials = {
        "kg": ours(snapshot, batches, tokens),
        "gensim": gensim(snapshot, batches, tokens),
        "pyg": stock_pyg(snapshot, tokens),
    }
    rates = {name: rate for name, (_, rate) in trials.items()}
    return {
        # PyG draws its own walks, so against it the time of drawing ours counts too.
        "embed_vs_pyg": tokens / (tokens / rates["kg"] + walking) / rates["pyg"],
        "embed_vs_gensim": rates["kg"] / rates["gensim"],
        **{f"embed_tokens_a_second_{name}": rate for name, rate in rates.items()},
        **{f"embed_probe_{name}": probe(snapshot, found) for name, (found, _) in trials.items()},
    }


def ours(snapshot: Snapshot, batches: list[Ints], tokens: int) -> Trial:
    started = time.perf_counter()
    embeddings = train_on_walks(snapshot, batches, len(batches), SETTINGS, seed=0, device="cpu")
    rate = tokens / (time.perf_counter() - started)
    return embeddings.table(snapshot)[snapshot.offsets["E"] : snapshot.offsets["T"]], rate


def gensim(snapshot: Snapshot, batches: list[Ints], tokens: int) -> Trial:
    """Building the vocabulary is not timed. Its windows shrink at random, which saves it work."""
    sentences = [list(map(str, walk[walk != NOWHERE])) for walks in batches for walk in walks]
    model = Word2Vec(
        vector_size=SETTINGS.dimensions,
        window=SETTINGS.window,
        negative=SETTINGS.negatives,
        sg=1,
        sample=0,
        min_count=1,
        workers=torch.get_num_threads(),
    )
    model.build_vocab(sentences)
    started = time.perf_counter()
    model.train(sentences, total_examples=len(sentences), epochs=1)
    rate = tokens / (time.perf_counter() - started)
    nodes = map(str, range(snapshot.offsets["E"], snapshot.offsets["T"]))
    unmet = np.zeros(SETTINGS.dimensions)
    met = model.wv.has_index_for
    return np.array([model.wv[node] if met(node) else unmet for node in nodes]), rate


def stock_pyg(snapshot: Snapshot, tokens: int) -> Trial:
    """As in PyG's own example, on as many tokens. Its one metapath is both of ours in a row."""
    torch.manual_seed(0)
    kinds = (snapshot.attributes, snapshot.entities, snapshot.types, snapshot.values)
    model = MetaPath2Vec(
        {
            (ends[0], "to", ends[1]): torch.from_numpy(np.stack(matrix.nonzero())).long()
            for ends, matrix in edges_by_kind(snapshot).items()
        },
        embedding_dim=SETTINGS.dimensions,
        metapath=[(a, "to", b) for path in METAPATHS for a, b in pairwise(path)],
        walk_length=SETTINGS.walk_length,
        context_size=SETTINGS.window + 1,
        num_negative_samples=SETTINGS.negatives,
        num_nodes_dict=dict(zip("AETV", map(len, kinds), strict=True)),
        sparse=True,
    )
    optimiser = torch.optim.SparseAdam(list(model.parameters()), lr=0.01)
    walks = len(snapshot.entities) * (SETTINGS.walk_length + 1)
    epochs, started = max(1, round(tokens / walks)), time.perf_counter()
    for _ in range(epochs):
        for positive, negative in model.loader(batch_size=128, shuffle=True):
            optimiser.zero_grad()
            model.loss(positive, negative).backward()
            optimiser.step()
    return model("E").detach().numpy(), epochs * walks / (time.perf_counter() - started)


def probe(snapshot: Snapshot, vectors: Floats) -> float:
    """Logistic regression for the commonest types: average precision on a fifth of typed pages."""
    typed = np.flatnonzero(snapshot.labels.sum(axis=1))
    common = np.argsort(-(snapshot.labels > 0).sum(axis=0), kind="stable")[:_PROBED_TYPES]
    truth = snapshot.labels[typed][:, common].toarray() > 0
    rows = StandardScaler().fit_transform(normalize(vectors[typed].astype(np.float64)))
    held = np.random.default_rng(0).random(len(typed)) < 0.2
    scores = [
        LogisticRegression(solver="newton-cholesky")
        .fit(rows[~held], column[~held])
        .decision_function(rows[held])
        for column in truth.T
    ]
    return float(average_precision_score(truth[held].ravel(), np.column_stack(scores).ravel()))

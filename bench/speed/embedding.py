"""kg's metapath2vec against stock PyG and gensim, in time and in quality."""

import time
from itertools import cycle, islice, pairwise

import numpy as np
import torch
from gensim.models import Word2Vec
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.preprocessing import StandardScaler, normalize

from kg.core.snapshot import Floats, Ints, Snapshot
from kg.embed.metapath2vec import MetaPath2Vec, train_on_walks, walk_batches
from kg.embed.settings import METAPATHS, EmbedSettings
from kg.embed.vectors import NodeVectors
from kg.embed.walks import NOWHERE, SnapshotWalker, edges_by_kind

_PROBED_TYPES = 50
# gensim is given one pass over the walks, and its default of five. The worse ratio counts.
_EPOCHS = (1, 5)
# We make this many passes, to find the least that does as well.
_PASSES = (0.25, 0.5, 1, 2, 4)
SETTINGS = EmbedSettings()

# The entities' vectors, and the seconds that they took.
Trial = tuple[Floats, float]


def embedding_ratios(snapshot: Snapshot) -> dict[str, float]:
    started = time.perf_counter()
    batches = list(walk_batches(snapshot, SnapshotWalker(snapshot, 0), SETTINGS, 0)[1])
    walking = time.perf_counter() - started
    tokens = sum(int((walks != NOWHERE).sum()) for walks in batches)
    of_pyg, pyg_rate = stock_pyg(snapshot, tokens)
    trials = {}
    for passes in _PASSES:
        vectors, taken = ours(snapshot, list(islice(cycle(batches), int(passes * len(batches)))))
        trials[passes] = probe(snapshot, vectors), taken
    ratios, figures = [], {}
    for epochs in _EPOCHS:
        vectors, theirs = gensim(snapshot, batches, epochs)
        wanted = probe(snapshot, vectors)
        reached = min((t for found, t in trials.values() if found >= wanted), default=np.inf)
        ratios.append(theirs / reached)
        figures[f"embed_probe_gensim_{epochs}"] = wanted
        figures[f"embed_seconds_gensim_{epochs}"] = theirs
        figures[f"embed_seconds_kg_to_gensim_{epochs}"] = reached
    score, taken = trials[1]
    return figures | {
        # PyG draws its own walks, so against it the time of drawing ours counts too.
        "embed_vs_pyg": tokens / (taken + walking) / pyg_rate,
        # We share negatives and gensim does not, so a token is not the same work on both sides.
        "embed_vs_gensim": min(ratios),
        "embed_probe_kg": score,
        "embed_probe_pyg": probe(snapshot, of_pyg),
    }


def ours(snapshot: Snapshot, batches: list[Ints]) -> Trial:
    started = time.perf_counter()
    embeddings = train_on_walks(snapshot, batches, len(batches), SETTINGS, seed=0, device="cpu")
    taken = time.perf_counter() - started
    return NodeVectors(embeddings, snapshot).of_kind("E"), taken


def gensim(snapshot: Snapshot, batches: list[Ints], epochs: int) -> Trial:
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
    model.train(sentences, total_examples=len(sentences), epochs=epochs)
    taken = time.perf_counter() - started
    nodes = map(str, range(snapshot.offsets["E"], snapshot.offsets["T"]))
    unmet = np.zeros(SETTINGS.dimensions)
    met = model.wv.has_index_for
    return np.array([model.wv[node] if met(node) else unmet for node in nodes]), taken


def stock_pyg(snapshot: Snapshot, tokens: int) -> tuple[Floats, float]:
    """The vectors, and the tokens a second. It is as in PyG's own example, on as many tokens, and
    its one metapath is both of ours in a row."""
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

"""The numbers behind the report's charts. Points lie between 0 and 1."""

from typing import Any

import numpy as np
from sklearn.manifold import TSNE

from kg.core.snapshot import Snapshot, columns
from kg.embed.vectors import Embeddings
from kg.model.confidence.policy import Evidence
from kg.pipelines.explore.similar import centred_entities

_CURVE_POINTS = 200
_MAPPED_PAGES = 1200
_COLOURS = (
    "#4c78a8",
    "#f58518",
    "#54a24b",
    "#e45756",
    "#72b7b2",
    "#eeca3b",
    "#b279a2",
    "#ff9da6",
    "#9d755d",
    "#1b1b6b",
)
_OTHER = "#d0d0d0"

Point = tuple[float, float]


def precision_recall(evidence: Evidence, positives: int) -> list[Point]:
    right = np.cumsum(evidence.truth)
    if not positives or not len(right):
        return []
    # Tied pairs come in together.
    ends = np.flatnonzero(np.diff(evidence.confidences, append=-1))
    ends = np.unique(ends[np.searchsorted(right[ends], np.linspace(0, right[-1], _CURVE_POINTS))])
    return [(float(right[end] / positives), float(right[end] / (end + 1))) for end in ends]


def reliability(evidence: Evidence) -> list[tuple[float, float, int]]:
    """For each tenth of confidence: its mean, the share that was right, and the number of pairs."""
    bins = np.minimum(evidence.confidences * 10, 9).astype(int)
    return [
        (float(evidence.confidences[own].mean()), float(evidence.truth[own].mean()), int(own.sum()))
        for own in (bins == number for number in np.unique(bins))
    ]


def embedding_map(snapshot: Snapshot, embeddings: Embeddings | None) -> dict[str, Any]:
    if embeddings is None:
        return {}
    vectors = centred_entities(snapshot, embeddings)
    # Ids are hashes, so the first pages are a fair sample.
    pages = np.flatnonzero(vectors.any(axis=1))[:_MAPPED_PAGES]
    if len(pages) < 10 or vectors.shape[1] < 2:
        return {}
    places = TSNE(
        perplexity=min(30, len(pages) / 4), metric="cosine", random_state=0
    ).fit_transform(vectors[pages])
    places = (places - places.min(axis=0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
    sizes = (snapshot.labels[pages] > 0).sum(axis=0)
    largest = np.argsort(-sizes, kind="stable")[: min(len(_COLOURS), np.count_nonzero(sizes))]
    colours = dict(zip(largest.tolist(), _COLOURS, strict=False))
    points = []
    for page, (x, y) in zip(pages.tolist(), places.tolist(), strict=True):
        types = sorted(columns(snapshot.labels, page).tolist(), key=sizes.__getitem__)
        names = ", ".join(snapshot.types.names[type_] for type_ in types)
        label = f"{snapshot.entities.names[page]}: {names or 'untyped'}"
        points.append((x, y, next((colours[t] for t in types if t in colours), _OTHER), label))
    legend = [(snapshot.types.names[type_], colour) for type_, colour in colours.items()]
    return {"points": points, "legend": [*legend, ("other or untyped", _OTHER)]}

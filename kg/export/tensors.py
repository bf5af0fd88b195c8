"""The embeddings in word2vec's text format, and the graph for PyTorch Geometric."""

import io
import re
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import torch

from kg.core.files import replacing
from kg.core.output import text_output
from kg.core.snapshot import Floats, Snapshot
from kg.embed.metapath2vec import HeteroData
from kg.embed.vectors import Embeddings, NodeVectors

_LABELS = {"A": "attribute", "E": "entity", "T": "type", "V": "value"}


def named_vectors(
    snapshot: Snapshot, embeddings: Embeddings, *, every_node: bool, space: str | None = None
) -> tuple[list[str], Floats]:
    """An entity's word is its title. Other nodes' words start with their kind, as in type:诗人."""
    vectors, words = NodeVectors(embeddings, snapshot), list(snapshot.entities.names)
    rows = np.arange(snapshot.offsets["E"], snapshot.offsets["T"])
    if every_node:
        words = [*(f"attribute:{name}" for name in snapshot.attributes.names), *words]
        words += [f"type:{name}" for name in snapshot.types.names]
        words += [f"value:{snapshot.fact_name(value)}" for value in range(len(snapshot.values))]
        rows = np.arange(vectors.shape[0])
    words = [re.sub(r"\s", space, word) for word in words] if space else words
    table = vectors[rows]
    uses, kept = Counter(words), np.flatnonzero(table.any(axis=1)).tolist()
    names = [
        words[n] if uses[words[n]] == 1 else f"{words[n]}#{snapshot.nodes.ids[rows[n]]}"
        for n in kept
    ]
    return names, table[kept]


def save_word2vec(
    path: Path | None, snapshot: Snapshot, embeddings: Embeddings, *, every_node: bool
) -> None:
    words, vectors = named_vectors(snapshot, embeddings, every_node=every_node, space="_")
    with text_output(path) as stream:
        print(*vectors.shape, file=stream)
        for word, vector in zip(words, vectors, strict=True):
            print(word, *(f"{value:.6g}" for value in vector.tolist()), file=stream)


def hetero_data(snapshot: Snapshot, predicted: Any, embeddings: Embeddings | None) -> Any:
    """`predicted` holds the confidences of the predicted edges."""
    data, vectors = HeteroData(), NodeVectors(embeddings, snapshot) if embeddings else None
    kinds = (snapshot.attributes, snapshot.entities, snapshot.types, snapshot.values)
    for (letter, label), nodes in zip(_LABELS.items(), kinds, strict=True):
        data[label].update(
            {"num_nodes": len(nodes), "kg_id": list(nodes.ids), "name": list(nodes.names)}
        )
        if vectors:
            data[label].x = torch.tensor(vectors.of_kind(letter))
    for kind, matrix in {
        ("entity", "has_value", "value"): snapshot.facts,
        ("value", "of_attribute", "attribute"): snapshot.of_attribute,
        ("attribute", "describes", "type"): snapshot.describes,
        ("entity", "is_a", "type"): snapshot.labels,
        ("entity", "predicted_is_a", "type"): predicted,
        ("type", "subtype_of", "type"): snapshot.subtype_of,
        ("value", "refers_to", "entity"): snapshot.refers_to,
    }.items():
        edges = matrix.tocoo()
        data[kind].edge_index = torch.from_numpy(np.stack(edges.coords)).long()
        if kind[1] in ("describes", "predicted_is_a"):
            data[kind].edge_weight = torch.tensor(edges.data)
    return data


def save_hetero_data(path: Path, data: Any) -> None:
    """As plain dictionaries and tensors, which `torch.load` reads without running any code."""
    content = io.BytesIO()  # torch's own file writer does not say why a write failed
    torch.save(data.to_dict(), content)
    with replacing(path) as partial:
        partial.write_bytes(content.getbuffer())

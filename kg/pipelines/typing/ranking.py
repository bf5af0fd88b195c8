"""Each entity's best types, whether or not they are sure enough to write."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import LABEL_SOURCES, Bools, Floats, edge_matrix, entries
from kg.model.data.pairs import Pairs
from kg.pipelines.typing.predict import DIGITS
from kg.pipelines.typing.scoring import Scorer

# The published precision of types read from titles and infoboxes.
_WEAK_LABEL = 0.9
_ASSERTED = [1 + LABEL_SOURCES.index(source) for source in ("review", "given")]
# The commonest types fill a short list, far below anything that the model scored.
_UNRANKED = 1e-12


def ranked_types(scorer: Scorer, top: int) -> Iterator[tuple[str, str, float]]:
    snapshot, task = scorer.snapshot, scorer.task
    asserted = np.isin(np.arange(len(snapshot.types)), task.types[task.labels.asserted])
    common, names = np.argsort(-task.labels.prior, kind="stable")[:top], list(snapshot.types.names)
    for block, pairs in scorer.blocks(np.arange(len(snapshot.entities))):
        entities, types = np.repeat(block, len(common)), np.tile(common, len(block))
        filler = Pairs(entities, types, _UNRANKED * task.labels.prior[types])
        pairs = Pairs.join([pairs, filler[entries(scorer.ruled_out, entities, types) == 0]])
        sources = snapshot.labels[block]
        shape, rows = sources.shape, np.searchsorted(block, pairs.entities)
        table = edge_matrix(rows, task.types[pairs.types], shape, pairs.scores)
        found = csr_array(table + sources).tocoo()
        scores, source = (
            entries(table, found.row, found.col),
            entries(sources, found.row, found.col),
        )
        scores = np.where(source > 0, _with_weak_label(scores, asserted[found.col]), scores)
        scores[np.isin(source, _ASSERTED)] = 1
        best = Pairs(block[found.row], found.col, scores).best(top)
        listed = zip(best.entities.tolist(), best.types.tolist(), best.scores.tolist(), strict=True)
        for entity, type_, score in listed:
            yield snapshot.entities.names[entity], names[type_], float(f"{score:.{DIGITS}g}")


def _with_weak_label(confidences: Floats, asserted: Bools) -> Floats:
    """Where the user's own examples define a type, the model knows it better than a label does, and
    the label only shifts the odds."""
    confidences = confidences.astype(np.float64)
    agreeing, doubt = _WEAK_LABEL * confidences, (1 - _WEAK_LABEL) * (1 - confidences)
    return np.where(asserted, agreeing / (agreeing + doubt), 1 - doubt)

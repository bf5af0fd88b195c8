"""Scores for a TSV of (entity, type, confidence). It shares no code with kg's own metrics."""

import csv
import re
from pathlib import Path

import numpy as np
from sklearn.metrics import average_precision_score, precision_recall_curve


def read_pairs(path: Path) -> dict[tuple[str, str], float]:
    with path.open(encoding="utf-8", newline="") as stream:
        rows = csv.DictReader(stream, delimiter="\t")
        return {
            (re.sub("^'(?=[=+@-])", "", r["entity"]), r["type"].casefold()): float(
                r.get("confidence", 1)
            )
            for r in rows
        }


def scores(gold_file: Path, predicted: dict[tuple[str, str], float]) -> dict[str, float]:
    """Pairs about an entity or a type that the gold file never names are not scored."""
    gold = read_pairs(gold_file)
    entities, types = map(set, zip(*gold, strict=True))
    pairs = sorted(
        (pair for pair in predicted if pair[0] in entities and pair[1] in types),
        key=lambda pair: (-predicted[pair], pair),
    )
    right = np.array([pair in gold for pair in pairs])
    if not right.any():
        return {"rows": len(pairs)}
    confidence = np.array([predicted[pair] for pair in pairs])
    recall = right.sum() / len(gold)
    precisions, recalls, _ = precision_recall_curve(right, confidence)
    first = dict(reversed(pairs))
    likely = confidence > 0.1
    bins = np.minimum(confidence[likely] * 10, 9).astype(int)
    gaps = np.bincount(bins, confidence[likely] - right[likely])
    return {
        "rows": len(pairs),
        "average_precision": average_precision_score(right, confidence) * recall,
        "p_at_1": sum(pair in gold for pair in first.items()) / len(entities),
        "recall_at_precision_90": recalls[precisions >= 0.9].max() * recall,
        "calibration_error": np.abs(gaps).sum() / max(likely.sum(), 1),
        "precision": right.mean(),
        "recall": recall,
    }

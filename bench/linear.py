"""The linear baseline: one-vs-rest LinearSVC on TF-IDF of attributes, facts and the abstract."""

import re
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import hstack
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

Record = dict[str, Any]


def _facts(page: Record) -> list[str]:
    infobox = page.get("infobox", {})
    return [*infobox, *(f"{name}={value}" for name, values in infobox.items() for value in values)]


def _words(page: Record) -> list[str]:
    """Words and their pairs. Chinese has no spaces, so there a character counts as a word."""
    words = re.findall(r"[a-z0-9]+|[\u3040-\u9fff]", page.get("abstract", "").lower())
    return ["", *words, *map(" ".join, pairwise(words)), *_triples(words)]


def _triples(words: list[str]) -> list[str]:
    runs = zip(words, words[1:], words[2:], strict=False)
    return ["".join(run) for run in runs if not run[0].isascii()]


def fit_linear(pages: list[Record]) -> tuple[Any, Any, Any]:
    """The model, its types, and the rows of the untyped pages."""
    typed = np.array([bool(page.get("types")) for page in pages])
    views = [
        TfidfVectorizer(analyzer=read, sublinear_tf=True, min_df=fewest)
        for read, fewest in ((_facts, 1), (_words, 3))
    ]
    rows = hstack([view.fit_transform(pages) for view in views], format="csr")
    types = MultiLabelBinarizer(sparse_output=True)
    targets = types.fit_transform(page["types"] for page in pages if page.get("types"))
    model = OneVsRestClassifier(LinearSVC(C=0.3, random_state=0), n_jobs=-1)
    return model.fit(rows[typed], targets), types, rows[~typed]


def linear_scores(pages: list[Record]) -> dict[tuple[str, str], float]:
    model, types, rows = fit_linear(pages)
    untyped = [page for page in pages if not page.get("types")]
    return {
        (page["title"], type_.casefold()): score
        for page, row in zip(untyped, expit(model.decision_function(rows)), strict=True)
        for type_, score in zip(types.classes_, row, strict=True)
    }

"""Recognisers trained on a dictionary alone."""

import json
import random
from collections import Counter, defaultdict
from pathlib import Path

from bench.text import OUTPUT, show
from kg.extract.ner.corpus import Sentence, read_bio, unit_of
from kg.extract.ner.dictionary import Dictionary, read_terms
from kg.extract.ner.learning import learn_from_dictionary
from kg.extract.ner.scores import span_scores
from kg.extract.ner.settings import NerModel, NerSettings
from kg.extract.text import Span

_PUBLISHED = {
    ("conll2003", "matching"): "F1 0.449",
    ("conll2003", "pu"): "F1 0.829, with a classifier and a given prior for each type",
}
_GRAIN = (
    "on grain-storage text, which is not public: at 20%, pu has about twice bilstm-crf's recall"
)
_SHARES = (20, 40, 60, 80)


def _found(
    name: str, model: str, train: list[Sentence], terms: dict[str, list[str]], test: list[Sentence]
) -> list[list[Span]]:
    unit = unit_of(train)
    if model == "matching":
        dictionary = Dictionary(terms, unit)
        return [dictionary.label(sentence).spans for sentence in test]
    # The folder keeps the encoded sentences from run to run.
    folder = OUTPUT / name / model
    folder.mkdir(parents=True, exist_ok=True)
    recogniser = learn_from_dictionary(
        NerSettings(model=NerModel(model)), unit, train, terms, folder
    )
    return recogniser.find_in_tokens(test)


def own_dictionaries(data: Path, only: list[str] | None) -> None:
    for name in only or ("conll2003", "medical"):
        folder = data / "text" / name
        train, test = (
            read_bio(folder / "train.bio.gz", ignore_tags=True),
            read_bio(folder / "test.bio.gz"),
        )
        terms = read_terms(folder / "dictionary.tsv")
        types = {type_ for types in terms.values() for type_ in types}
        listed = [[span for span in sentence.spans if span.type in types] for sentence in test]
        for model in ("matching", "pu"):
            found = _found(name, model, train, terms, test)
            figures = span_scores([sentence.spans for sentence in test], found)["summary"]
            figures["f1_on_the_dictionary's_types"] = span_scores(listed, found)["summary"]["f1"]
            show(f"{name} {model}", figures, _PUBLISHED.get((name, model), ""))


def share_of_terms(sentences: list[Sentence], percent: int) -> dict[str, list[str]]:
    """A random share of the distinct entities, each with its commonest type."""
    types: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for span in sentence.spans:
            types[sentence.text[span.start : span.end]][span.type] += 1
    terms = random.Random(0).sample(sorted(types), len(types))[: len(types) * percent // 100]
    return {term: [types[term].most_common(1)[0][0]] for term in terms}


def known_terms(data: Path, only: list[str] | None) -> None:
    train, test = (
        read_bio(data / "text" / "crop-pests" / f"{part}.bio.gz") for part in ("train", "test")
    )
    untagged, kept = [Sentence(s.text, s.tokens) for s in train], OUTPUT / "known-terms.json"
    curves = json.loads(kept.read_text()) if kept.is_file() else {}
    for percent in map(int, only or _SHARES):
        terms = share_of_terms(train, percent)
        for model in ("matching", "pu", "bilstm-crf"):
            found = _found("crop-pests", model, untagged, terms, test)
            figures = span_scores([sentence.spans for sentence in test], found)["summary"]
            show(f"crop-pests {percent}% {model}", figures, _GRAIN)
            curves.setdefault(model, {})[str(percent)] = figures["f1"]
        kept.write_text(json.dumps(curves))
    _plot(curves, OUTPUT / "known-terms.png")


def _plot(curves: dict[str, dict[str, float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 3.2), layout="constrained")
    axes = figure.subplots()
    for model, points in curves.items():
        axes.plot(
            *zip(*sorted((int(x), y) for x, y in points.items()), strict=True), "o-", label=model
        )
    axes.set(xlabel="terms known (%)", ylabel="F1 on crop-pests", xticks=_SHARES)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)

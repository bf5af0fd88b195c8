"""Taggers trained on all the labels."""

import time
from pathlib import Path

from bench.text import OUTPUT, show
from kg.extract.ner.corpus import Sentence, read_bio
from kg.extract.ner.learning import learn_from_tags
from kg.extract.ner.recogniser import Recogniser
from kg.extract.ner.scores import span_scores
from kg.extract.ner.settings import NerSettings

_ON_OTHER_DATA = "on the paper's own science news, which is not public"
_PUBLISHED = {
    "ensemble": "on msra, F1 0.932 for Lattice LSTM, and at best 0.957",
    "bilstm-crf": f"F1 0.8025 {_ON_OTHER_DATA}",
    "cwatt": f"precision 0.8923 {_ON_OTHER_DATA}",
    "bilstm": f"F1 0.7785 {_ON_OTHER_DATA}",
    "bert": "on msra, F1 0.957 at best",
    "crf": f"F1 0.7905 {_ON_OTHER_DATA}",
}


def scored(recogniser: Recogniser, test: list[Sentence]) -> dict[str, float]:
    return span_scores([s.spans for s in test], recogniser.find_in_tokens(test))["summary"]


def taggers(name: str, data: Path, only: list[str] | None) -> None:
    """A model's name may be followed by +ENCODER."""
    train, test = (read_bio(data / "text" / name / f"{part}.bio.gz") for part in ("train", "test"))
    for choice in only or [name for name in _PUBLISHED if name != "bert"]:
        model, _, encoder = choice.partition("+")
        folder, started = OUTPUT / name / model, time.process_time()
        folder.mkdir(parents=True, exist_ok=True)
        settings = NerSettings(model=model, encoder=encoder or None)
        recogniser = learn_from_tags(settings, train, None, folder)
        cost = {"cpu_seconds": time.process_time() - started}
        show(f"{name} {choice}", scored(recogniser, test) | cost, _PUBLISHED[model])

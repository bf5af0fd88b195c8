"""What a supervised tagger reads of each token."""

import re
from functools import lru_cache

import rjieba

from kg.extract.ner.corpus import Sentence
from kg.extract.ner.settings import NerModel, NerSettings
from kg.extract.text import Unit
from kg.ingest.labels.text import fold

# The size of each channel's vectors.
WIDTHS = {"token": 80, "pair": 48, "word": 48, "part": 32, "shape": 16, "start": 24, "ending": 24}

_DIGIT = re.compile(r"\d")


def channels_for(unit: Unit, settings: NerSettings) -> list[str]:
    if settings.model is NerModel.BERT:
        return ["token"]
    if unit is Unit.WORD:
        return ["token", "shape", "start", "ending"]
    if settings.published:
        return ["token", "word"] if settings.model is NerModel.CWATT else ["token"]
    return ["token", "pair", "word", "part"]


def read_channels(sentence: Sentence, unit: Unit) -> dict[str, list[str]]:
    words = sentence.words
    if unit is Unit.WORD:
        plain = [_DIGIT.sub("0", word.lower()) for word in words]
        return {
            "token": plain,
            "shape": list(map(_shape, words)),
            "start": [word[:3] for word in plain],
            "ending": [word[-3:] for word in plain],
        }
    text = _DIGIT.sub("0", fold("".join(words)))
    segments, parts = [], []
    for word, part_of_speech in rjieba.tag(text):
        segments += [word] * len(word)
        places = "S" if len(word) == 1 else "B" + "M" * (len(word) - 2) + "E"
        parts += [place + part_of_speech for place in places]
    pairs = [text[position : position + 2] for position in range(len(text))]
    return {"token": list(text), "pair": pairs, "word": segments, "part": parts}


@lru_cache(maxsize=100_000)
def _shape(word: str) -> str:
    kinds = (
        "A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in word
    )
    return re.sub(r"(.)\1\1+", r"\1\1", "".join(kinds))[:8]

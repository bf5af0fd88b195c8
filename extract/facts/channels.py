"""What the tagger of ends reads of each token."""

from kg.extract.facts.sentences import Tokenised
from kg.extract.text import Unit

_CUE_PARTS = ("v", "vn", "n")
_SHORT_CUES = frozenset("是由于的等和与及为在")


def end_channels(sentence: Tokenised) -> dict[str, list[str]]:
    """Adds what lies beyond the CRF's window: the cue words and the marks around a token."""
    own, keys = sentence.channels, sentence.keys
    is_mark = [not key.isalnum() and key not in "·.-" for key in keys]
    if sentence.unit is Unit.WORD:
        words, is_cue = own["token"], [shape.islower() for shape in own["shape"]]
        is_cue = [cue and word != "and" for cue, word in zip(is_cue, words, strict=True)]
    else:
        # The segmenter takes many a character of a name for a verb.
        words = own["word"]
        is_cue = [
            (len(word) > 1 and part[1:] in _CUE_PARTS) or word in _SHORT_CUES
            for word, part in zip(words, own["part"], strict=True)
        ]

    def nearest(wanted: list[bool], step: int) -> list[tuple[str, int]]:
        found, last = [("", 0)] * len(words), None
        for n in range(len(words))[::step]:
            found[n] = ("", n + 1) if last is None else (words[last], abs(n - last))
            last = n if wanted[n] else last
        return found

    stops = [cue or key in ",:《》()" for cue, key in zip(is_cue, keys, strict=True)]
    edges = [cue or mark for cue, mark in zip(is_cue, is_mark, strict=True)]
    before, after = nearest(edges, 1), nearest(edges, -1)
    marks = zip(nearest(is_mark, 1), nearest(is_mark, -1), strict=True)
    return own | {
        "cue before": [word for word, _ in nearest(stops, 1)],
        "cue after": [word for word, _ in nearest(stops, -1)],
        "edge before": [f"{word}{min(n, 5)}" for word, n in before],
        "edge after": [f"{word}{min(n, 5)}" for word, n in after],
        "marks": [f"{a}{b}{min((m + n) // 3, 4)}" for (a, m), (b, n) in marks],
    }

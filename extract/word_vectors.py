"""word2vec vectors, trained here or read from a file."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kg.core.errors import KgError
from kg.core.snapshot import Floats
from kg.extract.files import read_lines

_WORDS_TO_SEE = 6_000_000
_EPOCHS = (3, 30)


def train_word2vec(
    sentences: Sequence[list[str]], dimensions: int, seed: int, least: int = 2
) -> tuple[list[str], Floats]:
    """On one thread, so that a seed repeats."""
    try:
        from gensim.models import Word2Vec
    except ImportError as error:
        raise KgError(
            "This model trains word vectors, which takes gensim. Run `pip install gensim`, or "
            "`pip install '.[word2vec]'` in the checkout."
        ) from error

    epochs = int(np.clip(_WORDS_TO_SEE // max(sum(map(len, sentences)), 1), *_EPOCHS))
    model = Word2Vec(vector_size=dimensions, sg=1, min_count=least, workers=1, seed=seed)
    model.build_vocab(sentences)
    if len(model.wv):
        model.train(sentences, total_examples=len(sentences), epochs=epochs)
    return list(model.wv.index_to_key), np.asarray(model.wv.vectors)


def read_vectors(path: Path) -> tuple[list[str], Floats]:
    """A word and its numbers on each line, with or without word2vec's first line of sizes."""
    found: dict[str, Floats] = {}
    width = 0
    for place, line in read_lines(path):
        # Only an ASCII space or a tab separates: a word may hold an ideographic space.
        word, *numbers = re.split("[ \t]+", line.rstrip(" \t\r\n"))
        if len(numbers) < 2 or not word:
            continue
        try:
            found[word] = np.array(numbers, dtype=np.float32).reshape(
                width := width or len(numbers)
            )
        except ValueError as error:
            raise KgError(f"{place}: expected a word and then {width or 'its'} numbers.") from error
    if not found:
        raise KgError(f"{path} has no vectors. Give it in word2vec's text format.")
    return list(found), np.nan_to_num(np.stack(list(found.values())), posinf=0, neginf=0)

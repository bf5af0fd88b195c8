"""Each page as named features, in views that a model can weigh apart.

A feature's name is `kind:text`, and depends on no numbering, so a model can read new pages.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from scipy.sparse import csr_array

from cypher.snapshot import Snapshot, columns
from ingest.labels import defining_phrase, first_sentence
from ingest.normalise import lookup_key

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Chinese and Japanese go by character: pairs of them do as well as words, with no dictionary.
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
ABSTRACT_CHARS = 1500
_VALUE_CHARS = 100


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(lookup_key(text))


def grams(text: str) -> list[str]:
    found = tokens(text)
    return found + [f"{first} {second}" for first, second in pairwise(found)]

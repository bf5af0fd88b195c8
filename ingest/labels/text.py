"""Folding and bracket handling that keep positions, so types keep their source's spelling."""

import re
from functools import cache, lru_cache

from opencc import OpenCC

from kg.ingest.normalise.text import lookup_key

# Longer text is prose, not a label or a type name. The cap also bounds the work on any input.
MAX_PHRASE = 120

_HAN = re.compile(r"[\u3400-\u9fff]")
_ASIDE = re.compile(r"[(（\[【][^()（）\[\]【】]*[)）\]】]")
_QUOTED = re.compile(r"《[^《》]*》|“[^“”]*”|「[^「」]*」|『[^『』]*』")


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


class _Folded(dict[int, str]):
    """A translation table filled on demand."""

    def __missing__(self, code: int) -> str:
        folded = lookup_key(chr(code))
        self[code] = folded if len(folded) == 1 else chr(code)
        return self[code]


_FOLDED = _Folded()


def fold(text: str) -> str:
    """Simplified, half-width, lower-case text of the same length."""
    return text.translate(_FOLDED)


@lru_cache(maxsize=50_000)
def spelling(text: str) -> str:
    """The form in which the taxonomy and the lexicons list `text`."""
    key = lookup_key(text.replace("-", " ").replace("’", "'"))
    return key if key.isascii() or not has_han(key) else key.replace(" ", "")


@cache
def _to_traditional() -> OpenCC:
    return OpenCC("s2t")


def script_of(text: str) -> str:
    """One of "traditional" and "simplified", or "" where the two are written alike."""
    if any(fold(character) != character for character in _HAN.findall(text)):
        return "traditional"
    return "simplified" if has_han(text) and _to_traditional().convert(text) != text else ""


def in_script(word: str, traditional: bool) -> str:
    if traditional:
        return str(_to_traditional().convert(word))
    return _HAN.sub(lambda match: fold(match[0]), word)


def in_script_of(model: str, word: str) -> str:
    """`word`, in traditional characters if `model` has any."""
    return in_script(word, True) if script_of(model) == "traditional" else word


def without_asides(text: str) -> str:
    """Text less what stands in round or square brackets, nested up to three deep."""
    for _ in range(3):
        text, count = _ASIDE.subn("", text)
        if not count:
            break
    return text


def quoted_names(text: str) -> list[str]:
    return _QUOTED.findall(text)


def without_quoted(text: str) -> str:
    """Text with quoted names emptied: their words say nothing of the subject."""
    return _QUOTED.sub("《》", text)

"""One canonical name for attributes that mean the same, such as 出生日期, 生日 and birth_date."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files

from kg.ingest.normalise.text import clean_attribute, lookup_key

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_SPELLING = re.compile(r"\(s\)$|[ .-]")


def _folded(attribute: str) -> str:
    """An attribute in simplified script and lower case, with its words set apart by spaces."""
    return lookup_key(_WORD_BREAK.sub(" ", clean_attribute(attribute)))


def spelling_key(attribute: str) -> str:
    return _SPELLING.sub("", _folded(attribute))


@cache
def _bundled() -> dict[str, str]:
    groups = tomllib.loads(files(__package__).joinpath("attributes.toml").read_text("utf-8"))
    return {
        spelling_key(name): head
        for head, names in groups.items()
        for name in [head, *names.split(",")]
    }


class CanonicalAttributes:
    """Gives an attribute's canonical name. `synonyms` has the user's own, by their name.

    >>> CanonicalAttributes()("birth_date")
    '出生日期'
    >>> CanonicalAttributes({"launch mass": ["发射质量"]})("發射質量")
    'launch mass'
    """

    def __init__(self, synonyms: Mapping[str, Iterable[str]] | None = None) -> None:
        bundled = _bundled()
        groups = {
            head: [spelling_key(head), *map(spelling_key, names)]
            for head, names in (synonyms or {}).items()
        }
        # A name of the user's own replaces that of the bundled groups that it joins. Under a
        # bundled name, only the names listed move, so that a user can correct the list.
        renamed = {
            bundled[key]: head
            for head, keys in sorted(groups.items())
            for key in (keys[:1] if keys[0] in bundled else keys)
            if key in bundled
        }
        self._names = {key: renamed.get(head, head) for key, head in bundled.items()}
        self._names |= {key: head for head, keys in sorted(groups.items()) for key in keys}

    def __call__(self, attribute: str) -> str:
        return self._names.get(spelling_key(attribute)) or _folded(attribute) or attribute


@cache
def _without_synonyms() -> CanonicalAttributes:
    return CanonicalAttributes()


@lru_cache(maxsize=50_000)
def bundled_name(attribute: str) -> str:
    """The canonical name before the user's synonyms, by which kg's own rules know an attribute."""
    return _without_synonyms()(attribute)

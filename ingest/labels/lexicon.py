"""The head nouns and genres of each language, read from the TOML files beside this one."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A family of head nouns that take the same genres."""

    noun: str
    genres: frozenset[str]
    group: str  # "work", "person", "character" or ""
    bare_genres: bool  # a genre from an infobox may be joined to its heads
    in_names: bool  # its heads also end proper names: 清华大学, Orange County
    tells: frozenset[str]  # attributes that few other kinds have


@dataclass(frozen=True)
class Lexicon:
    kinds: dict[str, Kind]
    heads: dict[str, Kind]
    genres: frozenset[str]


@dataclass(frozen=True)
class Phrase:
    """A type read from text. `head` is its head noun, as the text spells it."""

    type: str
    head: str
    kind: Kind


def _load(filename: str) -> Lexicon:
    data = tomllib.loads(files(__package__).joinpath(filename).read_text(encoding="utf-8"))

    def terms(text: str) -> list[str]:
        return [term for term in re.split(data["separator"], text) if term]

    genres = {name: frozenset(terms(text)) for name, text in data["genres"].items()}
    kinds: dict[str, Kind] = {}
    heads: dict[str, Kind] = {}
    for name, entry in data["kinds"].items():
        nouns = terms(entry["heads"])
        kinds[name] = Kind(
            noun=nouns[0],
            genres=frozenset(term for key in entry.get("genres", []) for term in genres[key]),
            group=entry.get("group", ""),
            bare_genres=entry.get("bare_genres", False),
            in_names=entry.get("in_names", False),
            tells=frozenset(terms(entry.get("tells", ""))),
        )
        heads.update(dict.fromkeys(nouns, kinds[name]))
    return Lexicon(kinds, heads, frozenset(term for group in genres.values() for term in group))


CHINESE = _load("chinese.toml")
ENGLISH = _load("english.toml")

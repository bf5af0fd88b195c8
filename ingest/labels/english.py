"""Types in an English phrase: the head ends the words before the first preposition."""

import re

from kg.ingest.labels.lexicon import ENGLISH, Kind, Phrase
from kg.ingest.labels.text import without_asides

_PREPOSITIONS = (
    "of|in|on|at|by|for|from|with|about|to|as|into|between|during|since|under|near|within|through"
    "|after|against|over|along|across|among|around"
)
# Where the words about the subject end and those about other things begin.
_POSTMODIFIER = re.compile(
    rf"(?<![\w'’-])(?:{_PREPOSITIONS}|that|which|who|whose|whom|where|when|is|was|has|had|born|died"
    r"|(?:co-)?(?:directed|written|produced|starring|edited|created|developed|published)"
    r"|adaptation|inspired|centering|focusing|following|chronicling|depicting|consisting"
    r"|featuring|based|located|situated|released|adapted|loosely|(?:best|also|better|widely) \w+"
    r"|(?:\w+ly )?(?:\w{2,}[^e\W]ed|known|made|set|shot|built|sung|held|found)"
    rf" (?:{_PREPOSITIONS})"
    r"|\w{3,}ing (?:the|an?))(?![\w-])"
)
_FIXED_PHRASE = re.compile(
    r"coming of age|slice of life|direct to video|made for (?:TV|television)"
    r"|(?:rock|rhythm) and \w+"
)
# In "Band of Horses album" the preposition is inside a name, and the head comes after it.
_LEADING_NAME = re.compile(r"^[A-Z]\w+ of (?:the )?(?:[A-Z][\w'’]* )+(?=(?!and\b)[a-z]|EP$)")
_SEPARATOR = re.compile(r"[,;/]| and | & ")
_PROFESSION = re.compile(r"[a-z]{3,}(?:ist|ician|ographer)")
_NOT_PROFESSIONS = ("list", "twist", "heist")
_NOT_GENRES = frozenset(
    re.findall(
        r"\w+",
        """a an the his her its their one first second third fourth fifth sixth debut last only
        former retired professional famous popular notable major minor small large largest new old
        early late upcoming unreleased cancelled original male female other century era winning
        best selling eponymous titled unfinished defunct""",
    )
)


def spelling(text: str) -> str:
    """The form in which the lexicon lists `text`."""
    return " ".join(text.lower().replace("-", " ").replace("’", "'").split())


def noun_phrase(text: str) -> str:
    """`text` up to its first preposition, participle or relative clause."""
    masked = _FIXED_PHRASE.sub(lambda match: match[0].replace(" ", "-"), text)
    cut = _POSTMODIFIER.search(masked)
    return text[: cut.start()].rstrip() if cut else text


def read_label(label: str) -> list[Phrase]:
    """The types in `label`. Capitals tell a name from a common noun."""
    label = without_asides(label)
    text = noun_phrase(_LEADING_NAME.sub("", label)) or noun_phrase(label)
    masked = _FIXED_PHRASE.sub(lambda match: match[0].replace(" ", "\0"), text)
    phrases = (read_phrase(part.replace("\0", " ")) for part in _SEPARATOR.split(masked))
    return [phrase for phrase in phrases if phrase]


def read_phrase(text: str) -> Phrase | None:
    """The type that one noun phrase ends in."""
    words = text.strip(" .").split()
    head = _head(words)
    if not head:
        return None
    start, kind = head
    noun = words[start:]
    # A capitalised head after other words ends a name (Orange County, The Lion King).
    is_name = start > 0 and noun[-1].istitle()
    modifiers: list[str] = []
    while start and (length := _modifier_length(words[:start], kind)):
        modifiers = words[start - length : start] + modifiers
        start -= length
    if is_name and any(not word[0].isdigit() for word in words[:start]):
        return None
    return Phrase(_lower(modifiers + noun), _lower(noun), kind)


def bare_genre(value: str, kind: Kind) -> str:
    """`value` if it is nothing but genres of `kind`, less a final "fiction" or "music"; else ""."""
    words = value.split()
    if spelling(value).endswith((" fiction", " music")) and not _genre_length(words, kind):
        words.pop()
    end = len(words)
    while end and (length := _genre_length(words[:end], kind)):
        end -= length
    # A historical novel is fiction, but a historical book need not be.
    return "" if end else _lower(value.split() if kind.noun == "book" else words)


def _lower(words: list[str]) -> str:
    return " ".join(word if word in ("TV", "EP", "DJ", "R&B") else word.lower() for word in words)


def _head(words: list[str]) -> tuple[int, Kind] | None:
    """Where the head noun that ends `words` starts, and its kind."""
    for start in range(max(0, len(words) - 2), len(words)):
        if kind := ENGLISH.heads.get(spelling(" ".join(words[start:]))):
            return start, kind
    if words and _PROFESSION.fullmatch(words[-1]):
        is_profession = words[-1].endswith("alist") or not words[-1].endswith(_NOT_PROFESSIONS)
        return (len(words) - 1, ENGLISH.kinds["person"]) if is_profession else None
    return None


def _genre_length(words: list[str], kind: Kind) -> int:
    for length in range(min(4, len(words)), 0, -1):
        if spelling(" ".join(words[-length:])) in kind.genres:
            return length
    return 0


def _modifier_length(words: list[str], kind: Kind) -> int:
    """How many of the last `words` make one modifier worth keeping."""
    if length := _genre_length(words, kind):
        # A capitalised genre may end a name: in "Daft Punk song" it follows a capitalised word.
        ends_name = len(words) > length and words[-length - 1].istitle() and words[-1].istitle()
        if not ends_name or _genre_length(words[:-length], kind) or kind.noun == "film":
            return length
    word = words[-1]
    is_plain = re.fullmatch(r"[a-z]+(?:-[a-z]+)*(?<!ed)(?<!ly)", word) is not None
    return int(is_plain and _NOT_GENRES.isdisjoint(word.split("-")))

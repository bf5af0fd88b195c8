"""Types in an English phrase: the head ends the words before the first preposition."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kg.ingest.labels.lexicon import ENGLISH, Kind, Phrase
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import spelling, without_asides

_PREPOSITIONS = (
    "of|in|on|at|by|for|from|with|about|to|as|into|between|during|since|under|near|within|through"
    "|after|against|over|along|across|among|around|without|upon|via|throughout|towards?|off|like"
    "|outside|inside|above|below|before|beyond|behind|beneath|than|onto|per"
)
_IRREGULAR = (
    "known|made|set|shot|built|sung|held|found|grown|worn|given|taken|drawn|seen|spoken|kept|sold"
    "|led|fought|bred|bound|felt|eaten|driven|thought|run|sent|spread|used|paid|taught|meant"
)
# Where the words about the subject end and those about other things begin.
_POSTMODIFIER = re.compile(
    rf"(?<![\w'’-])(?:{_PREPOSITIONS}|that|which|who|whose|whom|where\w*|when|is|was|has|had|born"
    r"|(?:co-)?(?:directed|written|produced|starring|edited|created|developed|published)"
    r"|adaptation|inspired|centering|focusing|following|chronicling|depicting|consisting|died"
    r"|featuring|based|located|situated|released|adapted|loosely|(?:best|also|better) \w+"
    r"|comprising|containing|involving|including|having|using|spanning|covering|encompassing"
    r"|describing|stating|representing|affecting|causing|called|named|but|while|such|because"
    r"|available|adjacent|usually|typically|often|especially|particularly|sometimes|currently|officially"
    r"|(?:most )?(?:\w+ly |well )?(?:\w{2,}[^e\W]ed|native|endemic|capable|responsible|active"
    rf"|famous|notable|similar|common|present|popular|due|able|prominent|{_IRREGULAR})"
    rf" (?:\w+ly )?(?:{_PREPOSITIONS}|when|the|an?|one)"
    r"|(?:(?:north|south)-?(?:east|west)?|east|west) of"
    r"|\w{3,}ing (?:the|an?|to|from|its|two))(?![\w-])"
)
# A participle starts a clause only after a noun: "a bird living in", but "a painting by".
_PARTICIPLE = re.compile(r"\b(\w+) (?:\w+ly(?: \w+ed)?|\w{2,}(?:[^e\W]ed|ing))$")
_FIXED_PHRASE = re.compile(
    r"coming of age|slice of life|direct to video|made for (?:TV|television)"
    r"|(?:rock|rhythm) and \w+|track and field"
)
# In "Band of Horses album" the preposition is inside a name, and the head comes after it.
_LEADING_NAME = re.compile(r"^[A-Z]\w+ of (?:the )?(?:[A-Z][\w'’]* )+(?=(?!and\b)[a-z]|EP$)")
_SEPARATOR = re.compile(r"[,;/]| and | & | or ")
_PROFESSION = re.compile(r"[a-z]{3,}(?:alist|(?<![lw])(?<!he)ist|ician|ographer)")
_LONGEST_NAME = 4
_PLURALS = [
    *[("ies", "y"), ("s", ""), ("es", ""), ("men", "man"), ("ves", "f"), ("ves", "fe")],
    *[("i", "us"), ("ae", "a"), ("a", "um"), ("a", "on"), ("era", "us"), ("es", "is")],
]
_NOT_GENRES = frozenset(
    re.findall(
        r"\w+",
        """a an the his her its their one first second third fourth fifth sixth debut last only
        former retired professional famous popular notable major minor small large largest new old
        early late upcoming unreleased cancelled original male female other century era winning
        best selling eponymous titled unfinished defunct most more any some all each several many
        various two three four five six seven eight nine ten common important main primary key great
        prominent leading influential significant simple basic general specific particular single
        broad wide diverse distinct different central typical modern ancient historic traditional
        big long short high low deep natural special rare fundamental populous biggest smallest
        longest highest oldest greatest second known principal northern southern eastern western
        larger smaller widespread official core native outer umbrella collective founding""",
    )
)
# A vice president is no president.
NEGATING = (
    "vice",
    "deputy",
    "non",
    "anti",
    "pseudo",
    "fictional",
    "mythical",
    "false",
    "toy",
    "legendary",
)


def noun_phrase(text: str) -> str:
    """`text` up to its first preposition, participle or relative clause."""
    masked = _FIXED_PHRASE.sub(lambda match: match[0].replace(" ", "-"), text)
    cut = _POSTMODIFIER.search(masked, 1)
    phrase = (text[: cut.start()] if cut else text).rstrip(" ,.")
    if (participle := _PARTICIPLE.search(phrase)) and not _head(phrase.split()):
        return phrase[: participle.end(1)]
    return phrase


def read_label(label: str) -> list[Phrase]:
    """The types in `label`. Capitals tell a name from a common noun."""
    label = without_asides(label).replace("live action", "live-action")
    if not _POSTMODIFIER.match(without_name := _LEADING_NAME.sub("", label)):
        label = without_name
    text = noun_phrase(label)
    masked = _FIXED_PHRASE.sub(lambda match: match[0].replace(" ", "\0"), text)
    *earlier, last = (part.replace("\0", " ") for part in _SEPARATOR.split(masked))
    final = _with_of(last, label[len(text) :]) or read_phrase(last)
    phrases = [phrase for phrase in map(read_phrase, earlier) if phrase]
    if not final:
        # The last may be a noun that the taxonomy lacks: "a city and woreda".
        is_pair = len(earlier) == 1 and len(last.split()) == 1 and " and " in text
        return [p for p in phrases if p.category.root == "person" or (is_pair and not p.loose)]
    # In "film and stage actor" the earlier parts are modifiers.
    roots = {sense.root for sense in final.senses}
    return [*(p for p in phrases if any(s.root in roots for s in p.senses)), final]


def _with_of(text: str, rest: str) -> Phrase | None:
    """A type whose name goes on after its head: "branch of mathematics"."""
    words, after = text.split(), re.findall(r"[\w'-]+|\S", rest[:60])
    if words and after[:1] == ["of"]:
        for length in range(min(len(after), _LONGEST_NAME), 1, -1):
            for head in singulars(words[-1]):
                name = " ".join([head, *after[:length]]).lower()
                if category := taxonomy().find(name):
                    return Phrase(type=name, head=name, senses=(category,), kind=Kind())
    return None


@lru_cache(maxsize=100_000)
def read_phrase(text: str) -> Phrase | None:
    """The type that one noun phrase ends in."""
    words = text.strip(' ."“”').split()
    if not (head := _head(words)):
        return None
    start, noun, senses = head
    kind, first = ENGLISH.kind_of(senses[0]), start
    while first and (length := _modifier_length(words[:first], kind)):
        first -= length
    key = spelling(" ".join(noun))
    if start and words[start - 1].lower() in NEGATING:
        if senses[0].root != "person" or words[start - 1].lower() not in ("vice", "deputy"):
            return None
        noun, senses = [words[start - 1], *noun], (senses[0].lineage[0],)
        start -= 1
    return Phrase(
        type=_lower([*words[first:start], *noun]),
        head=_lower(noun),
        senses=senses,
        kind=kind,
        before=" ".join(words[:start]),
        loose=key in taxonomy().senses and key not in taxonomy().names,
        in_name=start > 0 and noun[-1].istitle() and any(not w[0].isdigit() for w in words[:first]),
    )


def singulars(word: str) -> Iterator[str]:
    """`word`, and then what it may be the plural of."""
    yield word
    for plural, singular in _PLURALS:
        if word.endswith(plural) and len(word) > 3 and not word.endswith(("ss", "ics")):
            yield word.removesuffix(plural) + singular


def is_modifier(word: str) -> bool:
    """Whether `word` may narrow a type. Names, dates, sizes and praise do not."""
    is_plain = re.fullmatch(r"[a-z]+(?:-[a-z]+)*(?<!ed)(?<!ly)(?<!est)(?<!most)", word) is not None
    return is_plain and _NOT_GENRES.isdisjoint(word.split("-"))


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
    return " ".join(word if word[1:].lower() != word[1:] else word.lower() for word in words)


def _head(words: list[str]) -> tuple[int, list[str], tuple[Category, ...]] | None:
    """Where the head noun that ends `words` starts, its words in the singular, and its senses."""
    known = taxonomy()
    for start in range(max(0, len(words) - _LONGEST_NAME), len(words)):
        for last in singulars(words[-1]):
            noun = [*words[start:-1], last]
            if senses := known.senses.get(spelling(" ".join(noun))):
                return start, noun, senses
    if words and "-" in words[-1][1:-1]:  # poet-diplomat
        last = words[-1].rpartition("-")[2]
        if (category := known.find(last)) and category.root == "person":
            return len(words) - 1, [last], (category,)
    if words and _PROFESSION.fullmatch(words[-1]):
        return len(words) - 1, words[-1:], (known["person"],)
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
    return int(is_modifier(words[-1]))

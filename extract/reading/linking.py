"""Which page each name means. The text's facts and the kind of name narrow it down, and the
linker chooses among the rest."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kg.extract.distant.knowledge import Knowledge
from kg.extract.facts.kinds import DATE, Kind
from kg.extract.link import mentions as link
from kg.extract.link.catalogue import MOST_CANDIDATES
from kg.extract.link.linker import Linker
from kg.extract.reading.common_nouns import noun_before
from kg.extract.reading.findings import Mention
from kg.extract.text import words_of
from kg.ingest.normalise.text import lookup_key

_ROOTS = {
    Kind.PERSON: ("person", "character", "organization"),  # a singer may be a band
    Kind.PLACE: ("place",),
    Kind.ORGANIZATION: ("organization", "place"),
    Kind.WORK: ("work",),
}
# Two pages of one name are about one thing if they share this much of the shorter one's words.
_SAME_FROM = 0.3
_SINGLE_VALUED = 2

# Relations with their values.
Claims = Sequence[tuple[str, str]]


def agree(first: str, second: str) -> bool:
    """Whether two values are the same, or one only says more than the other."""
    if (one := DATE.search(first)) and (other := DATE.search(second)):
        numbers = (map(int, re.findall(r"\d+", date[0])) for date in (one, other))
        return all(a == b for a, b in zip(*numbers, strict=False))
    first, second = (re.sub(r"[\W_省市县]", "", lookup_key(text)) for text in (first, second))
    return bool(first and second) and (first in second or second in first)


class PageLinker:
    def __init__(self, knowledge: Knowledge, linker: Linker, places: list[int]) -> None:
        """`places` says where each of the graph's pages is in the linker's catalogue."""
        self.knowledge, self.linker, self.places = knowledge, linker, places
        self._distinct = lru_cache(maxsize=50_000)(self._without_duplicates)

    def __call__(
        self, text: str, mentions: Sequence[Mention], claims: Sequence[Claims]
    ) -> list[Mention]:
        """`claims` are, for each mention, what the text says of it."""
        narrowed = [self._narrowed(text, *pair) for pair in zip(mentions, claims, strict=True)]
        listed = [{self.places[page]: page for page in pages} for pages, _ in narrowed]
        asked = [
            link.Mention(mention.pos, mention.name, sorted(pages))
            for mention, pages in zip(mentions, listed, strict=True)
        ]
        choices, linked = self.linker.link(link.Document(text, asked)), []
        for mention, pages, (_, sure), choice in zip(
            mentions, listed, narrowed, choices, strict=True
        ):
            entity = choice.best if sure else choice.entity
            found = () if entity == link.NO_MATCH else (pages[entity],)
            confidence = mention.confidence * (1 if sure else choice.confidence)
            linked.append(replace(mention, pages=found, confidence=confidence))
        return linked

    def _narrowed(self, text: str, mention: Mention, claims: Claims) -> tuple[list[int], bool]:
        """The pages that it may still be, and whether the facts show that it is one of them."""
        pages = self._of_kind(mention.pages[:MOST_CANDIDATES], mention.kind)
        if pages and (stated := noun_before(text, mention.pos, mention.kind)):
            categories = zip(pages, map(self.knowledge.category, pages), strict=True)
            pages = [page for page, own in categories if not own or own.goes_with(stated[1])]
        support = {page: self._support(page, claims) for page in pages}
        best = max([0, *support.values()])
        return self._distinct(tuple(page for page in pages if support[page] == best)), best > 0

    def _of_kind(self, pages: Sequence[int], kind: Kind) -> list[int]:
        roots = {page: self.knowledge.root(page) for page in pages}
        if kind in _ROOTS:
            fitting = [page for page in pages if roots[page] in _ROOTS[kind]]
            return fitting or [page for page in pages if not roots[page]]
        return list(pages)

    def _support(self, page: int, claims: Claims) -> int:
        """How many of the claims the page has. If none, -1 where it has another value instead."""
        if not claims:
            return 0
        canonical = self.knowledge.canonical
        infobox = {canonical(name): own for name, own in self.knowledge.infobox(page).items()}
        stated: dict[str, list[bool]] = defaultdict(list)
        for name, value in claims:
            relation = canonical(name)
            stated[relation] += [agree(value, own) for own in infobox.get(relation, ())]
        if agreeing := sum(map(any, stated.values())):
            return agreeing
        return -any(0 < len(infobox.get(relation, ())) <= _SINGLE_VALUED for relation in stated)

    def _without_duplicates(self, pages: tuple[int, ...]) -> list[int]:
        """Duplicates would share the linker's confidence. The fullest page stands for them."""
        if len(pages) < 2:
            return list(pages)
        catalogue, kept = self.linker.catalogue, list[int]()
        words = {page: set(words_of(catalogue.description(self.places[page]))) for page in pages}
        for page in sorted(pages, key=lambda page: -len(words[page])):
            if all(len(words[page] & words[k]) < _SAME_FROM * len(words[page]) for k in kept):
                kept.append(page)
        return kept

"""Which entity a link, a redirect or a plain value stands for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from urllib.parse import unquote

from ingest.normalise import lookup_key

_SCHEME = re.compile(r"^https?://", re.IGNORECASE)
# Baike tells namesakes apart by a number after the name.
_NUMBERED_ITEM = re.compile(r"/item/[^/]+/\d+$")
# 2012 as a year, or 300 as a count, is not the film of that name.
_QUANTITY = re.compile(r"[\W\d_]*")
_LONGEST_REDIRECT_CHAIN = 5


def url_key(url: str) -> str:
    """Equal for the ways of writing one address."""
    return unquote(_SCHEME.sub("", url)).rstrip("/")


def _title_key(title: str) -> str:
    """Equal for the ways of writing one wiki link. Only the first letter's case is free."""
    title = title.replace("_", " ")
    return title[:1].upper() + title[1:]


class Directory:
    """Every entity, by title, name and URL."""

    def __init__(self) -> None:
        self._by_title: dict[str, set[str]] = defaultdict(set)
        self._by_folded_title: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_url: dict[str, set[str]] = defaultdict(set)
        self._numbered: set[str] = set()
        self._redirects: dict[str, str] = {}

    def add_entity(self, entity: str, *, title: str, key: str, url: str) -> None:
        folded = lookup_key(title)
        self._by_title[_title_key(title)].add(entity)
        self._by_folded_title[folded].add(entity)
        self._by_name[folded].add(entity)
        self._by_name[key].add(entity)
        if url:
            self._by_url[url_key(url)].add(entity)
        if _NUMBERED_ITEM.search(url_key(url)):
            self._numbered.add(entity)

    def add_alias(self, key: str, entity: str) -> None:
        self._by_name[key].add(entity)

    def add_redirects(self, targets: Mapping[str, str]) -> None:
        self._redirects |= {_title_key(title): target for title, target in targets.items()}

    def titled(self, title: str) -> str | None:
        """The one entity with this title, following redirects."""
        for _ in range(_LONGEST_REDIRECT_CHAIN):
            key = _title_key(title)
            if key in self._by_title:
                return _only(self._by_title[key])
            if key not in self._redirects:
                return _only(self._by_folded_title.get(lookup_key(title), ()))
            title = self._redirects[key]
        return None

    def named(self, text: str) -> str | None:
        if _QUANTITY.fullmatch(text):
            return None
        if text.startswith("《") and text.endswith("》"):
            text = text[1:-1]
        return _only(self._by_name.get(lookup_key(text), ()))

    def referents(self, text: str, links: Iterable[str]) -> dict[str, str]:
        """The entities behind a value, each with how it was found: `link` or `name`.

        A link to a page that is not loaded shows that a loaded namesake is not the one meant.
        """
        targets = set(links)
        if targets:
            return {entity: "link" for link in targets if (entity := self._linked(link, text))}
        return {entity: "name"} if (entity := self.named(text)) else {}

    def _linked(self, link: str, text: str) -> str | None:
        if not _SCHEME.match(link):
            return self.titled(link)
        address = url_key(link)
        if address in self._by_url:
            return _only(self._by_url[address])
        if "/wiki/" in address:
            return self.titled(address.split("/wiki/", 1)[1])
        # One Baike page has several addresses, so only a different number rules a name out.
        name = address.split("/item/", 1)[1].split("/")[0] if "/item/" in address else text
        entity = self.named(name)
        return None if entity in self._numbered and _NUMBERED_ITEM.search(address) else entity


def _only(entities: Iterable[str]) -> str | None:
    found = list(islice(entities, 2))
    return found[0] if len(found) == 1 else None

"""A page as the graph stores it."""

from collections import defaultdict
from functools import lru_cache
from typing import Any, NamedTuple

from kg.core import ids
from kg.ingest.labels import seed_types
from kg.ingest.normalise.text import lookup_key, split_title
from kg.ingest.normalise.urls import url_key
from kg.ingest.page import Page

# The value's id, its attribute and text, its link, and whether a seed type was read from it.
Fact = tuple[str, str, str, str | None, bool | None]

_attribute_id = lru_cache(maxsize=100_000)(ids.attribute_id)


class PageRow(NamedTuple):
    id: str
    source: str
    properties: dict[str, Any]
    aliases: list[dict[str, str]]
    facts: list[Fact]


class RedirectRow(NamedTuple):
    source: str
    properties: dict[str, str]


Row = PageRow | RedirectRow


def page_id(page: Page) -> str:
    """A page is known by its title and URL. See `Namesakes` for those that have no URL."""
    return ids.digest("entity", page.title, url_key(page.url))


def namesake_id(first: str, number: int) -> str:
    return ids.digest(first, number)


def page_row(source: str, page: Page) -> PageRow:
    entity = page_id(page)
    name, _ = split_title(page.title)
    seeds = seed_types(page)
    seed_attributes = {seed.attribute for seed in seeds}
    properties = {
        "name": name,
        "title": page.title,
        "key": lookup_key(name),
        "abstract": page.abstract or None,
        "url": page.url or None,
        "tags": page.tags or None,
        "source": source,
        "sources": [source],
        # Whether a seed passes the filters depends on other pages, so all are kept here.
        "seed_types": [seed.type for seed in seeds] or None,
        "seed_sources": [seed.source for seed in seeds] or None,
        "digest": ids.digest(ids.digest(vars(page)), [vars(seed) for seed in seeds]),
    }
    facts: list[Fact] = [
        (
            ids.value_id(_attribute_id(attribute), text),
            attribute,
            text,
            page.links[attribute].get(text) if attribute in page.links else None,
            attribute in seed_attributes or None,
        )
        for attribute, texts in page.infobox.items()
        for text in texts
    ]
    return PageRow(entity, source, properties, [_alias(entity, a) for a in page.aliases], facts)


def redirect_row(source: str, title: str, target: str) -> RedirectRow:
    return RedirectRow(source, _alias("redirect", title) | {"target": target})


def _alias(owner: str, name: str) -> dict[str, str]:
    return {"id": ids.digest("alias", owner, name), "name": name, "key": lookup_key(name)}


class Namesakes:
    """With no URL, two rows of one source for 张伟 may be two people. Merging would lose one."""

    def __init__(self) -> None:
        self._seen: dict[str, dict[str, int]] = defaultdict(dict)
        self.count = 0

    def kept_apart(self, row: PageRow) -> PageRow:
        if row.properties["url"]:
            return row
        seen, content = self._seen[row.id], row.properties["digest"]
        if content not in seen:
            self.count += bool(seen)
            seen[content] = len(seen)
        if not seen[content]:
            return row
        entity = namesake_id(row.id, seen[content])
        return row._replace(id=entity, aliases=[_alias(entity, a["name"]) for a in row.aliases])

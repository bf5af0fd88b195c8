"""A record: what one source says about one thing."""

import json
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import PurePath
from typing import Any

from kg.core import ids
from kg.ingest.labels import seed_types
from kg.ingest.normalise.text import lookup_key, split_title
from kg.ingest.normalise.urls import SCHEME, url_key
from kg.ingest.page import Page, Redirect
from kg.ingest.record import to_record

# A type, where it was read, and the attribute that it was read from, if any.
SeedRow = tuple[str, str, str]

_attribute_id = lru_cache(maxsize=100_000)(ids.attribute_id)
_NUMBERED_PAGE = re.compile(r"/(?!list|page|index|search)[^/?]*\d[^/?]*$|[?&]\w*id=\w", re.I)


@dataclass(eq=False)
class Record:
    source: str
    # The page record as JSON. A redirect is a record too.
    text: str
    # Of what the record says, whatever the order of its facts.
    digest: str
    # Its name without a bracket label, as it is looked up.
    key: str
    # Of its text and its seed types. A stored record with another stamp is written again.
    stamp: str = ""
    # How many newer versions of the page are loaded. Only the newest is shown.
    age: int = 0
    # The entity that it is part of in the graph.
    entity: str | None = None
    # The place of its source in the load under way, from 1, or 0 if it was loaded earlier.
    arrival: int = 0

    @property
    def id(self) -> str:
        return source_prefix(self.source) + self.digest

    @cached_property
    def fields(self) -> dict[str, Any]:
        return dict(json.loads(self.text))

    @property
    def title(self) -> str:
        return str(self.fields["title"])

    @property
    def url(self) -> str:
        return str(self.fields.get("url", ""))

    @property
    def target(self) -> str:
        """The title that a redirect leads to. A page has none."""
        return str(self.fields.get("redirect", ""))

    @property
    def is_bare(self) -> bool:
        """Whether it only adds types, tags or names to a page."""
        return "abstract" not in self.fields and "infobox" not in self.fields

    @cached_property
    def page(self) -> Page:
        return Page(**self.fields)

    @cached_property
    def page_id(self) -> str:
        return ids.digest("entity", self.title, url_key(self.url))

    @property
    def namesake_id(self) -> str:
        """Its entity's id when several have its title and URL."""
        return ids.digest(self.page_id, self.digest)

    @property
    def has_address(self) -> bool:
        return bool(SCHEME.match(self.url))

    @property
    def has_own_address(self) -> bool:
        """Whether its URL is plainly that of one page, and not of a list that it was taken from."""
        address = url_key(self.url)
        return self.has_address and bool(
            self.fields.get("revision")
            or _NUMBERED_PAGE.search(address)
            or self.key in lookup_key(address.partition("/")[2])
        )

    @cached_property
    def seeds(self) -> list[SeedRow]:
        return [(seed.type, seed.source, seed.attribute) for seed in seed_types(self.page)]

    @cached_property
    def values(self) -> list[str]:
        """The id of each fact's value, in the infobox's order."""
        infobox = self.fields.get("infobox", {})
        return [
            ids.value_id(_attribute_id(name), text) for name in infobox for text in infobox[name]
        ]

    @property
    def linked_keys(self) -> set[str]:
        """The other names under which a record of the same thing may stand."""
        if self.target:
            return {record_key(self.target)}
        return set(map(lookup_key, self.fields.get("aliases", ())))

    def properties(self) -> dict[str, Any]:
        return {
            "kg_id": self.id,
            "name": _file_name(self.source),
            "source": self.source,
            "key": self.key,
            "content": self.text,
            "stamp": self.stamp,
            "entity": self.entity,
            "target_key": record_key(self.target) if self.target else None,
            "age": self.age or None,
        }


def new_record(source: str, item: Page | Redirect) -> Record:
    fields = to_record(item)
    if "aliases" in fields:
        fields["aliases"] = sorted(fields["aliases"])
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    record = Record(source, text, _content_digest(item), record_key(item.title))
    record.fields = fields
    if isinstance(item, Page):
        record.page = item
    record.stamp = ids.text_digest(f"{text}{record.seeds if isinstance(item, Page) else ''}")
    return record


def stored_record(properties: dict[str, Any]) -> Record:
    return Record(
        properties["source"],
        properties["content"],
        properties["kg_id"][ids.SOURCE_ID_LENGTH :],
        properties["key"],
        properties["stamp"],
        properties.get("age", 0),
        properties.get("entity"),
    )


def record_key(title: str) -> str:
    return lookup_key(split_title(title)[0])


@lru_cache(maxsize=1024)
def source_prefix(source: str) -> str:
    """What the ids of a source's records start with, so that an index range holds them."""
    return ids.digest("source", source, size=ids.SOURCE_ID_LENGTH // 2)


@lru_cache(maxsize=1024)
def _file_name(source: str) -> str:
    return PurePath(source).name


def _content_digest(item: Page | Redirect) -> str:
    if isinstance(item, Redirect):
        return ids.digest("redirect", item.title, item.target)
    return ids.digest(
        item.title,
        item.url,
        sorted(item.abstract.split("\n")),
        sorted((name, sorted(texts)) for name, texts in item.infobox.items()),
        sorted((name, sorted(links.items())) for name, links in item.links.items()),
        *map(sorted, (item.tags, item.types, item.aliases)),
    )

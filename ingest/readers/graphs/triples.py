"""Gather (entity, attribute, value) rows into pages, wherever in the source each row stands."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from kg.core.errors import KgError
from kg.ingest.limits import MAX_VALUES_PER_PAGE
from kg.ingest.normalise.text import normalised, printable, reject
from kg.ingest.page import Outcome, Page, Reject

ABSTRACT_ATTRIBUTES = {"baiducard", "描述", "desc", "abstract", "摘要"}
TAG_ATTRIBUTES = {"baidutag", "标签", "category_zh", "tags"}
# OwnThink links a bare name to each of its namesakes, and gives each a popularity.
_NAMESAKE, _NAMESAKE_WEIGHT = "歧义关系", "歧义权重"
_ALIAS = "aliases"
_LINK = re.compile(r"<a(?:\s[^<>]*+)?>([^<>]*+)</a>", re.IGNORECASE)
_LINK_MARK = re.compile(r"</?a(?:\s[^<>]*+)?>", re.IGNORECASE)
_BATCH_ROWS = 10_000

Other = TypeVar("Other")


class Triple(NamedTuple):
    entity: str
    attribute: str
    value: str
    place: str


def triple(cells: list[str], place: str) -> Triple | Reject:
    """A row as a triple, if it is one."""
    if len(cells) < 3 or any(cell.strip() for cell in cells[3:]):
        reason = f"has {len(cells)} fields; a triple has three: entity, attribute and value"
        return reject(place, reason, " | ".join(cells))
    entity, attribute, value = (cell.strip() for cell in cells[:3])
    if not entity or not attribute:
        return reject(place, "has no entity or no attribute; fill it in", " | ".join(cells))
    if printable(text := entity + attribute + value) != text:
        return reject(place, "holds escapes that are not text; repair them", text)
    if attribute == _NAMESAKE and value:
        return Triple(value, _ALIAS, entity, place)
    return Triple(entity, attribute, value, place)


def with_triples_grouped(
    items: Iterable[Other | Triple], finish: Callable[[Iterator[Outcome]], Iterator[Other | Triple]]
) -> Iterator[Other]:
    """Pass other items on, then `finish` a page for each entity that the triples are about."""
    # An unnamed database is a temporary file that SQLite deletes, even if the process is killed.
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        try:
            database.execute("CREATE TABLE triple (entity, attribute, value, place)")
            insert = "INSERT INTO triple VALUES (?, ?, ?, ?)"
            batch: list[Triple] = []
            for item in items:
                if not isinstance(item, Triple):
                    yield item
                    continue
                batch.append(item)
                if len(batch) == _BATCH_ROWS:
                    database.executemany(insert, batch)
                    batch.clear()
            database.executemany(insert, batch)
            rows = database.execute("SELECT * FROM triple ORDER BY entity, rowid")
            pages = (_page(entity, about) for entity, about in groupby(rows, key=itemgetter(0)))
            yield from (item for item in finish(pages) if not isinstance(item, Triple))
        except sqlite3.OperationalError as error:
            raise KgError(
                f"Cannot sort the triples in a temporary file ({error}). "
                "Set TMPDIR to a folder with free space of four times their unpacked size."
            ) from error


def _page(entity: str, rows: Iterable[tuple[str, str, str, str]]) -> Outcome:
    facts: dict[tuple[str, str], None] = {}
    place = ""
    for _, attribute, value, row_place in rows:
        place = place or row_place
        facts[attribute, value] = None
        if len(facts) > MAX_VALUES_PER_PAGE:
            return reject(place, f"has more than {MAX_VALUES_PER_PAGE:,} rows; remove some", entity)
    fields: dict[str, list[str]] = {
        name: [] for name in ("abstract", "tags", "types", "url", _ALIAS)
    }
    infobox: dict[str, list[str]] = {}
    links: dict[str, dict[str, str]] = {}
    for attribute, marked in facts:
        name, value = attribute.lower(), _LINK_MARK.sub("", marked)
        name = "abstract" if name in ABSTRACT_ATTRIBUTES else name
        name = "tags" if name in TAG_ATTRIBUTES else name
        if name in fields:
            fields[name].append(value)
        elif name != _NAMESAKE_WEIGHT:
            infobox.setdefault(attribute, []).append(value)
            links.setdefault(attribute, {}).update((text, text) for text in _LINK.findall(marked))
    page = Page(
        title=entity,
        url="".join(fields["url"][:1]),
        abstract="\n".join(fields["abstract"]),
        infobox=infobox,
        links=links,
        tags=fields["tags"],
        types=fields["types"],
        aliases=fields[_ALIAS],
    )
    return normalised(page, place)

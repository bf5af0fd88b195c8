"""What a JSON value stands for: a page record, another tool's record of a page, or triples."""

import html
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any
from urllib.parse import unquote

from kg.ingest.normalise.text import normalised, printable, reject
from kg.ingest.page import Outcome, Page, Skip
from kg.ingest.readers.tables.triples import Triple, triple
from kg.ingest.readers.wiki.names import article_title, template_name
from kg.ingest.record import FIELDS, RecordError, as_text, as_texts, from_record

HUDONG_KEYS = "baseinfokeylist"
_SINGLE_VALUED = re.compile("中文名|性别|民族|国籍|籍贯|出生|去世|血型|星座|身高|体重")
_ENTITY = re.compile(r"&(?:amp;)?(?:#\d{1,6}|[a-z]{2,8});")
_STRUCTURED_CONTENTS_KEYS = {"infoboxes", "identifier", "is_part_of", "sections", "main_entity"}
_TRIPLE_KEYS = [
    ("subject", "predicate", "object"),
    ("entity", "attribute", "value"),
    ("实体", "属性", "值"),
]


def read_value(
    value: object, file: str, title_column: str | None, place: str, excerpt: str
) -> Iterator[Outcome | Triple]:
    try:
        yield from _read_value(value, file, title_column, place)
    except RecordError as error:
        yield reject(place, str(error), excerpt)


def _read_value(
    value: object, file: str, title_column: str | None, place: str
) -> Iterator[Outcome | Triple]:
    if _is_triple(value):
        yield triple(as_texts(value, "triple"), place)
        return
    if not isinstance(value, dict):
        raise RecordError('is not a record; write an object such as {"title": "..."}')
    fields = {name.strip().lower(): item for name, item in value.items()}
    if HUDONG_KEYS in fields:
        yield from read_hudong_record(fields, place)
    elif (title := (title_column or "title").strip().lower()) in fields:
        yield from _read_record(value, title, file, place)
    elif "title" in fields:
        yield from _read_record(value, "title", file, place)
    elif "name" in fields and _is_structured_contents(fields):
        yield normalised(_structured_contents(fields), place)
    elif keys := next((keys for keys in _TRIPLE_KEYS if fields.keys() >= set(keys)), None):
        yield triple([as_text(fields[key], key) for key in keys], place)
    elif _lists_triples(value):
        yield from (triple(as_texts(row, name), place) for name in value for row in value[name])
    else:
        raise RecordError('has no "title"; add one, or name its field with --title-column')


def _read_record(record: dict[str, Any], title: str, file: str, place: str) -> Iterator[Outcome]:
    """A page record. One with no infobox is a table's row: its other fields are attributes."""
    known: dict[str, Any] = {}
    others: dict[str, Any] = {}
    for name, value in record.items():
        key = name.strip().lower()
        if key == title:
            known["title"] = value
        elif key in FIELDS and key != "title":
            known[key] = value
        elif value not in (None, "", [], {}):
            others[name] = value
    if "infobox" not in known:
        known["infobox"] = {name: others.pop(name) for name in [*others] if _is_flat(others[name])}
    yield normalised(from_record(known), place)
    for name in others:
        reason = f'field "{printable(name[:50])}", which page records do not have'
        yield Skip(place=file, reason=reason, once=True)


def _is_flat(value: object) -> bool:
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, dict | list) for item in items)


def _is_triple(value: object) -> bool:
    # Numbers are read as a subclass of str, and [1, 2, 3] is no fact.
    return isinstance(value, list) and len(value) == 3 and type(value[0]) is type(value[1]) is str


def _lists_triples(record: dict[str, Any]) -> bool:
    """{"entity": [[entity, attribute, value], ...], ...}"""
    return any(record.values()) and all(
        isinstance(rows, list) and all(isinstance(row, list) for row in rows)
        for rows in record.values()
    )


def read_hudong_record(fields: dict[str, Any], place: str) -> Iterator[Outcome]:
    """A record whose tags, attributes and values are lists joined by `##`; names in lower case."""

    def text(name: str) -> str:
        # The fields were scraped from HTML. Only a closed entity is one: &copy=1 is in a URL.
        return _ENTITY.sub(lambda match: _unescaped(match[0]), as_text(fields.get(name), name))

    def items(name: str) -> list[str]:
        return re.split("##(?!#)", text(name)) if text(name) else []  # C###Java is C# and Java

    names, values = items(HUDONG_KEYS), items("baseinfovaluelist")
    if len(names) != len(values) and (values or len(names) > 1):
        # Some attribute has several values, and nothing says which. Only the rows above it pair up.
        reason = (
            f"has {len(names)} attributes but {len(values)} values, so the page was read without "
            "the doubtful rows; make the ## lists match"
        )
        yield reject(place, reason, text("title"))
        names = list(takewhile(_SINGLE_VALUED.match, names)) if len(values) > len(names) else []
    if not (values or text("detail") or text("opentypelist")) and "//so." in text("url"):
        yield Skip(place=place, reason="a search that found no entry")
        return
    infobox: dict[str, list[str]] = {}
    for name, value in zip(names, values, strict=False):
        infobox.setdefault(name, []).append(value)
    page = Page(
        title=text("title"),
        url=text("url"),
        abstract=text("detail"),
        infobox=infobox,
        tags=items("opentypelist"),
    )
    yield normalised(page, place)


def _unescaped(entity: str) -> str:
    """The character of an entity; nothing for a symbol font's bullet, which is private."""
    return re.sub("[\ue000-\uf8ff]", "", html.unescape(html.unescape(entity)))


def _is_structured_contents(fields: dict[str, Any]) -> bool:
    return bool(_STRUCTURED_CONTENTS_KEYS & fields.keys()) or isinstance(
        fields.get("infobox"), list
    )


def _structured_contents(fields: dict[str, Any]) -> Page:
    """Wikimedia's parsed articles. An infobox is a tree of sections, fields and lists."""
    infobox: dict[str, list[str]] = {}
    links: dict[str, dict[str, str]] = {}
    boxes = _objects(fields.get("infoboxes") or fields.get("infobox"))
    pending = [(box, "") for box in reversed(boxes)]
    while pending:
        part, inherited = pending.pop()
        kind, own_name = part.get("type"), as_text(part.get("name"), "name")
        if kind == "image":
            continue
        # A list item has no name of its own, nor has a list that fills a section.
        name = own_name or (inherited if kind != "field" else "")
        if kind not in ("infobox", "section") and name:
            values = as_texts(part.get("value"), "value") + as_texts(part.get("values"), "values")
            infobox.setdefault(name, []).extend(values)
            for link in _objects(part.get("links")):
                path = as_text(link.get("url"), "url").partition("/wiki/")[2]
                text = as_text(link.get("text"), "text")
                links.setdefault(name, {})[text] = article_title(unquote(path))
        name = "" if kind == "infobox" else name
        pending += [(child, name) for child in reversed(_objects(part.get("has_parts")))]

    def names(key: str) -> list[str]:
        return [as_text(item.get("name"), key) for item in _objects(fields.get(key))]

    return Page(
        title=as_text(fields["name"], "name"),
        url=as_text(fields.get("url"), "url"),
        abstract=as_text(fields.get("abstract") or fields.get("description"), "abstract"),
        infobox=infobox,
        links=links,
        tags=[name.partition(":")[2] or name for name in names("categories")],
        aliases=names("redirects"),
        template=template_name(as_text(boxes[0].get("name"), "name")) if boxes else "",
    )


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []

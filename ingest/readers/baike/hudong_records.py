"""Hudong Baike as crawlers saved it: records whose tags, attributes and values are `##` lists."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from kg.ingest.normalise.text import normalised, reject
from kg.ingest.page import Note, Outcome, Page, Skip
from kg.ingest.readers.fields.columns import column_key
from kg.ingest.readers.fields.pages import COLUMNS, unread
from kg.ingest.record import as_text

HUDONG_KEYS = "baseinfokeylist"
_FIELDS = {"title": "title", "url": "url", "detail": "abstract", "opentypelist": "tags"}
_SINGLE_VALUED = re.compile("中文名|性别|民族|国籍|籍贯|出生|去世|血型|星座|身高|体重")
_ENTITY = re.compile(r"&(?:amp;)?(?:#\d{1,6}|[a-z]{2,8});")


class HudongLayout:
    def __init__(self, names: Sequence[str], file: str) -> None:
        self._names, self._file = names, file
        self._keys = [column_key(name) for name in names]

    def notes(self) -> Iterator[Note]:
        for name, key in zip(self._names, self._keys, strict=True):
            if key in _FIELDS:
                yield Note(COLUMNS, f'{_FIELDS[key]} from "{name}"')

    def read(self, values: Sequence[Any], place: str) -> Iterator[Outcome]:
        yield from _read_record(dict(zip(self._keys, values, strict=True)), place)
        for name, key, value in zip(self._names, self._keys, values, strict=True):
            if value and key not in (*_FIELDS, HUDONG_KEYS, "baseinfovaluelist"):
                yield unread(self._file, name, "which is no part of the page")


def _read_record(fields: dict[str, Any], place: str) -> Iterator[Outcome]:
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

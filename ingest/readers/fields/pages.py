"""Make a page of a row or record, once it is known which column is its title."""

from collections.abc import Iterator, Sequence
from typing import Any

from kg.ingest.normalise.text import normalised
from kg.ingest.normalise.value_lists import split_names
from kg.ingest.page import Note, Page, Redirect, Skip
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.fields.columns import find_fields
from kg.ingest.readers.fields.values import (
    Infobox,
    add_attribute,
    add_field,
    box_rows,
    is_flat,
    unpacked,
)
from kg.ingest.record import RecordError, as_texts, from_record

COLUMNS = "columns"  # the topic of the summary's line
_NAME_LISTS = ("types", "tags", "aliases")
_ROW_NUMBERS = ("", "Unnamed: 0")  # how pandas heads its index


def unread(file: str, name: str, why: str) -> Skip:
    return Skip(place=file, reason=f'field "{name.strip()[:50]}", {why}', once=True)


class PageLayout:
    def __init__(self, names: Sequence[str], title: int, file: str) -> None:
        self._names, self._file = names, file
        self._fields = find_fields(names, title)
        self._others = [c for c in range(len(names)) if c not in self._fields.values()]

    def notes(self) -> Iterator[Note]:
        for field, column in self._fields.items():
            if field in ("title", "abstract", "types", "tags"):
                yield Note(COLUMNS, f'{field} from "{self._names[column].strip()}"')

    def read(self, values: Sequence[Any], place: str) -> Iterator[Found]:
        page, skips = self.page(values)
        yield normalised(page, place)
        yield from skips

    def page(self, values: Sequence[Any]) -> tuple[Page | Redirect, list[Skip]]:
        """The page, not yet normalised, and the fields that it leaves out."""
        record: dict[str, Any] = {}
        infobox: Infobox = {}
        for field, column in self._fields.items():
            name, value = self._names[column], values[column]
            if field != "title":
                value = unpacked(name, value)
            if field == "infobox":
                _add_infobox(infobox, value)
            elif field == "title" or (
                isinstance(value, dict) if field == "links" else is_flat(value)
            ):
                record[field] = _as_field(field, value)
            else:
                add_attribute(infobox, name, value)
        skips = []
        for column in self._others:
            name, value = self._names[column].strip(), values[column]
            if value in (None, "", [], {}):
                continue
            if name == "_id" or (not column and name in _ROW_NUMBERS and str(value).isdecimal()):
                skips.append(unread(self._file, name, "which only numbers the rows"))
            elif "infobox" in self._fields:
                skips.append(unread(self._file, name, "which page records do not have"))
            elif isinstance(value := unpacked(name, value), str):
                infobox.setdefault(name or f"column {column + 1}", []).append(value)
            else:
                add_field(infobox, name or f"column {column + 1}", value)
        page = from_record(record)
        if isinstance(page, Page):
            page.infobox.update(infobox)
        else:
            skips += [unread(self._file, name, "which a redirect cannot have") for name in infobox]
        return page, skips


def _add_infobox(infobox: Infobox, value: object) -> None:
    if (rows := box_rows(value or {})) is None:
        raise RecordError('"infobox" is not an object; write it as {"name": "value"}')
    for attribute, item in rows:
        add_attribute(infobox, attribute, item)


def _as_field(field: str, value: object) -> object:
    if field in _NAME_LISTS:
        return split_names(value) if isinstance(value, str) else value
    # Scrapers give every field as a list of the texts that they found.
    if isinstance(value, list) and (field == "abstract" or len(value) < 2):
        return "\n".join(as_texts(value, field))
    return value

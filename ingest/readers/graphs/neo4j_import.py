"""The CSV files of `neo4j-admin import`, whose headers say `:ID`, `:LABEL` and `:START_ID`."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from kg.ingest.normalise.text import normalised
from kg.ingest.page import Note, Page
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.fields.columns import NoTitle
from kg.ingest.readers.fields.pages import PageLayout, unread
from kg.ingest.readers.graphs.edge_lists import EdgeLayout
from kg.ingest.readers.graphs.triples import Kind, Triple
from kg.ingest.record import RecordError, as_text, to_record

_COLUMN = re.compile(
    r"(.*):(ID|START_ID|END_ID|LABEL|TYPE|IGNORE|int|long|float|double|boolean|byte|short|char"
    r"|string|point|date|(?:local)?(?:date)?time|duration)(?:\((.*)\))?(\[\])?(?:\{.*\})?",
    re.IGNORECASE,
)
NODE_ID = "node:"  # then the ID space, a tab and the ID


class _Column(NamedTuple):
    name: str
    role: str = ""
    space: str = ""
    is_array: bool = False


@lru_cache(maxsize=4096)
def _column(header: str) -> _Column:
    if not (match := _COLUMN.fullmatch(header.strip())):
        return _Column(header)
    return _Column(match[1], match[2].upper(), match[3] or "", bool(match[4]))


def is_neo4j_header(names: Sequence[str]) -> bool:
    return (
        any(":" in n and _column(n).role in ("ID", "START_ID") for n in names) or ":LABEL" in names
    )


def property_names(names: Sequence[str]) -> Sequence[str]:
    """`age:int` is age."""
    return [_column(name).name for name in names] if is_neo4j_header(names) else names


def _node(space: str, identifier: str) -> str:
    return f"{NODE_ID}{space}\t{identifier.strip()}"


class NodeLayout:
    def __init__(
        self, names: Sequence[str], find_title: Callable[[Sequence[str]], int], file: str
    ) -> None:
        self._columns = columns = [_column(name) for name in names]
        self._id = next((n for n, column in enumerate(columns) if column.role == "ID"), None)
        self._labels = [n for n, column in enumerate(columns) if column.role == "LABEL"]
        self._kept = [
            n
            for n, column in enumerate(columns)
            if column.role not in ("LABEL", "IGNORE") and (column.name or n != self._id)
        ]
        self._ignored = [
            unread(file, name, "which its header says to ignore")
            for name, column in zip(names, columns, strict=True)
            if column.role == "IGNORE"
        ]
        try:
            title = find_title([columns[n].name for n in self._kept])
        except NoTitle:
            # "city:ID" holds names. An ID beside other properties may be a mere number.
            name = "id" if self._id is None else columns[self._id].name or "id" * bool(self._kept)
            if self._id is None or name.lower().endswith("id"):
                raise
            self._kept = sorted({*self._kept, self._id})
            title = self._kept.index(self._id)
        kept = [columns[n].name or names[n] for n in self._kept]
        self._page = PageLayout(kept + ["types"] * bool(self._labels), title, file)

    def notes(self) -> Iterator[Note]:
        for note in self._page.notes():
            yield Note(note.topic, note.item.replace('"types"', '":LABEL"'))

    def read(self, values: Sequence[Any], place: str) -> Iterator[Found]:
        cells = [
            str(values[n]).split(";") if self._columns[n].is_array else values[n]
            for n in self._kept
        ]
        labels = [label for n in self._labels for label in as_text(values[n], ":LABEL").split(";")]
        page, skips = self._page.page([*cells, labels])
        yield from (*skips, *self._ignored)
        outcome = normalised(page, place)
        if self._id is None or not isinstance(outcome, Page):
            yield outcome
            return
        if not (identifier := as_text(values[self._id], ":ID").strip()):
            raise RecordError("has no :ID; fill it in")
        node = _node(self._columns[self._id].space, identifier)
        yield Triple(node, "", outcome.title, place, Kind.LABEL)
        yield Triple(node, "", json.dumps(to_record(outcome)), place, Kind.RECORD)


class RelationshipLayout(EdgeLayout):
    def __init__(self, names: Sequence[str], file: str) -> None:
        roles = [_column(name).role for name in names]
        if "END_ID" not in roles or "TYPE" not in roles:
            raise RecordError("has :START_ID but no :END_ID or no :TYPE column; add it")
        super().__init__(names, tuple(map(roles.index, ("START_ID", "TYPE", "END_ID"))), file)
        self._spaces = [_column(names[column]).space for column in self.columns]

    def read(self, values: Sequence[Any], place: str) -> Iterator[Found]:
        for found in super().read(values, place):
            if isinstance(found, Triple) and found.value:
                start, end = (
                    _node(self._spaces[0], found.entity),
                    _node(self._spaces[2], found.value),
                )
                yield Triple(start, found.attribute, end, place, Kind.EDGE)
            elif isinstance(found, Triple):
                raise RecordError("has no :END_ID; fill it in")
            else:
                yield found


def neo4j_layout(
    names: Sequence[str], find_title: Callable[[Sequence[str]], int], file: str
) -> NodeLayout | RelationshipLayout | None:
    if not is_neo4j_header(names):
        return None
    if any(_column(name).role == "START_ID" for name in names):
        return RelationshipLayout(names, file)
    return NodeLayout(names, find_title, file)

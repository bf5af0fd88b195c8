"""Records and their entities as the CSV files of Neo4j's offline importer."""

import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from kg.core.ids import ATTRIBUTE_ID_LENGTH, RING_SUFFIX_LENGTH
from kg.ingest.load.entities import Entity, redirect_aliases
from kg.ingest.load.plan import lone_entity, make_plan
from kg.ingest.load.records import Record
from kg.ingest.load.spool import Spool
from kg.ingest.normalise.typed_values import typed_properties

_ITEM_SEPARATOR = "\x1f"
# What the importer would read as something else, or not at all: as it is, and as JSON spells it.
_UNSAFE = re.compile(r"[\0\r\x1f]|\\(?:r|u0000|u001f)")
_MOST_CHARS = 500_000
_LISTS = ("tags", "sources", "seed_types", "seed_sources", "other_titles", "other_urls")
_TEXTS = ("name", "title", "key", "abstract", "url", "template", "source", "digest")
_NODES = {
    "Entity": [*_TEXTS, *(f"{name}:string[]" for name in _LISTS)],
    "Value": ["name", "attribute", "date:date", "date_precision", "number:double", "unit"],
    "Attribute": ["name"],
    "Alias": ["name", "key", "target", "source"],
    "Record": ["name", "source", "key", "content", "stamp", "entity", "target_key", "age:long"],
}
_COLUMNS = {label: [name.partition(":")[0] for name in names] for label, names in _NODES.items()}
_EDGES = {
    "HAS_VALUE": ["ring", "position:long", "attribute", "link", "seed:boolean", "sources:string[]"],
    "OF_ATTRIBUTE": [],
    "ALIAS_OF": [],
}


class ImportFiles:
    """Names that CSV cannot carry, or that may join other names, are set aside for transactions."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.set_aside: list[str] = []
        self.pages = self.merged = 0

    def options(self) -> list[str]:
        return [
            *(f"--nodes={label}={label}.csv" for label in _NODES),
            *(f"--relationships={kind}={kind}.csv" for kind in _EDGES),
            "--id-type=actual",
            "--array-delimiter=U+001F",
            "--multiline-fields=true",
            "--legacy-style-quoting=false",
            "--bad-tolerance=0",
        ]

    def write(self, spool: Spool) -> None:
        headers = {label: [":ID", "kg_id", *fields] for label, fields in _NODES.items()}
        headers |= {kind: [":START_ID", ":END_ID", *fields] for kind, fields in _EDGES.items()}
        linked = spool.keys_linked_across_sources()
        with ExitStack() as stack:
            self._files = {
                name: stack.enter_context(
                    (self.folder / f"{name}.csv").open("w", encoding="utf-8", newline="")
                )
                for name in headers
            }
            for name, header in headers.items():
                self._files[name].write(",".join(header) + "\n")
            self._nodes = 0
            self._numbers: dict[str, int] = {}
            for records in spool.by_name():
                if records[0].key in linked or not _is_safe(records):
                    self.set_aside.append(records[0].key)
                elif len(records) == 1 and not records[0].target:
                    self._write_name(records, [lone_entity(records[0])])
                else:
                    plan = make_plan([], records)
                    self._write_name(plan.records, plan.entities)
                    self.merged += sum(entity.is_merged for entity in plan.entities)
                    for id, alias in redirect_aliases(plan.records).items():
                        self._write_node("Alias", id, alias)
            self._numbers.clear()

    def _write_name(self, records: list[Record], entities: list[Entity]) -> None:
        for record in records:
            self.pages += not record.target
            self._write_node("Record", record.id, record.properties())
        for entity in entities:
            self._write_entity(entity)

    def _write_entity(self, entity: Entity) -> None:
        node = self._write_node("Entity", entity.id, entity.properties())
        for alias in entity.aliases():
            number = self._write_node("Alias", alias["kg_id"], alias)
            self._files["ALIAS_OF"].write(f"{number},{node}\n")
        suffix, numbers, lines = entity.id[:RING_SUFFIX_LENGTH], self._numbers, []
        for position, (value, attribute, text, link, seed, sources) in enumerate(entity.facts()):
            name, extras = _cell(attribute), ",,"
            if value not in numbers:
                self._write_value(value, attribute, text)
            if link or seed or sources:
                extras = f"{_cell(link)},{'true' if seed else ''},{_cell(sources)}"
            lines.append(f"{node},{numbers[value]},{value}{suffix},{position},{name},{extras}\n")
        self._files["HAS_VALUE"].write("".join(lines))

    def _write_value(self, value: str, attribute: str, text: str) -> None:
        numbers, owner = self._numbers, value[:ATTRIBUTE_ID_LENGTH]
        if owner not in numbers:
            numbers[owner] = self._write_line("Attribute", owner, _cell(attribute))
        typed = typed_properties(attribute, text) or {}
        numbers[value] = self._write_node(
            "Value", value, {"name": text, "attribute": attribute, **typed}
        )
        self._files["OF_ATTRIBUTE"].write(f"{numbers[value]},{numbers[owner]}\n")

    def _write_node(self, label: str, id: str, properties: Mapping[str, Any]) -> int:
        return self._write_line(
            label, id, ",".join(map(_cell, map(properties.get, _COLUMNS[label])))
        )

    def _write_line(self, label: str, id: str, cells: str) -> int:
        self._nodes += 1
        self._files[label].write(f"{self._nodes - 1},{id},{cells}\n")
        return self._nodes - 1


def _cell(value: str | float | Iterable[str] | None) -> str:
    """The importer tells an empty cell, which is no property, from "". `csv` cannot write both."""
    if value is None:
        return ""
    if not isinstance(value, str):
        value = str(value) if isinstance(value, int | float) else _ITEM_SEPARATOR.join(value)
    return '"' + value.replace('"', '""') + '"'


def _is_safe(records: list[Record]) -> bool:
    whole = "".join([record.text + record.source for record in records])
    return len(whole) <= _MOST_CHARS and not _UNSAFE.search(whole)

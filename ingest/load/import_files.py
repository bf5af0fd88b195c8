"""Pages as the CSV files of Neo4j's offline importer."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from kg.core.ids import ATTRIBUTE_ID_LENGTH, RING_SUFFIX_LENGTH
from kg.ingest.load.rows import PageRow, RedirectRow, Row

_ITEM_SEPARATOR = "\x1f"
# What the importer would read as something else, or not at all.
_UNSAFE = re.compile("[\0\r\x1f]")
_MOST_CHARS = 500_000
_LISTS = ("tags", "sources", "seed_types", "seed_sources")
_TEXTS = ("name", "title", "key", "abstract", "url", "source", "digest")
_NODES = {
    "Entity": ["kg_id", *_TEXTS, *(f"{name}:string[]" for name in _LISTS)],
    "Value": ["kg_id", "name", "attribute"],
    "Attribute": ["kg_id", "name"],
    "Alias": ["kg_id", "name", "key"],
}
_EDGES = {
    "HAS_VALUE": ["ring", "position:long", "link", "seed:boolean"],
    "OF_ATTRIBUTE": [],
    "ALIAS_OF": [],
}


class ImportFiles:
    """The importer can only create. Redirects, repeated pages and pages that CSV cannot carry are
    set aside, for transactions to load afterwards."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._set_aside = folder / "set-aside.jsonl"
        self.pages = 0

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

    def write(self, rows: Iterable[Row]) -> None:
        headers = {label: [":ID", *fields] for label, fields in _NODES.items()}
        headers |= {kind: [":START_ID", ":END_ID", *fields] for kind, fields in _EDGES.items()}
        with ExitStack() as stack:
            set_aside = stack.enter_context(self._set_aside.open("w", encoding="utf-8"))
            self._files = {
                name: stack.enter_context(
                    (self.folder / f"{name}.csv").open("w", encoding="utf-8", newline="")
                )
                for name in headers
            }
            for name, header in headers.items():
                csv.writer(self._files[name], lineterminator="\n").writerow(header)
            self._nodes = 0
            self._numbers: dict[str, int] = {}
            seen: set[str] = set()
            for row in rows:
                if isinstance(row, PageRow) and row.id not in seen and _is_safe(row):
                    self._write_page(row)
                else:
                    print(json.dumps(row), file=set_aside)
                if isinstance(row, PageRow):
                    seen.add(row.id)
            self._numbers.clear()

    def set_aside(self) -> Iterator[Row]:
        with self._set_aside.open(encoding="utf-8") as lines:
            for fields in map(json.loads, lines):
                yield PageRow(*fields) if len(fields) > 2 else RedirectRow(*fields)

    def _write_page(self, row: PageRow) -> None:
        self.pages += 1
        lists = (row.properties[name] for name in _LISTS)
        entity = self._node(
            "Entity",
            row.id,
            *(row.properties[name] for name in _TEXTS),
            *(None if items is None else _ITEM_SEPARATOR.join(items) for items in lists),
        )
        for alias in row.aliases:
            number = self._node("Alias", alias["id"], alias["name"], alias["key"])
            self._files["ALIAS_OF"].write(f"{number},{entity}\n")
        suffix, numbers, lines = row.id[:RING_SUFFIX_LENGTH], self._numbers, []
        for position, (value, attribute, text, link, seed) in enumerate(row.facts):
            if value not in numbers:
                self._write_value(value, attribute, text)
            extras = f"{_cell(link)},{'true' if seed else ''}" if link or seed else ","
            lines.append(f"{entity},{numbers[value]},{value}{suffix},{position},{extras}\n")
        self._files["HAS_VALUE"].write("".join(lines))

    def _write_value(self, value: str, attribute: str, text: str) -> None:
        numbers, owner = self._numbers, value[:ATTRIBUTE_ID_LENGTH]
        if owner not in numbers:
            numbers[owner] = self._node("Attribute", owner, attribute)
        numbers[value] = self._node("Value", value, text, attribute)
        self._files["OF_ATTRIBUTE"].write(f"{numbers[value]},{numbers[owner]}\n")

    def _node(self, label: str, id: str, *cells: str | None) -> int:
        self._nodes += 1
        self._files[label].write(f"{self._nodes - 1},{id},{','.join(map(_cell, cells))}\n")
        return self._nodes - 1


def _cell(text: str | None) -> str:
    """The importer tells an empty cell, which is no property, from "". `csv` cannot write both."""
    return "" if text is None else '"' + text.replace('"', '""') + '"'


def _is_safe(row: PageRow) -> bool:
    texts = [row.properties[name] or "" for name in ("title", "abstract", "url", "source")]
    texts += [*(row.properties["tags"] or ()), *(row.properties["seed_types"] or ())]
    texts += [alias["name"] for alias in row.aliases]
    texts += [f"{attribute}{text}{link}" for _, attribute, text, link, _ in row.facts]
    whole = "".join(texts)
    return len(whole) <= _MOST_CHARS and not _UNSAFE.search(whole)

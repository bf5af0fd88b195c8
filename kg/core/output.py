"""Rows on standard output or in a file."""

import csv
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, TextIO

from rich.cells import cell_len, set_cell_size

from kg.core.files import replacing
from kg.core.formulas import as_inert_cell
from kg.core.terminal import one_line

_RAW_IN_JSON = re.compile(r"[\x7f-\x9f]")
_WIDEST_PADDING = 60


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    TSV = "tsv"


def print_rows(
    header: Sequence[str], rows: Iterable[Sequence[Any]], format: Format = Format.TABLE
) -> None:
    if format is Format.JSON:
        print_json([dict(zip(header, row, strict=True)) for row in rows])
    elif format is Format.TSV:
        write_tsv(sys.stdout, header, rows)
    else:
        _print_table(header, rows)


def print_report(report: dict[str, Any], format: Format, most_rows: int | None = None) -> None:
    """Sections that are each a list of rows, or one set of figures."""
    if format is Format.JSON:
        print_json(report)
        return
    for number, section in enumerate(filter(None, report.values())):
        if number:
            print()
        if isinstance(section, dict):
            print_rows(["figure", "value"], section.items(), format)
        else:
            shown = section[:most_rows] if format is Format.TABLE else section
            print_rows(list(section[0]), (list(row.values()) for row in shown), format)
            if len(shown) < len(section):
                print(f"... and {len(section) - len(shown):,} more; --format json has them all")


def print_record(record: dict[str, Any]) -> None:
    save_json_lines(None, [record])


def print_json(value: Any) -> None:
    print(_json(value, indent=1, default=str))


def write_tsv(stream: TextIO, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    writer = csv.writer(stream, delimiter="\t", lineterminator="\n")
    # Before Python 3.13, csv leaves a carriage return bare unless it is in the line terminator.
    quoting = csv.writer(stream, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    for row in rows:
        cells = [as_inert_cell(cell) if isinstance(cell, str) else _text(cell) for cell in row]
        (quoting if any("\r" in cell for cell in cells) else writer).writerow(cells)


@contextmanager
def text_output(path: Path | None) -> Iterator[TextIO]:
    """`path`, or standard output for None or `-`."""
    if path is None or str(path) in ("-", "/dev/stdout"):
        yield sys.stdout
        return
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="") as stream:
        yield stream


def save_tsv(path: Path | None, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    with text_output(path) as stream:
        write_tsv(stream, header, rows)


def save_json_lines(path: Path | None, records: Iterable[dict[str, Any]]) -> None:
    with text_output(path) as stream:
        stream.writelines(_json(record) + "\n" for record in records)


def _json(value: Any, **options: Any) -> str:
    """JSON escapes most control characters, but not these, which can also drive a terminal."""
    text = json.dumps(value, ensure_ascii=False, **options)
    return _RAW_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _text(cell: Any) -> str:
    if isinstance(cell, list | dict | tuple | bool):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if cell is None else str(cell)


def _shown(cell: Any) -> str:
    if isinstance(cell, float) and abs(cell) <= 1 and not 0 < abs(cell) < 0.0005:
        return f"{cell:.3f}"
    if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
        return one_line(", ".join(cell))
    return one_line(_text(cell))


def _print_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    lines = [[_shown(cell) for cell in row] for row in [header, *rows]]
    widths = [min(max(map(cell_len, cells)), _WIDEST_PADDING) for cells in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        cells = zip(line, widths, strict=True)
        print("  ".join(set_cell_size(c, max(w, cell_len(c))) for c, w in cells).rstrip())

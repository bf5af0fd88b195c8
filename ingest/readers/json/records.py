"""JSON files: one record a line, or laid out freely as an array or a run of objects."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from kg.ingest.limits import MAX_WHOLE_FILE_BYTES
from kg.ingest.normalise.text import reject
from kg.ingest.page import Reject
from kg.ingest.readers.deferred import Deferred, Found, Item
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.fields.mapper import SAMPLE_ROWS, FieldMapper
from kg.ingest.readers.json.shapes import mapper_for, read_value


class _Number(str):
    """A number as it was typed: 1.10 is not 1.1."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object in which a repeated name, as in an infobox typed by hand, keeps every value."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeats: dict[str, list[Any]] = {}
        for name, value in pairs:
            repeats.setdefault(name, []).append(value)
        for name, values in repeats.items():
            if any(value != values[0] for value in values):
                fields[name] = [i for v in values for i in (v if isinstance(v, list) else [v])]
    return fields


# pandas writes a missing cell as NaN. Raw tabs and newlines in a string are unambiguous.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_int=_Number,
    parse_float=_Number,
    parse_constant=lambda _: None,
    strict=False,
)
# Scrapy writes an array with one record a line, and appends another array on each run.
_ARRAY_EDGE = re.compile(r"[\[\],\s]*+")
_BETWEEN_RECORDS = re.compile(r"(?:[\s,\]]++|\[(?=\s*+[\[\]{]))*+")


def read_json(document: Document) -> Iterator[Item]:
    return _read_lines(document) if _has_a_record_a_line(document) else _read_whole(document)


def _has_a_record_a_line(document: Document) -> bool:
    lines = [line for line in document.head_text.splitlines()[:50] if line.strip()]
    if not lines or lines[0].strip() == "{":
        return False
    if re.match(r"\s*\[\s*[\[{]", lines[0]):
        return False
    if document.suffix in (".jsonl", ".ndjson") and lines[0].strip() != "[":
        return True
    whole = [line for line in lines if re.fullmatch(r"[\[{].*[\]}],?\s*", line)]
    return len(whole) * 2 >= sum(not _ARRAY_EDGE.fullmatch(line) for line in lines)


def _read_lines(document: Document) -> Iterator[Item]:
    mapper = mapper_for(_head_values(document), document.place, document.options)
    for line in document.lines():
        if isinstance(line, Reject):
            yield line
        elif not _ARRAY_EDGE.fullmatch(line[1]):
            yield Deferred(_read_line, line[1], (line[0], mapper))


def _head_values(document: Document) -> Iterator[object]:
    for line in document.head_text.split("\n"):
        with suppress(json.JSONDecodeError, RecursionError):  # reported when the line is read
            yield _DECODER.decode(line.strip().removesuffix(","))


def _read_line(line: str, number: int, mapper: FieldMapper) -> Iterator[Found]:
    place, text = f"{mapper.file}:{number}", line.strip()
    try:
        value = _DECODER.decode(text.removesuffix(","))
    except (json.JSONDecodeError, RecursionError) as error:
        yield reject(place, f"{_problem(error)}; write one JSON object a line", text)
    else:
        yield from read_value(value, mapper, place, text)


def _read_whole(document: Document) -> Iterator[Found]:
    text = document.text(MAX_WHOLE_FILE_BYTES)
    values = _values(text, document.place)
    first = list(islice(values, SAMPLE_ROWS))
    sample = (item[0] for item in first if not isinstance(item, UnusableFile))
    mapper = mapper_for(sample, document.place, document.options)
    for item in chain(first, values):
        if isinstance(item, UnusableFile):
            raise item
        yield from read_value(item[0], mapper, item[1], item[2])


def _values(text: str, file: str) -> Iterator[tuple[object, str, str] | UnusableFile]:
    """Each value with its place and how it starts, and last the error that ends them, if any."""
    line, counted, end = 1, 0, 0
    while (gap := _BETWEEN_RECORDS.match(text, end)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            place = f"{file}:{getattr(error, 'lineno', line)}"
            yield UnusableFile(place, f"{_problem(error)}; repair it to read the rest")
            return
        yield value, f"{file}:{line}", text[start : min(end, start + 200)]


def _problem(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"is not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno})"
    return "nests its lists and objects too deeply"

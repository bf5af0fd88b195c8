"""What a JSON value stands for: a record, triples, or a collection of either."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from kg.ingest.normalise.text import reject
from kg.ingest.page import Skip
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.document import UnusableFile
from kg.ingest.readers.fields.columns import KEY, UnclearTitle, column_key, title_candidates
from kg.ingest.readers.fields.mapper import SAMPLE_ROWS, FieldMapper
from kg.ingest.readers.fields.pages import unread
from kg.ingest.readers.graphs.edge_lists import edge_columns
from kg.ingest.readers.graphs.triples import triple
from kg.ingest.readers.json.enterprise import is_enterprise, read_enterprise
from kg.ingest.record import RecordError, as_texts

_IDENTIFIER = re.compile(r"[A-Za-z_-]{0,10}\d+|[0-9a-f-]{16,}|https?://\S+")
_WRAPPERS = {"data", "result", "results", "items", "records", "rows", "list", "pages", "entities"}
_RELATIONS = ("relation", "relationship", "type", "label", "name", "value", "关系")
_MAX_WRAPPERS = 4
_WIKIDATA = (
    "is Wikidata's JSON, whose claims hold only identifiers such as Q5. Give Wikidata's "
    "N-Triples or Turtle export instead, in which kg finds their labels"
)


def mapper_for(values: Iterable[object], file: str, options: ReadOptions) -> FieldMapper:
    """The mapper for a file that starts with `values`. Refuses one that cannot be read."""
    parts = (part for value in values for part in _parts(value, file, options))
    records = [part for part in islice(parts, SAMPLE_ROWS) if isinstance(part, dict)]
    mapper = FieldMapper(file, options, ((tuple(r), list(r.values())) for r in records))
    for record in records[:1]:
        if _is_wikidata(record):
            raise UnusableFile(file, _WIKIDATA)
        try:
            mapper.layout(tuple(record))
        except UnclearTitle as error:
            raise UnusableFile(file, str(error)) from error
        except RecordError:
            pass  # it costs only that record
    return mapper


def read_value(value: object, mapper: FieldMapper, place: str, text: str = "") -> Iterator[Found]:
    """The outcomes of one JSON value. `text` is how it was written, to quote in a reject."""
    for part in _parts(value, mapper.file, mapper.options):
        try:
            if isinstance(part, Skip):
                yield part
            elif isinstance(part, list) and mapper.options.triple_columns:
                yield from mapper.read(("",) * len(part), part, place, text)
            elif _is_triple(part):
                yield triple(as_texts(part, "triple"), place)
            elif not isinstance(part, dict):
                raise RecordError('is not a record; write an object such as {"title": "..."}')
            elif _is_wikidata(part):
                raise RecordError(_WIKIDATA)
            elif is_enterprise(part):
                yield from read_enterprise(part, place)
            else:
                yield from mapper.read(tuple(part), list(part.values()), place, text)
        except RecordError as error:
            yield reject(place, str(error), text)


def _is_triple(value: object) -> bool:
    # Numbers are read as a subclass of str, and [1, 2, 3] is no fact.
    return isinstance(value, list) and len(value) == 3 and type(value[0]) is type(value[1]) is str


def _is_wikidata(record: dict[str, Any]) -> bool:
    return isinstance(record.get("labels"), dict) and ("claims" in record or "statements" in record)


def _parts(value: object, file: str, options: ReadOptions, depth: int = 0) -> Iterator[object]:
    """The records and triples in `value`, which may be one itself, and what is passed over."""
    if not isinstance(value, dict) or depth > _MAX_WRAPPERS or _is_record(value, options):
        yield value
    elif rows := _frame_rows(value):
        yield from rows
    elif all(isinstance(item, dict) for item in value.values()) and not _WRAPPERS & value.keys():
        yield from (_keyed(key, item, options) for key, item in value.items())
    elif isinstance(value.get("nodes"), list) and value.keys() & {"links", "edges"}:
        yield from _node_link(value, file)
    elif any(_is_collection(name, item) for name, item in value.items()):
        for name, item in value.items():
            if not _is_collection(name, item):
                yield from [unread(file, name, "which is beside the records")] * bool(item)
                continue
            for inner in item if isinstance(item, list) else [item]:
                yield from _parts(inner, file, options, depth + 1)
    else:
        yield value


def _is_record(value: dict[str, Any], options: ReadOptions) -> bool:
    if isinstance(value.get("title"), str) or not value or _is_wikidata(value):
        return True
    keys = [column_key(name) for name, item in value.items() if not isinstance(item, dict)]
    is_named = options.title_column and column_key(options.title_column) in keys
    return bool(is_named or title_candidates(keys) or edge_columns(keys))


def _is_collection(name: str, item: object) -> bool:
    if isinstance(item, list):
        return bool(item) and all(isinstance(inner, dict | list) for inner in item)
    return isinstance(item, dict) and name.lower() in _WRAPPERS


def _frame_rows(value: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of a DataFrame that `to_json` wrote by column, as by default, or "split"."""
    columns, data = value.get("columns"), value.get("data")
    if isinstance(columns, list) and isinstance(data, list) and all(type(r) is list for r in data):
        return [dict(zip(map(str, columns), row, strict=False)) for row in data]
    first = next(iter(value.values()))
    if not isinstance(first, dict) or not all(key.isdecimal() for key in first):
        return []
    if not all(isinstance(item, dict) and item.keys() == first.keys() for item in value.values()):
        return []
    return [{name: column[row] for name, column in value.items()} for row in first]


def _keyed(key: str, record: dict[str, Any], options: ReadOptions) -> dict[str, Any]:
    """The record of {"林青": {...}}. Its key is the title, unless that is only an identifier."""
    keys = [column_key(name) for name in record]
    is_titled = _IDENTIFIER.fullmatch(key) and title_candidates(keys)
    if is_titled or _is_wikidata(record) or column_key(options.title_column or "") in keys:
        return {"url" if "://" in key else "id": key} | record
    if "title" in record and str(record["title"]) in key:
        return record | {"title": key}
    return {KEY: key} | record


def _node_link(graph: dict[str, Any], file: str) -> Iterator[object]:
    """NetworkX's, D3's and ECharts' graphs, as the rows that Neo4j's import files would have."""
    for name, items in graph.items():
        if name not in ("nodes", "links", "edges") or not isinstance(items, list):
            yield from [unread(file, name, "which is beside the records")] * bool(items)
            continue
        for item in items:
            if not isinstance(item, dict):
                yield item
            elif name == "nodes":
                is_titled = title_candidates([column_key(key) for key in item])
                title = {} if is_titled else {"name": item.get("label") or item.get("id")}
                rest = {key: text for key, text in item.items() if key != "id"}
                yield {":ID": item.get("id", item.get("name")), **title, **rest}
            else:
                relation = next((key for key in _RELATIONS if key in item), "")
                headers = {"source": ":START_ID", "from": ":START_ID", relation: ":TYPE"}
                headers |= {"target": ":END_ID", "to": ":END_ID"}
                yield {headers.get(key, key): text for key, text in item.items()}

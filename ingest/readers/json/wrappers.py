"""Find the records in JSON that wraps them: an API's reply, a keyed object, a node-link graph."""

import re
from collections.abc import Iterator
from typing import Any

from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.fields.columns import KEY, column_key, title_candidates
from kg.ingest.readers.fields.pages import unread
from kg.ingest.readers.fields.values import is_box_name
from kg.ingest.readers.graphs.edge_lists import edge_columns

_IDENTIFIER = re.compile(r"[A-Za-z_-]{0,10}\d+|[0-9a-f-]{16,}|https?://\S+")
_WRAPPERS = {"data", "result", "results", "items", "records", "rows", "list", "pages", "entities"}
_RELATIONS = ("relation", "relationship", "type", "label", "name", "value", "关系")
_STATUS = {"code", "status", "msg", "message", "version"}
_MAX_WRAPPERS = 4


def is_wikidata(record: dict[str, Any]) -> bool:
    return isinstance(record.get("labels"), dict) and ("claims" in record or "statements" in record)


def unwrapped(value: object, file: str, options: ReadOptions, depth: int = 0) -> Iterator[object]:
    """The records and triples in `value`, which may be one itself, and what is passed over."""
    if not isinstance(value, dict) or depth > _MAX_WRAPPERS or _is_record(value, options):
        yield value
    elif rows := _frame_rows(value):
        yield from rows
    elif _is_keyed(value):
        yield from (_keyed(key, item, options) for key, item in value.items())
    elif isinstance(value.get("nodes"), list) and value.keys() & {"links", "edges"}:
        yield from _node_link(value, file)
    elif _is_wrapper(value):
        for name, item in value.items():
            if not _is_collection(name, item):
                yield from [unread(file, name, "which is beside the records")] * bool(item)
                continue
            for inner in item if isinstance(item, list) else [item]:
                yield from unwrapped(inner, file, options, depth + 1)
    else:
        yield value


def _is_record(value: dict[str, Any], options: ReadOptions) -> bool:
    if not value or is_wikidata(value):
        return True
    # {"title": "My films", "items": [...]} is a collection that has a title.
    if not _WRAPPERS.isdisjoint(value) and any(_holds_records(value.get(n)) for n in _WRAPPERS):
        return "infobox" in value
    if isinstance(value.get("title"), str):
        return True
    keys = [column_key(name) for name, item in value.items() if not isinstance(item, dict)]
    is_named = options.title_column and column_key(options.title_column) in keys
    return bool(is_named or title_candidates(keys) or edge_columns(keys))


def _holds_records(items: object) -> bool:
    if not isinstance(items, list) or not items or not isinstance(items[0], dict):
        return False
    keys = [column_key(name) for name in items[0]]
    return bool(edge_columns(keys) or (title_candidates(keys) and "value" not in keys))


def _is_keyed(value: dict[str, Any]) -> bool:
    return all(
        isinstance(item, dict) and name not in (*_WRAPPERS, "_id") and not is_box_name(name)
        for name, item in value.items()
    )


def _is_wrapper(value: dict[str, Any]) -> bool:
    """Whether `value` only holds records, and is not one whose title has an unusual name."""
    held = [name for name, item in value.items() if _is_collection(name, item)]
    has_text = any(type(item) is str and name not in _STATUS for name, item in value.items())
    return bool(held) and (not has_text or any(name.lower() in _WRAPPERS for name in held))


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
    if is_titled or is_wikidata(record) or column_key(options.title_column or "") in keys:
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

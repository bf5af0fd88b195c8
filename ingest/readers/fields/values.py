"""What one field holds: text, a list, or an infobox as an object or a list of pairs."""

import ast
import json
import re
import warnings
from typing import Any

from kg.ingest.limits import MAX_NESTING, MAX_PARSED_CHARS
from kg.ingest.readers.fields.columns import column_key
from kg.ingest.record import RecordError, as_text

Infobox = dict[str, list[str]]

_STRING = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
_STRING_LIST = re.compile(rf"\[\s*+(?:{_STRING}\s*+,?\s*+)*+\]")
_BOX_NAME = re.compile(
    r"(?:basic|base|main|item|baike|基本|基础|详细|词条)?"
    r"(?:info|information|attr|attribute|prop|property|properties|fact|detail|basic|信息|属性|资料)"
    r"(?:s|box|dict|data|list|map|table|框|栏)?"
)
_PAIR_NAMES = {"name", "key", "label", "attribute", "attr", "property", "k", "属性", "属性名"}
_PAIR_VALUES = {"value", "values", "val", "v", "值", "属性值"}
_NAMES_A_THING = {"姓名", "名称", "名字"}


def is_box_name(name: str) -> bool:
    return bool(_BOX_NAME.fullmatch(column_key(name)))


def unpacked(name: str, value: object) -> object:
    """The list or infobox that a program wrote into a cell as text, such as `['a', 'b']`."""
    if not isinstance(value, str) or not value.startswith(("[", "{")):
        return value
    if _STRING_LIST.fullmatch(value.rstrip()):
        # One by one, since NumPy writes no commas and Python would then join the items.
        return [_literal(item) for item in re.findall(_STRING, value)]
    return _literal(value) if is_box_name(name) else value


def _literal(text: str) -> object:
    if len(text) > MAX_PARSED_CHARS:
        return text
    try:
        return json.loads(text, parse_float=str)
    except (ValueError, RecursionError):
        pass
    try:
        with warnings.catch_warnings(action="ignore"):  # of unknown escapes
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text


def is_flat(value: object) -> bool:
    if isinstance(value, str):
        return True
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, dict | list | tuple) for item in items)


def box_rows(value: object) -> list[tuple[str, Any]] | None:
    """The rows of an object or of a list of pairs; None if `value` is neither."""
    if isinstance(value, dict):
        return [(str(name), item) for name, item in value.items()]
    if not isinstance(value, list):
        return None
    rows: list[tuple[str, Any]] = []
    for item in value:
        if isinstance(item, list | tuple) and len(item) == 2 and isinstance(item[0], str):
            rows.append((item[0], item[1]))
        elif not isinstance(item, dict):
            return None
        elif len(item) == 2 and (name := item.keys() & _PAIR_NAMES) and item.keys() & _PAIR_VALUES:
            rows.append((as_text(item[name.pop()], "name"), item[min(item.keys() & _PAIR_VALUES)]))
        else:
            rows += box_rows(item) or []
    return rows


def add_field(infobox: Infobox, name: str, value: object) -> None:
    """Add a field of a record. One that holds an infobox adds that box's rows."""
    rows = None if is_flat(value) else box_rows(value)
    if rows is None or not _is_box(name, value, [attribute for attribute, _ in rows]):
        rows = [(name, value)]
    for attribute, item in rows:
        add_attribute(infobox, attribute, item)


def _is_box(name: str, value: object, attributes: list[str]) -> bool:
    if is_box_name(name):
        return True
    # A crawler's own name for the field is English, and what it copied from the page is not.
    is_copied = name.isascii() and sum(a.isascii() for a in attributes) * 2 < len(attributes)
    is_table = isinstance(value, dict) or len(set(attributes)) == len(attributes)
    return is_copied and is_table and _NAMES_A_THING.isdisjoint(attributes)


def add_attribute(infobox: Infobox, name: str, value: object, depth: int = 0) -> None:
    """Add a value. An object's parts keep its name, as `author.born`, so none is misattributed."""
    if isinstance(value, str):
        infobox.setdefault(name, []).append(value)
    elif depth > MAX_NESTING:
        raise RecordError("nests its lists and objects too deeply")
    elif isinstance(value, list | tuple):
        for item in value:
            add_attribute(infobox, name, item, depth + 1)
    elif isinstance(value, dict):
        for key, item in value.items():
            is_wrapper = str(key).startswith("$")  # MongoDB's {"$date": ...}
            add_attribute(infobox, name if is_wrapper else f"{name}.{key}", item, depth + 1)
    else:
        infobox.setdefault(name, []).append(as_text(value, name))

"""Records that a Python program holds: a DataFrame, or an iterable of dicts."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time
from itertools import chain, islice
from typing import Any

from kg.ingest.limits import MAX_NESTING
from kg.ingest.page import Page, Redirect
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.fields.mapper import SAMPLE_ROWS
from kg.ingest.readers.json.shapes import mapper_for, read_value
from kg.ingest.record import to_record


def read_objects(objects: Iterable[Any], name: str, options: ReadOptions) -> Iterator[Found]:
    """Read them as the same records in a JSON file would be. `name` stands for that file."""
    if hasattr(objects, "itertuples"):
        objects = _frame_records(objects)
    elif isinstance(objects, Mapping):
        objects = [objects]
    values = map(_as_json, objects)
    first = list(islice(values, SAMPLE_ROWS))
    mapper = mapper_for(first, name, options)
    for number, value in enumerate(chain(first, values)):
        yield from read_value(value, mapper, f"{name}[{number}]")


def _frame_records(frame: Any) -> Iterator[dict[str, object]]:
    # An index that has a name, or holds text, is a column like the others.
    is_column = any(frame.index.names) or frame.index.dtype.kind not in "iu"
    if is_column and not set(frame.index.names) <= set(frame.columns):
        frame = frame.reset_index()
    names = [
        " ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name)
        for name in frame.columns
    ]
    for row in frame.itertuples(index=False, name=None):
        record = dict(zip(names, row, strict=True))
        if len(record) < len(names):  # columns of one name
            for name in (name for name in record if names.count(name) > 1):
                record[name] = [cell for own, cell in zip(names, row, strict=True) if own == name]
        yield record


def _as_json(value: Any, depth: int = 0) -> object:
    """`value` as text, lists and dicts. What pandas counts as missing is None."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, Page | Redirect):
        return to_record(value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, date | time):
        return str(value)
    if isinstance(value, float):
        # One missing cell turns a column of years into floats.
        return None if value != value else str(value).removesuffix(".0")
    if depth <= MAX_NESTING:
        if isinstance(value, Mapping):
            return {str(key): _as_json(item, depth + 1) for key, item in value.items()}
        if hasattr(value, "tolist"):  # NumPy's arrays and scalars
            return _as_json(value.tolist(), depth + 1)
        if isinstance(value, list | tuple | set | frozenset):
            items = value if isinstance(value, list | tuple) else sorted(value, key=str)
            return [_as_json(item, depth + 1) for item in items]
    return value if isinstance(value, int) else str(value)

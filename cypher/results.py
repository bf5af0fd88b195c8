"""The rows of a user's query, as plain values."""

from typing import Any

import neo4j
import numpy as np
from neo4j.graph import Node, Path, Relationship

from kg.core.errors import KgError


def plain_values(record: neo4j.Record) -> list[Any]:
    """Python has no dates before the year 1, so the driver leaves those unread, and fails when
    one is asked for. Here such a date is given as its ISO 8601 text."""
    return [_plain(value) for value in tuple.__iter__(record)]


def _plain(value: Any) -> Any:
    """What the driver could not read has `raw_data`, as the Bolt protocol sent it."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(raw := getattr(value, "raw_data", value), list):
        return list(map(_plain, raw))
    if isinstance(raw, dict):
        return {key: _plain(item) for key, item in raw.items()}
    if isinstance(raw, Node):
        return _plain(dict(raw))
    if isinstance(raw, Relationship):
        return _plain(raw.start_node), raw.type, _plain(raw.end_node)
    if isinstance(raw, Path):
        steps = zip(raw.relationships, raw.nodes[1:], strict=True)
        return [_plain(raw.start_node), *(p for e, node in steps for p in (e.type, _plain(node)))]
    if raw is value:
        return value
    if raw.tag != b"D":
        raise KgError(f"The result has a value that Python cannot hold: {value.error}")
    year, month, day = str(np.datetime64(raw.fields[0], "D")).rsplit("-", 2)
    return f"{'-' * (int(year) < 0)}{abs(int(year)):04}-{month}-{day}"

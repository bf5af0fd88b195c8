"""Rows with the names of their columns, for the command line to print or the API to frame."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple


class Table(NamedTuple):
    columns: Sequence[str]
    # They may come from the server as they are read, so read them while the graph is open.
    rows: Iterable[Sequence[Any]]

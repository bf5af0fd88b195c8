"""Read rows and records by the names of their fields, the same way whatever they came from."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from kg.ingest.normalise.text import reject
from kg.ingest.page import Note
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.baike.hudong_records import HUDONG_KEYS, HudongLayout
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.fields.columns import TitleStatistics, column_key, find_title
from kg.ingest.readers.fields.pages import PageLayout
from kg.ingest.readers.graphs.edge_lists import EdgeLayout, chosen_columns, edge_columns
from kg.ingest.readers.graphs.neo4j_import import neo4j_layout, property_names
from kg.ingest.record import RecordError

# The rows that are looked at to settle which column is the title.
SAMPLE_ROWS = 1_000
_LAYOUTS_KEPT = 1_000

Names = tuple[str, ...]


class Layout(Protocol):
    """What the columns under one header mean."""

    def notes(self) -> Iterable[Note]:
        """The same in words, for the source's summary."""

    def read(self, values: Sequence[Any], place: str) -> Iterable[Found]: ...


class FieldMapper:
    """Reads the rows of one file. `sample` has the names and values of its first rows."""

    def __init__(
        self, file: str, options: ReadOptions, sample: Iterable[tuple[Names, Sequence[Any]]]
    ) -> None:
        self.file, self.options = file, options
        self._statistics = TitleStatistics((property_names(n), values) for n, values in sample)
        self._layouts: dict[Names, Layout] = {}

    def layout(self, names: Names) -> Layout:
        """Raises RecordError if the names do not say what the rows are about."""
        keys = [column_key(name) for name in names]
        if self.options.triple_columns:
            return EdgeLayout(names, chosen_columns(names, self.options.triple_columns), self.file)
        if HUDONG_KEYS in keys:
            return HudongLayout(names, self.file)
        if layout := neo4j_layout(names, self._title, self.file):
            return layout
        if not self.options.title_column and (columns := edge_columns(keys)):
            return EdgeLayout(names, columns, self.file)
        return PageLayout(names, self._title(names), self.file)

    def _title(self, names: Sequence[str]) -> int:
        return find_title(names, self.options.title_column, self._statistics)

    def read(
        self, names: Names, values: Sequence[Any], place: str, text: str = ""
    ) -> Iterator[Found]:
        """The outcomes of one row. `text` is how it was written, to quote if it is rejected."""
        try:
            if (layout := self._layouts.get(names)) is None:
                if len(self._layouts) == _LAYOUTS_KEPT:
                    self._layouts.clear()
                layout = self._layouts[names] = self.layout(names)
                yield from layout.notes()
            yield from layout.read(values, place)
        except RecordError as error:
            yield reject(place, str(error), text or " | ".join(map(str, values)))

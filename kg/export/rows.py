"""Types and facts, as rows."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from kg.core.batching import batches
from kg.core.files import replacing
from kg.core.output import save_json_lines, save_tsv
from kg.cypher.graph import Graph
from kg.export.formats import RowFormat

TYPE_COLUMNS = ("entity", "type", "confidence", "source")
_PARQUET_TYPES = {"confidence": pa.float64(), "date": pa.date32(), "number": pa.float64()}


class Fact(NamedTuple):
    entity: str
    attribute: str
    value: str
    confidence: float
    source: str  # infobox or text
    entity_id: str
    value_id: str | None  # of the entity that the value stands for
    date: str | None = None  # in ISO 8601
    date_precision: str | None = None
    number: float | None = None
    unit: str | None = None


def read_facts(graph: Graph) -> Iterator[Fact]:
    for rows in graph.read_batches("export/facts"):
        for id, title, facts in rows:
            yield from (Fact(title, *fact[:4], id, *fact[4:]) for fact in facts)  # type: ignore[call-arg]


def save_rows(
    path: Path | None, format: RowFormat, header: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    if format is RowFormat.JSONL:
        save_json_lines(path, (dict(zip(header, row, strict=True)) for row in rows))
    elif format is RowFormat.PARQUET and path:
        schema = pa.schema((name, _PARQUET_TYPES.get(name, pa.string())) for name in header)
        with replacing(path) as partial, pq.ParquetWriter(partial, schema) as writer:
            for batch in batches(rows, 100_000):
                columns = dict(zip(header, map(list, zip(*batch, strict=True)), strict=True))
                if "date" in columns:
                    # NumPy's dates reach back before the year 1, and Python's do not.
                    columns["date"] = pa.array(np.array(columns["date"], "datetime64[D]"))
                writer.write_table(pa.table(columns, schema=schema))
    else:
        save_tsv(path, header, rows)

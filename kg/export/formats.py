"""The formats that rows are exported in."""

from enum import StrEnum
from pathlib import Path

from kg.core.errors import KgError


class RowFormat(StrEnum):
    TSV = "tsv"
    JSONL = "jsonl"
    PARQUET = "parquet"
    RDF = "rdf"


_OF_SUFFIX = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
    ".nt": "rdf",
    ".ttl": "rdf",
}
_MISLEADING = (".csv", ".xlsx", ".json", ".xml", ".rdf", ".owl", ".gz")


def format_for(path: Path | None, asked: RowFormat | None) -> RowFormat:
    suffix = path.suffix.lower() if path else ""
    if not asked and suffix in _MISLEADING:
        raise KgError(
            f"kg does not export {suffix}. Name the file .tsv, .jsonl, .parquet, .nt or .ttl."
        )
    format = asked or RowFormat(_OF_SUFFIX.get(suffix, RowFormat.TSV))
    if format is RowFormat.PARQUET and path is None:
        raise KgError("Parquet needs a file. Give --output.")
    return format

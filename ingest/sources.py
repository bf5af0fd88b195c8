"""Read pages from a file, folder or archive, whatever their format."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from kg.core.errors import KgError
from kg.core.terminal import printable
from kg.core.workers import Workers, in_this_process
from kg.ingest.page import Note, Outcome, Page, Redirect, Reject, Skip
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.deferred import Finished, Item, parsed
from kg.ingest.readers.detect import detect_format
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.files import read_path
from kg.ingest.readers.graphs.edge_lists import asked_columns
from kg.ingest.readers.graphs.grouping import with_triples_grouped
from kg.ingest.readers.graphs.triples import Triple
from kg.ingest.readers.memory import read_objects
from kg.ingest.record import RecordError

# Module and function, imported on first use: their libraries take longer than most commands.
_READERS = {
    "json": ("json.records", "read_json"),
    "html": ("html_pages", "read_html"),
    "mediawiki": ("wiki.dump", "read_dump"),
    "wikitext": ("wiki.wikitext", "read_wikitext"),
    "triples": ("tables.sheets", "read_table"),
    "ntriples": ("graphs.rdf", "read_ntriples"),
    "turtle": ("graphs.rdf", "read_turtle"),
    "table": ("tables.sheets", "read_table"),
    "xlsx": ("tables.workbooks", "read_workbook"),
    "titles": ("tables.sheets", "read_titles"),
}
FORMATS = tuple(_READERS)
_OTHER_NAMES = {
    "jsonl": "json",
    "csv": "table",
    "tsv": "table",
    "xml": "mediawiki",
    "nt": "ntriples",
    "ttl": "turtle",
}


# A file, folder or archive; or a DataFrame, or an iterable of dicts.
Source = Path | Iterable[Any]


def read_source(source: Source, **options: Any) -> Iterator[Outcome]:
    """Stream the normalised pages of `source`, and what was skipped or rejected.

    `options` are the fields of ReadOptions. Raises KgError if `source` is missing, or is a single
    file of which nothing can be read.
    """
    outcomes = read_finished(source, as_read, in_this_process, ReadOptions(**options))
    return (outcome for outcome in outcomes if not isinstance(outcome, Note))


def as_read(page: Page) -> Page:
    return page


def source_name(source: Source) -> str:
    """What messages call a source."""
    if isinstance(source, str | Path):
        return str(source)
    return "DataFrame" if hasattr(source, "itertuples") else "records"


def read_finished(
    source: Source, finish: Callable[[Page], Finished], workers: Workers, options: ReadOptions
) -> Iterator[Finished | Redirect | Skip | Reject | Note]:
    """As `read_source`, with notes, and with `workers` that parse each page and `finish` it."""
    options = _checked(options)

    def read(document: Document, named: bool) -> Iterator[Item]:
        return _read_document(replace(document, options=options), named)

    def parse(
        items: Iterator[Item],
    ) -> Iterator[Finished | Redirect | Skip | Reject | Note | Triple]:
        return parsed(items, finish, workers)

    if isinstance(source, str | Path):
        return with_triples_grouped(parse(read_path(Path(source), read)), parse)
    return with_triples_grouped(parse(read_objects(source, source_name(source), options)), parse)


def _checked(options: ReadOptions) -> ReadOptions:
    format = options.format and _OTHER_NAMES.get(options.format.lower(), options.format.lower())
    if format and format not in FORMATS:
        raise KgError(f"There is no format {format!r}. Give --format one of {', '.join(FORMATS)}.")
    try:
        io.TextIOWrapper(io.BytesIO(), options.encoding or "utf-8")
    except LookupError as error:
        advice = "Give --encoding a name such as gbk or big5."
        raise KgError(f"There is no encoding {options.encoding!r}. {advice}") from error
    if options.triple_columns:
        if options.title_column:
            raise KgError("Give either --title-column or --triple-columns, not both.")
        try:
            asked_columns(options.triple_columns)
        except RecordError as error:
            raise KgError(f"{error}.") from error
    # Only these go on to the workers, whatever else a subclass holds.
    given = {field.name: getattr(options, field.name) for field in fields(ReadOptions)}
    return replace(ReadOptions(**given), format=format)


def _read_document(document: Document, named: bool) -> Iterator[Item]:
    format = document.options.format
    if not document.head_text.strip():
        yield Skip(place=document.place, reason="empty file")
        return
    if format in ("table", "triples") and document.head.startswith(b"PK\3\4"):
        format = "xlsx"
    format = format or detect_format(document)
    if not format and named and (document.options.title_column or document.options.triple_columns):
        format = "table"  # whose reader says which column is missing
    if format:
        module, function = _READERS[format]
        yield from getattr(import_module(f"kg.ingest.readers.{module}"), function)(document)
    elif named:
        reason = (
            f"is in no format that kg recognises. Name it with --format ({', '.join(FORMATS)}). "
            "For a table give --title-column, and for an edge list --triple-columns, such as 1,3,2"
        )
        raise UnusableFile(document.place, reason)
    else:
        yield Skip(place=document.place, reason="file in no recognised format")


def read_page(content: bytes, url: str) -> Outcome:
    """Read one HTML page that was fetched from `url`."""
    from kg.ingest.readers.html_pages import read_html_page

    name = unquote(url.partition("?")[0].rpartition("/")[2]).replace("_", " ")
    return read_html_page(content, printable(url), url=url, name=name)

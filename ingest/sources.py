"""Read pages from a file, folder or archive, whatever their format."""

import io
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote

from kg.core.errors import KgError
from kg.core.workers import Workers, in_this_process
from kg.ingest.normalise.text import printable
from kg.ingest.page import Outcome, Page, Redirect, Reject, Skip
from kg.ingest.readers.deferred import Finished, Item, parsed
from kg.ingest.readers.detect import detect_format
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.files import read_path
from kg.ingest.readers.tables.triples import Triple, with_triples_grouped

# Module and function, imported on first use: pandas alone takes longer than most commands.
_READERS = {
    "json": ("json.records", "read_json"),
    "html": ("html_pages", "read_html"),
    "mediawiki": ("wiki.dump", "read_dump"),
    "wikitext": ("wiki.wikitext", "read_wikitext"),
    "triples": ("tables.sheets", "read_triples"),
    "table": ("tables.sheets", "read_table"),
    "xlsx": ("tables.workbooks", "read_workbook"),
    "titles": ("tables.sheets", "read_titles"),
}
FORMATS = tuple(_READERS)
_OTHER_NAMES = {"jsonl": "json", "csv": "table", "tsv": "table", "xml": "mediawiki"}


def read_source(path: Path, **options: str | None) -> Iterator[Outcome]:
    """Stream the normalised pages at or under `path`, and what was skipped or rejected.

    Raises KgError if `path` is missing, or is a single file of which nothing can be read.
    """
    return read_finished(path, as_read, in_this_process, **options)


def as_read(page: Page) -> Page:
    return page


def read_finished(
    path: Path,
    finish: Callable[[Page], Finished],
    workers: Workers,
    *,
    format: str | None = None,
    encoding: str | None = None,
    title_column: str | None = None,
) -> Iterator[Finished | Redirect | Skip | Reject]:
    """As `read_source`, with `workers` that parse each page and then `finish` it."""
    format = format and _OTHER_NAMES.get(format.lower(), format.lower())
    if format and format not in FORMATS:
        raise KgError(f"There is no format {format!r}. Give --format one of {', '.join(FORMATS)}.")
    try:
        io.TextIOWrapper(io.BytesIO(), encoding or "utf-8")
    except LookupError as error:
        message = f"There is no encoding {encoding!r}. Give --encoding a name such as gbk or big5."
        raise KgError(message) from error

    def read(document: Document, named: bool) -> Iterator[Item]:
        document = replace(document, format=format, encoding=encoding, title_column=title_column)
        return _read_document(document, named)

    def parse(items: Iterator[Item]) -> Iterator[Finished | Redirect | Skip | Reject | Triple]:
        return parsed(items, finish, workers)

    return with_triples_grouped(parse(read_path(path, read)), parse)


def _read_document(document: Document, named: bool) -> Iterator[Item]:
    format = document.format
    if not document.head_text.strip():
        yield Skip(place=document.place, reason="empty file")
        return
    if format in ("table", "triples") and document.head.startswith(b"PK\3\4"):
        format = "xlsx"
    if format := format or detect_format(document):
        module, function = _READERS[format]
        yield from getattr(import_module(f"kg.ingest.readers.{module}"), function)(document)
    elif named:
        reason = (
            f"is in no format that kg recognises. Name it with --format ({', '.join(FORMATS)}), "
            "and for a table give --title-column or --encoding"
        )
        raise UnusableFile(document.place, reason)
    else:
        yield Skip(place=document.place, reason="file in no recognised format")


def read_page(content: bytes, url: str) -> Outcome:
    """Read one HTML page that was fetched from `url`."""
    from kg.ingest.readers.html_pages import read_html_page

    name = unquote(url.partition("?")[0].rpartition("/")[2]).replace("_", " ")
    return read_html_page(content, printable(url), url=url, name=name)

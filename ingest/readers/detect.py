"""Tell a file's format from its first bytes; its extension decides only where they do not."""

import re

from kg.ingest.normalise.text import split_title
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.tables.sheets import table_separator

_SUFFIX_FORMATS = {
    ".jsonl": "json", ".ndjson": "json", ".json": "json", ".html": "html", ".htm": "html",
    ".wiki": "wikitext", ".wikitext": "wikitext", ".mediawiki": "wikitext", ".xlsx": "xlsx",
    ".nt": "ntriples", ".nq": "ntriples", ".ttl": "turtle",
}  # fmt: skip
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_OTHER_SUFFIXES = {".md", ".rst", ".py", ".js", ".css", ".svg", ".log", ".sh", ".yml", ".toml"}
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_BINARY = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|%PDF|RIFF|7z\xbc\xaf|Rar!")
_JSON = re.compile(r'\{\s*+["}]|\[\s*+(?:\{\s*+"|\[\s*+"|\]|"[^"\n]*+",)')
_COMMENTS = r"(?:#.*+\s++)*+"
_TURTLE = re.compile(rf"{_COMMENTS}(?:@?prefix\s++[\w.-]*+:|@?base)\s*+<", re.IGNORECASE)
_NTRIPLES = re.compile(
    rf'{_COMMENTS}(?:<\w++:[^<>\s]++>|_:\S++)\s*+<\w++:[^<>\s]++>\s*+[<"_].*\.\s*$', re.M
)
_HTML = re.compile(r"<(?:!doctype html|html|head|body|title)[\s>]", re.IGNORECASE)
_HTML_PART = re.compile(r"<(?:div|table|aside|dl|dd|main|section|h1)\b[^<>]*+>", re.IGNORECASE)
_WIKITEXT = re.compile(r"\[\[[^\[\]\n]++\]\]|\{\{[^{}|]++[|}]|'''[^'\n]++'''|^==[^=\n]++==", re.M)


def detect_format(document: Document) -> str | None:
    """The name of the file's format, or None if it is nothing that holds pages."""
    if document.head.startswith(b"PK\3\4"):
        return None if document.suffix in (".docx", ".pptx") else "xlsx"
    if document.head.startswith(_OLD_EXCEL) and document.suffix in (".xls", ".xlsx"):
        reason = "is an old or password-protected workbook; save it as plain .xlsx or CSV"
        raise UnusableFile(document.place, reason)
    if _BINARY.match(document.head) or document.suffix in _OTHER_SUFFIXES:
        return None
    text = document.head_text.lstrip()
    if text.count("\0") > len(text) / 100 and document.suffix not in _TABLE_SUFFIXES:
        return None
    if text.startswith("<") and re.search(r"<mediawiki[\s>]", text[:4096]):
        return "mediawiki"
    if _TURTLE.match(text):
        return "turtle"
    if _NTRIPLES.match(text) and document.suffix != ".ttl":
        return "ntriples"
    if _JSON.match(text):
        return "json"
    if text.startswith("<") and _HTML.search(text, 0, 4096):
        return "html"
    if document.suffix in _SUFFIX_FORMATS:
        return _SUFFIX_FORMATS[document.suffix]
    if document.suffix in _TABLE_SUFFIXES:
        return "table"
    return _detect_plain_text(document, text)


def _detect_plain_text(document: Document, text: str) -> str | None:
    wiki_marks = len(_WIKITEXT.findall(text))
    if text.startswith("<") and len(_HTML_PART.findall(text)) > wiki_marks:
        return "html"
    if wiki_marks and text.startswith(("{{", "[[", "'''", "#", "<")):
        return "wikitext"
    lines = [line for line in text.splitlines()[:200] if line.strip()]
    # Wikitext has its own "| name = " rows, so a few marks are enough to rule a table out.
    if wiki_marks * 10 < len(lines) and table_separator(document):
        return "table"
    if wiki_marks:
        return "wikitext"
    if sum("\t" not in line and bool(split_title(line)[1]) for line in lines) * 2 > len(lines):
        return "titles"
    return None

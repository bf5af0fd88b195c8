"""Decode and parse one HTML page, and find the address that it came from."""

import re
from dataclasses import dataclass

from lxml import etree

from kg.core.terminal import printable
from kg.ingest.readers.document import ENCODING_ADVICE, UNDECODED, detect_encoding
from kg.ingest.readers.markup import Element, resolve

_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+) -->")
_BAD_BYTES_ALLOWED = 0.01


@dataclass(frozen=True)
class HtmlPage:
    root: Element
    title: str  # of the browser's tab
    url: str
    problem: str  # why the tree cannot be trusted, or ""


def parse_html(content: bytes, url: str = "", encoding: str | None = None) -> HtmlPage:
    """Parse a page or a part of one. Its canonical address, if it states one, replaces `url`."""
    encoding = encoding or detect_encoding(content)
    problem = ""
    try:
        text = content.decode(encoding, errors="surrogateescape").lstrip("\ufeff")
    except UnicodeError:
        text, problem = "", f"is not {encoding} text; {ENCODING_ADVICE}"
    # Sites cut descriptions in mid-character, so a few bad bytes are no sign of a wrong encoding.
    if bad_bytes := len(UNDECODED.findall(text)):
        wide_characters = len(text) - len(text.encode("ascii", errors="ignore"))
        if bad_bytes > wide_characters * _BAD_BYTES_ALLOWED:
            problem = f"is not {encoding} text; {ENCODING_ADVICE}"
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(printable(text).encode(), parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        problem = "nests its elements over 256 deep or has a text of over 10 MB; save it again"
    if root is None:
        root = etree.Element("html")
    if not url and (saved := _SAVED_FROM.search(text, 0, 8192)):
        url = saved[1]
    for href in root.xpath("//link[@rel='canonical']/@href")[:1]:
        canonical = resolve(url, href)
        url = canonical if canonical.startswith("http") else url
    title = " ".join(str(root.xpath("string(//title[not(ancestor::svg)])")).split())
    return HtmlPage(root, title, url, problem)

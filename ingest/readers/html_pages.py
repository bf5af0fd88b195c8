"""Tell which site an HTML page is from, and read it with that site's reader."""

from collections.abc import Iterator
from functools import partial

from kg.core.terminal import printable
from kg.ingest.limits import MAX_PAGE_BYTES, MIB
from kg.ingest.normalise.text import normalised, reject
from kg.ingest.page import Outcome, Page, Skip
from kg.ingest.readers.baike.baidu import is_blocked, read_baike
from kg.ingest.readers.baike.hudong import read_hudong
from kg.ingest.readers.deferred import Deferred
from kg.ingest.readers.document import Document
from kg.ingest.readers.html_tree import parse_html
from kg.ingest.readers.wiki.html import read_wiki_page


def read_html(document: Document) -> Iterator[Deferred]:
    parse = partial(read_html_page, name=document.stem, encoding=document.options.encoding)
    yield Deferred(parse, document.content(MAX_PAGE_BYTES), (document.place,))


def read_html_page(
    content: bytes, place: str, *, url: str = "", name: str = "", encoding: str | None = None
) -> Outcome:
    """Read one page. `name` is the title of last resort."""
    if len(content) > MAX_PAGE_BYTES:
        return reject(place, f"is over {MAX_PAGE_BYTES // MIB} MiB, too large for one entry")
    html = parse_html(content, printable(url), encoding)
    if is_blocked(html):
        reason = "is Baidu's verification page, not an entry; open the entry and save it again"
        return reject(place, reason, html.title)
    if html.problem:
        return reject(place, html.problem, html.title)
    found = read_baike(html) or read_hudong(html) or read_wiki_page(html, name, place)
    if isinstance(found, Page):
        return normalised(found, place)
    return found or Skip(place=place, reason="HTML with no Baike, Hudong or wiki entry in it")

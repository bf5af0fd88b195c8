"""Saved Hudong Baike pages."""

import re
from urllib.parse import unquote

from kg.ingest.page import Page
from kg.ingest.readers.html_tree import HtmlPage
from kg.ingest.readers.markup import Infobox, TextReader, classed, outermost

_READER = TextReader(re.compile(r"\bbjbd\b"))
_ENTRY_LINK = re.compile(r"(?:^|baike\.com|hudong\.com)/wiki/([^?#&]+)")


def read_hudong(page: HtmlPage) -> Page | None:
    """The entry on `page`, or None if it is not a Hudong entry."""
    root = page.root
    headings = [heading for box in classed(root, "content-h1")[:1] for heading in box.iter("h1")]
    if not headings:
        return None
    infobox = Infobox(_READER, _target)
    for module in outermost(classed(root, "module zoom")):
        for cell in outermost(list(module.iter("td"))):
            if (term := cell.find("strong")) is not None:
                name = _READER.text(term)
                term.clear(keep_tail=True)
                infobox.add(name, cell)
    summaries = classed(root, "summary")[:1]
    for edit_link in (link for node in summaries for link in node.xpath(".//a[@action]")):
        edit_link.clear(keep_tail=True)

    def texts(path: str) -> list[str]:
        return [_READER.text(link) for link in root.xpath(path)]

    return Page(
        title=_READER.text(headings[0]),
        url=re.split("[?#&]", page.url)[0],
        abstract="\n".join(line for node in summaries for line in _READER.lines(node)),
        infobox=infobox.values,
        links=infobox.links,
        tags=texts("//*[@id='openCatp']//a")
        + texts("//*[@id='show_tag']/dd/a[contains(@href, '/')]"),
        aliases=texts("//*[@id='show_thesaurus']/dd/a[contains(@href, '/wiki/')]"),
    )


def _target(href: str) -> str:
    entry = _ENTRY_LINK.search(href)
    return unquote(entry[1].replace("+", " ")) if entry else ""

"""Writes pages from the API as a MediaWiki export file, the format of Wikipedia's dumps."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kg.ingest.crawl.mediawiki_replies import PageName, WikiPage
from kg.ingest.crawl.mediawiki_titles import Wiki

_XMLNS = "http://www.mediawiki.org/xml/export-0.11/"
_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export_xml(wiki: Wiki, pages: Iterable[WikiPage]) -> bytes:
    """Each page's latest revision, followed by the redirects that lead to it."""
    root = Element("mediawiki", {"xmlns": _XMLNS, "version": "0.11", "xml:lang": wiki.general.lang})
    _add_siteinfo(root, wiki)
    for page in pages:
        latest = page.revisions[0]
        revision = SubElement(_add_page(root, page), "revision")
        _add_texts(revision, id=latest.revid, timestamp=latest.timestamp)
        _add_wikitext(revision, latest.main.content or "")
        for redirect in page.redirects:
            element = _add_page(root, redirect)
            SubElement(element, "redirect", title=page.title)
            section = f"#{redirect.fragment}" if redirect.fragment else ""
            _add_wikitext(SubElement(element, "revision"), f"#REDIRECT [[{page.title}{section}]]")
    indent(root)
    return _ILLEGAL_IN_XML.sub("\ufffd", tostring(root, encoding="unicode")).encode() + b"\n"


def _add_siteinfo(root: Element, wiki: Wiki) -> None:
    general = wiki.general
    siteinfo = SubElement(root, "siteinfo")
    _add_texts(
        siteinfo,
        sitename=general.sitename,
        dbname=general.wikiid,
        base=general.base,
        generator=general.generator,
        case=general.case,
    )
    namespaces = SubElement(siteinfo, "namespaces")
    for namespace in wiki.namespaces:
        SubElement(namespaces, "namespace", key=str(namespace.id)).text = namespace.name


def _add_page(root: Element, name: PageName) -> Element:
    page = SubElement(root, "page")
    _add_texts(page, title=name.title, ns=name.ns, id=name.pageid)
    return page


def _add_wikitext(revision: Element, wikitext: str) -> None:
    _add_texts(revision, model="wikitext", format="text/x-wiki")
    SubElement(revision, "text", {"xml:space": "preserve"}).text = wikitext


def _add_texts(parent: Element, **texts: str | int) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = str(text)

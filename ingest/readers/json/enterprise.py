"""Wikimedia Enterprise's articles: parsed "structured contents", or with the article's body."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from kg.ingest.normalise.text import normalised
from kg.ingest.page import Note, Outcome, Page, Skip
from kg.ingest.readers.wiki.names import article_title, is_maintenance, template_name
from kg.ingest.record import as_revision, as_text, as_texts

_OWN_KEYS = {"infoboxes", "is_part_of", "main_entity", "article_body"}
_DATED = re.compile(r"\s*\(.*\)$")


def is_enterprise(record: dict[str, Any]) -> bool:
    if "name" not in record or "title" in record:
        return False
    is_article = "identifier" in record and "/wiki/" in str(record.get("url"))
    has_parts = any("has_parts" in box for box in _objects(record.get("infobox")))
    return is_article or has_parts or not _OWN_KEYS.isdisjoint(record)


def read_enterprise(record: dict[str, Any], place: str) -> Iterator[Outcome | Note]:
    def names(key: str) -> list[str]:
        return [as_text(item.get("name"), key) for item in _objects(record.get(key))]

    namespace = record.get("namespace")
    if isinstance(namespace, dict) and str(namespace.get("identifier", 0)) != "0":
        yield Skip(place=place, reason="not an article")
        return
    title, url = as_text(record["name"], "name"), as_text(record.get("url"), "url")
    page = _infobox(_objects(record.get("infoboxes") or record.get("infobox")))
    for found in _read_body(record.get("article_body"), title, place):
        if isinstance(found, Page):
            page = (
                replace(page, abstract=found.abstract, tags=found.tags) if page.infobox else found
            )
        else:
            yield found
            if not isinstance(found, Note):
                return
    abstract = record.get("abstract") or page.abstract or record.get("description")
    version = record.get("version")
    tags = [name.partition(":")[2] or name for name in names("categories")] + page.tags
    page = replace(
        page,
        title=title,
        url=url,
        abstract=as_text(abstract, "abstract"),
        tags=[tag for tag in tags if not is_maintenance(tag)],
        aliases=names("redirects"),
        revision=as_revision(version.get("identifier") if isinstance(version, dict) else 0),
    )
    yield normalised(page, place)


def _read_body(body: object, title: str, place: str) -> Iterator[Outcome | Note]:
    """The rendered page if there is one, since its templates are already filled in."""
    if not isinstance(body, dict):
        return
    # Imported here, as most JSON needs neither parser.
    from kg.ingest.readers.html_pages import read_html_page
    from kg.ingest.readers.wiki.wikitext import read_article

    html, wikitext = (as_text(body.get(key), key) for key in ("html", "wikitext"))
    rendered = html and read_html_page(
        html.encode(errors="replace"), place, name=title, encoding="utf-8"
    )
    if rendered and (isinstance(rendered, Page) or not wikitext):
        yield rendered
    elif wikitext:
        yield from read_article(wikitext, title, place)


def _infobox(boxes: list[dict[str, Any]]) -> Page:
    """An infobox is a tree of sections, fields and lists."""
    rows: list[tuple[str, str, dict[str, Any]]] = []
    pending = [(box, "", "") for box in reversed(boxes)]
    while pending:
        part, section, inherited = pending.pop()
        kind, own_name = part.get("type"), as_text(part.get("name"), "name")
        if kind == "image":
            continue
        # A list item has no name of its own, nor has a list that fills a section.
        name = own_name or (inherited if kind != "field" else "")
        if kind == "section":
            section = _DATED.sub("", own_name)
        elif kind != "infobox" and name:
            rows.append((section, name, part))
        name = "" if kind == "infobox" else name
        pending += [(child, section, name) for child in reversed(_objects(part.get("has_parts")))]
    page = Page(title="", template=template_name(str(boxes[0].get("name", ""))) if boxes else "")
    sections = Counter(name for _, name in {(section, name) for section, name, _ in rows})
    for section, name, part in rows:
        # "City" under Area is not "City" under Population, and "• Total" says nothing alone.
        if sections[name] > 1 or name.startswith("•"):
            name = f"{section} {name.lstrip('• ')}"
        values = as_texts(part.get("value"), "value") + as_texts(part.get("values"), "values")
        page.infobox.setdefault(name, []).extend(values)
        for link in _objects(part.get("links")):
            path = as_text(link.get("url"), "url").partition("/wiki/")[2]
            text = as_text(link.get("text"), "text")
            page.links.setdefault(name, {})[text] = article_title(unquote(path))
    return page


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []

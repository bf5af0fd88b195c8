"""Baidu Baike entries, in the classic layout and the current one."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from kg.ingest.normalise.text import split_title
from kg.ingest.page import Page
from kg.ingest.readers.html_tree import HtmlPage, parse_html
from kg.ingest.readers.markup import Element, Infobox, TextReader, classed, outermost, resolve

SITE = "https://baike.baidu.com/"

# Current class names end in a hash that changes with each release of the site.
_HASH = r"(?:_[\w-]+)?"
_READER = TextReader(
    re.compile(r"\b(?:sup-anchor|sup--normal|toggle\b|supWrap|ttsBtn|lemma-picture|lemmaPicture)")
)
_BLOCK_TITLE = re.compile(r"百度(?:百科\s?[-_—]\s?(?:安全)?验证|安全验证)")
_ENTRY_PATH = re.compile(r"/(?:item|historylist)/([^/]+)(?:/(\d+))?/?")
_PAGE_DATA = re.compile(r"window\.PAGE_DATA\s*=\s*")
_TITLE_SUFFIX = "_百度百科"


def is_block_page(content: bytes, url: str) -> bool:
    """Whether this is the verification page that the site shows in place of an entry."""
    return is_blocked(parse_html(content, url))


def is_blocked(page: HtmlPage) -> bool:
    if _BLOCK_TITLE.fullmatch(page.title) or "/anticrawl/" in page.url.partition("?")[0]:
        return True
    # A body saved without its head has no title, but it is short, unlike an entry on the topic.
    body = "" if page.title or _heading(page.root) is not None else _READER.text(page.root)
    return len(body) < 300 and bool(_BLOCK_TITLE.search(body))


def read_baike(page: HtmlPage) -> Page | None:
    """The entry on `page`, or None if it is not a Baike entry."""
    root, data, heading = page.root, _page_data(page.root), _heading(page.root)
    titled = page.title.removesuffix(_TITLE_SUFFIX) if page.title.endswith(_TITLE_SUFFIX) else ""
    name = _string(data, "lemmaTitle") if heading is None else _READER.text(heading)
    if not (name or titled) or (heading is None and classed(root, "lemmaWgt-subLemmaListTitle")):
        return None
    label = _label(root, heading) or _string(data, "lemmaDesc")
    if name and not label and titled.startswith(f"{name}（"):
        label = split_title(titled)[1]
    url = _clean_url(page.url) or _own_url(root, name, data)
    infobox = Infobox(_READER, lambda href: _target(resolve(url or SITE, href)))
    _add_rows(root, infobox)
    summaries = outermost(classed(root, f"lemma-summary|lemmaSummary{_HASH}|J-summary"))
    abstract = "\n".join(_READER.lines(summaries[0])) if summaries else ""
    return Page(
        title=(f"{name}（{label}）" if label else name) if name else titled,
        url=url,
        abstract=abstract or "".join(root.xpath("//meta[@name='description']/@content")[:1]),
        infobox=infobox.values or _card(data),
        links=infobox.links,
        tags=_tags(root, data),
        aliases=[_READER.text(node) for node in classed(root, "viewTip-fromTitle")],
    )


def _heading(root: Element) -> Element | None:
    holders = classed(root, f"lemmaWgt-lemmaTitle-title|lemmaTitle{_HASH}|J-lemma-title")
    heading = next((heading for holder in holders for heading in holder.iter("h1")), None)
    if heading is None and classed(root, f"basicInfo-item|basicInfoItem{_HASH}", "dt"):
        return root.find(".//h1")
    return heading


def _label(root: Element, heading: Element | None) -> str:
    holders = classed(root, f"lemmaDesc(?:Text)?{_HASH}|lemma-desc")[::-1]
    if heading is not None:
        subtitles = heading.xpath("following-sibling::*[1][self::h2]")
        holders += [node for node in subtitles if _READER.text(node).startswith(("（", "("))]
    for senses in classed(root, "polysemantList-wrapper")[:1]:
        holders += classed(senses, "selected")
    label = _READER.first_text(holders)
    name, bracketed = split_title(f"_x{label}")
    return bracketed if name == "_x" and bracketed else label


def _add_rows(root: Element, infobox: Infobox) -> None:
    for box in outermost(classed(root, f"basic-info|J-basic-info|basicInfo(?:-block)?{_HASH}")):
        for cell in outermost(list(box.iter("dd"))):
            term = cell.getprevious()
            if term is not None and term.tag == "dt":
                # A long value is shown cut short, with the whole row nested inside it.
                infobox.add(_READER.text(term), list(cell.iter("dd"))[-1])


def _tags(root: Element, data: dict[str, Any]) -> list[str]:
    shown = [_READER.text(node) for node in classed(root, f"taglist|tagItem{_HASH}")]
    paths = [_string(entry, "path") for entry in _objects(data.get("extData"), "classify")]
    return shown or [tag for path in paths for tag in path.split("/")]


def _clean_url(url: str) -> str:
    """One spelling for each entry: no tracking query or fragment, and escapes in upper case."""
    if not resolve(SITE, url) or not url:
        return ""
    parts = urlsplit(url)
    path = "/".join(quote(unquote(part), safe="") for part in parts.path.rstrip("/").split("/"))
    return parts._replace(path=path, query="", fragment="").geturl()


def _own_url(root: Element, name: str, data: dict[str, Any]) -> str:
    """Classic pages state no address, but their history and talk links give the entry's number."""
    hrefs = " ".join(root.xpath("//a/@href[contains(., '/historylist/') or contains(., '/talk?')]"))
    linked = re.search(r"(?:/historylist/[^/ ]+/|/talk\?lemmaId=)(\d+)", hrefs)
    number = _string(data, "lemmaId") or (linked[1] if linked else "")
    return (
        f"{SITE}item/{quote(name, safe='', errors='replace')}/{number}" if name and number else ""
    )


def _target(url: str) -> str:
    """A numbered link means one namesake, so it stays a URL. A bare one means only a name."""
    url = _clean_url(url)
    entry = _ENTRY_PATH.fullmatch(urlsplit(url).path)
    if not entry:
        return ""
    return url if entry[2] else unquote(entry[1])


def _page_data(root: Element) -> dict[str, Any]:
    for script in root.iter("script"):
        if match := _PAGE_DATA.search(script.text or ""):
            try:
                data, _ = json.JSONDecoder(parse_int=str).raw_decode(script.text, match.end())
            except (ValueError, RecursionError):
                continue
            return data if isinstance(data, dict) else {}
    return {}


def _card(data: dict[str, Any]) -> dict[str, list[str]]:
    """The infobox as the page's script holds it, which outlives a redesign of the markup."""
    rows = [row for side in ("left", "right") for row in _objects(data.get("card"), side)]
    return {
        _string(row, "title"): [
            "".join(_string(run, "text") for run in _objects(value, "text"))
            for value in _objects(row, "data")
        ]
        for row in rows
    }


def _objects(holder: object, key: str) -> list[dict[str, Any]]:
    items = holder.get(key) if isinstance(holder, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _string(holder: dict[str, Any], key: str) -> str:
    value = holder.get(key)
    return value.strip() if isinstance(value, str) else ""

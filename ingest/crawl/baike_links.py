"""Baike's addresses, and the links in its pages that are worth following."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote_to_bytes, urlsplit

from scrapy.http import TextResponse

from kg.ingest.crawl.frontier import Kind, Link, Task
from kg.ingest.crawl.site import Site

_ENTRY_PATH = re.compile(r"/item/[^/]+(/\d+)?|/(sub)?view/\d+(/\d+)?\.html?")
_CATEGORY_PATH = "/fenlei/"
# Menus and badges link to entries about Baike itself. Class names are matched without their hashes.
_FURNITURE = re.compile(
    r"navbar|footer|side-?content|lemma-?statistics|declaration|polysemantlist-header"
    r"|lemmawgt-lemmatitle|view-tip",
    re.IGNORECASE,
)


def entry_titled(title: str) -> Task:
    return Task(Kind.ENTRY, f"/item/{quote(title, safe='')}")


def category_named(name: str) -> Task:
    return Task(Kind.CATEGORY, _CATEGORY_PATH + quote(name, safe=""))


def entry_at(url: str) -> Task | None:
    """The query is dropped: it only tells Baike where the click came from."""
    path = _normal_path(url)
    return Task(Kind.ENTRY, path) if _ENTRY_PATH.fullmatch(path) else None


def category_at(url: str) -> Task:
    query = urlsplit(url).query
    return Task(Kind.CATEGORY, _normal_path(url) + (f"?{query}" if query else ""))


def is_category(url: str) -> bool:
    return urlsplit(url).path.startswith(_CATEGORY_PATH)


def canonical_entry(response: TextResponse, site: Site) -> Task | None:
    """The address that the page calls its own; /item/NAME and /item/NAME/ID may be one entry."""
    urls = _urls(response, "link[rel=canonical]", site)
    return next(filter(None, map(entry_at, urls)), None)


def entry_links(response: TextResponse, site: Site) -> list[Link]:
    return [Link(task, 1) for task in _entries(response, "a", site)]


def namesakes(response: TextResponse, site: Site) -> list[Link]:
    """The entries of a page that only lists the meanings of a title."""
    if not response.css(".lemmaWgt-subLemmaListTitle"):
        return []
    return [Link(task, 0) for task in _entries(response, "li a", site)]


def category_members(response: TextResponse, site: Site) -> list[Link]:
    anchors = ".grid-list a" if response.css(".grid-list") else "a"
    return [Link(task, 0) for task in _entries(response, anchors, site)]


def category_pages(response: TextResponse, site: Site) -> list[Link]:
    """The listing's other pages."""
    own_path = _normal_path(response.url)
    urls = _urls(response, "#pageIndex a, a[rel=next]", site)
    return [Link(category_at(url), 0) for url in urls if _normal_path(url) == own_path]


def subcategories(response: TextResponse, site: Site) -> list[Link]:
    urls = _urls(response, ".category-title a", site)
    return [Link(category_at(url), 1) for url in urls if is_category(url)]


def _entries(response: TextResponse, css: str, site: Site) -> list[Task]:
    return list(dict.fromkeys(filter(None, map(entry_at, _urls(response, css, site)))))


def _urls(response: TextResponse, css: str, site: Site) -> Iterator[str]:
    for element in response.css(css):
        href = element.attrib.get("href", "").strip()
        boxes = element.root.iterancestors("div", "dl", "ul", "span")
        if not href or any(_FURNITURE.search(box.get("class", "")) for box in boxes):
            continue
        try:
            url = response.urljoin(href)
        except ValueError:
            continue
        if site.holds(url):
            yield url


def _normal_path(url: str) -> str:
    # Segment by segment, so that the slash in AC%2FDC stays part of the title.
    segments = urlsplit(url).path.rstrip("/").split("/")
    return "/".join(quote(unquote_to_bytes(segment), safe="") for segment in segments)

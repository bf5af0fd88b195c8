"""What the HTML readers share: finding elements, and taking text and links from them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin

from lxml import etree

from kg.ingest.readers.cell_text import superscript, tidy_lines

Element = Any  # lxml has no type stubs of its own

_BLOCKS = {"br", "p", "div", "li", "dt", "dd", "tr", "hr", "table", "ul", "ol", "h2", "h3", "h4"}
_NEVER_TEXT = {"script", "style", "svg", "button", "noscript", "audio", "video", "rt", "rp"}
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none")
# A collapsed list is hidden until clicked, but is content all the same.
_COLLAPSED = re.compile("NavContent|collapsible-content")


def classed(root: Element, pattern: str, tag: str = "*") -> list[Element]:
    """Elements under `root` with a class that matches `pattern` in full."""
    wanted = re.compile(rf"(?:^|\s)(?:{pattern})(?:\s|$)")
    return [node for node in root.iter(tag) if wanted.search(node.get("class") or "")]


def outermost(elements: list[Element]) -> list[Element]:
    """Those of `elements`, which are in document order, that are not inside another of them."""
    inner: set[Element] = set()
    kept = []
    for element in elements:
        if element not in inner:
            kept.append(element)
            inner = set(element.iterdescendants())
    return kept


def resolve(base: str, href: str) -> str:
    """`href` as an absolute address, or "" if it is malformed."""
    try:
        return urljoin(base, href.strip())
    except ValueError:
        return ""


@dataclass(frozen=True)
class TextReader:
    """Reads the visible text of elements. `noise` matches the classes of a site's furniture."""

    noise: re.Pattern[str]

    def is_noise(self, node: Element) -> bool:
        classes = node.get("class") or ""
        hidden = _HIDDEN_STYLE.search(node.get("style") or "") and not _COLLAPSED.search(classes)
        return node.tag in _NEVER_TEXT or bool(hidden or self.noise.search(classes))

    def lines(self, element: Element) -> list[str]:
        """The lines that a browser shows."""
        parts: list[str] = []
        raised_from: list[int] = []
        walk = etree.iterwalk(element, events=("start", "end"))
        for event, node in walk:
            gap = "\n" if node.tag in _BLOCKS else " " if node.tag in ("td", "th") else ""
            if event == "start":
                if node.tag == "sup":
                    raised_from.append(len(parts))
                if node is not element and self.is_noise(node):
                    walk.skip_subtree()
                else:
                    parts += gap, (node.text or "").replace("\n", " ")
                continue
            if node.tag == "sup":
                start = raised_from.pop()
                parts[start:] = [superscript("".join(parts[start:]))]
            if node is not element:
                parts += gap, (node.tail or "").replace("\n", " ")
        return tidy_lines("".join(parts))

    def text(self, element: Element) -> str:
        return " ".join(self.lines(element))

    def first_text(self, elements: Iterable[Element]) -> str:
        return next(filter(None, map(self.text, elements)), "")


@dataclass
class Infobox:
    """Collects rows. `target_of` gives the title or URL that a link leads to, or ""."""

    reader: TextReader
    target_of: Callable[[str], str]
    values: dict[str, list[str]] = field(default_factory=dict)
    links: dict[str, dict[str, str]] = field(default_factory=dict)

    def add(self, name: str, cell: Element) -> None:
        self.values.setdefault(name, []).extend(self.reader.lines(cell))
        for anchor in outermost(list(cell.iter("a"))):
            if target := self.target_of(anchor.get("href") or ""):
                self.links.setdefault(name, {}).setdefault(self.reader.text(anchor), target)

"""Bring titles, attribute names and values to one form. Doing it twice changes nothing more."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from kg.core.terminal import one_line, printable
from kg.ingest.limits import MAX_NAME_CHARS, MAX_VALUES_PER_PAGE
from kg.ingest.normalise.list_shapes import HAN, holds_names
from kg.ingest.normalise.value_lists import split_list
from kg.ingest.page import Outcome, Page, Redirect, Reject

_MARK = (
    r"[1-9]\d{0,2}(?:\s?[-–]\s?\d{1,3})?|(?:注|註|参|參|[Nn]ote|nb|[Nn]|[Ff]n|lower-alpha) ?\d{1,3}"
    r"|\*|(?:citation|clarification|verification|page) needed"
    r"|来源请求|來源請求|永久失效[链連][接結]"
)
_CITATION = re.compile(
    rf"(?:(?<![^\S\n])[^\S\n]+)?(?:\[\s?(?:{_MARK})\s?\]|［\d{{1,3}}］)(?:\xa0+(?=[{HAN}，。、]))?"
    r"|(?<=[A-Za-z]{3}|..[.)\d])\[[a-h]\](?![\w-])"
)
_SPACES = re.compile(r"[^\S\n\r\t]+")
_SPACE_IN_CHINESE = re.compile(f"(?<=[{HAN}]) (?=[{HAN}])")
_SPELLED_OUT = re.compile(r"[A-Z](?: [A-Z]){2,}")
_ZERO_WIDTH = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_FOOTNOTE = re.compile(_MARK)
_NOTED_NAME = re.compile(r'[《"]?([^(（《》"]++)[》"]?\s?(?:[(（][^()（）]*[)）])?')
# Array[10] looks just like London[10], so there the attribute decides.
_SUBSCRIPTED = re.compile(r"[A-Za-z_]+(?:\[\d+\])+")
_CITATION_ROUNDS = 4


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


class _Simplified(dict[int, str]):
    """A translation table filled on demand. By character, a name folds alike in every context."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        is_han = 0x3400 <= code <= 0x9FFF or code >= 0x20000
        self[code] = _converter().convert(character) if is_han else character
        return self[code]


_SIMPLIFIED = _Simplified()


def lookup_key(text: str) -> str:
    """The form under which a name is looked up; never for display or identity."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_SIMPLIFIED)
    return " ".join(text.casefold().replace("_", " ").split())


_attribute_key = lru_cache(maxsize=4096)(lookup_key)


def split_title(title: str) -> tuple[str, str]:
    """A title's name and its trailing bracket label, which is "" if there is none."""
    title = title.strip()
    if not title.endswith((")", "）", "]")):
        return title, ""
    openers, closers = ("[", "]") if title[-1] == "]" else ("(（", ")）")
    depth = 0
    for index in range(len(title) - 1, 0, -1):
        depth += (title[index] in closers) - (title[index] in openers)
        if depth == 0:
            name, label = title[:index].rstrip(" _\u3000\xa0"), title[index + 1 : -1].strip()
            if openers == "[" and _FOOTNOTE.fullmatch(label):
                unmarked = strip_citations(title)
                return split_title(unmarked) if "" != unmarked != title else (title, "")
            return (name, label) if name and label else (title, "")
    return title, ""


def strip_citations(text: str) -> str:
    """`text` without marks such as [1], [2-3] and [注 1], or outer white space."""
    stripped = text = text.strip()
    # Removing a mark can uncover another. Brackets nested deeper than this are not citations.
    for _ in range(_CITATION_ROUNDS):
        if "[" not in stripped and "［" not in stripped:
            return stripped
        previous, stripped = stripped, _CITATION.sub("", stripped).strip()
        if stripped == previous:
            return stripped
    return text


@lru_cache(maxsize=4096)
def clean_attribute(name: str) -> str:
    """An attribute's name without its layout: `简  称：` is 简称."""
    previous = None
    while name != previous and len(name) <= 2 * MAX_NAME_CHARS:
        previous = name
        name = _SPACES.sub(" ", strip_citations(_ZERO_WIDTH.sub("", name)))
        name = _SPACE_IN_CHINESE.sub("", name.rstrip(":： ").lstrip("•· "))
        if _SPELLED_OUT.fullmatch(name):
            name = name.replace(" ", "")
    return name


def link_target(value: str, links: dict[str, str]) -> str:
    """Where a value links to: it is a link's text, perhaps in 《》 or with a note in brackets."""
    if not links:
        return ""
    if value in links:
        return links[value]
    noted = _NOTED_NAME.fullmatch(value)
    return links.get(noted[1].strip(), "") if noted else ""


def clean_values(
    values: Iterable[str], attribute: str = "", links: dict[str, str] | None = None
) -> list[str]:
    """The distinct items in `values`, in order, without citation marks."""
    key = _attribute_key(attribute)
    items: dict[str, None] = {}
    pending = list(values)[::-1]
    while pending:
        value = pending.pop().strip()
        if not _SUBSCRIPTED.fullmatch(value) or holds_names(key):
            value = strip_citations(value)
        parts = split_list(value, key, lambda text: link_target(text, links or {}))
        if parts != [value]:
            pending.extend(reversed(parts))
        elif value:
            items[value] = None
    return list(items)


def normalised(item: Page | Redirect, place: str) -> Outcome:
    """`item` cleaned and fit to store, or the reason why it cannot be."""
    if isinstance(item, Redirect):
        item = Redirect(title=item.title.strip(), target=item.target.strip())
        names, texts = [item.title, item.target], []
    else:
        item = _clean_page(item)
        names = [item.title, *item.infobox, *item.types, *item.tags, *item.aliases]
        names += [item.template] if item.template else []
        texts = [value for values in item.infobox.values() for value in values]
        if len(texts) > MAX_VALUES_PER_PAGE:
            reason = f"has more than {MAX_VALUES_PER_PAGE:,} values; shorten the infobox"
            return reject(place, reason, item.title)
        texts += [item.url, item.abstract, *(t for to in item.links.values() for t in to.values())]
    if not all(names):
        return reject(place, "has no title; every page needs one", " ".join([*names, *texts]))
    if len(longest := max(names, key=len)) > MAX_NAME_CHARS:
        reason = f"has a title or name of over {MAX_NAME_CHARS:,} characters; shorten it"
        return reject(place, reason, longest)
    if printable(whole := "".join([*names, *texts])) != whole:
        reason = "holds bytes or escapes that are not text; repair them, or name the --encoding"
        return reject(place, reason, item.title)
    return item


def reject(place: str, reason: str, text: str = "") -> Reject:
    """A Reject with a short excerpt of `text`, safe to print and to write as UTF-8."""
    return Reject(
        place=one_line(place), reason=one_line(reason), excerpt=one_line(text.strip()[:200])
    )


def _clean_page(page: Page) -> Page:
    raw_values: dict[str, list[str]] = {}
    raw_links: dict[str, dict[str, str]] = {}
    for raw_name, values in page.infobox.items():
        if name := clean_attribute(raw_name):
            raw_values.setdefault(name, []).extend(values)
    for raw_name, targets in page.links.items():
        raw_links.setdefault(clean_attribute(raw_name), {}).update(
            (strip_citations(text), to.strip()) for text, to in targets.items() if to.strip()
        )
    infobox, links = {}, {}
    for name, values in raw_values.items():
        anchors = raw_links.get(name, {})
        if len(values) == 1 and not anchors and values[0].isalnum():
            infobox[name] = values  # most values have nothing to strip or split
            continue
        if items := clean_values(values, name, anchors):
            infobox[name] = items
        if linked := {item: to for item in items if (to := link_target(item, anchors))}:
            links[name] = linked
    title = page.title.strip()
    return replace(
        page,
        title=title,
        url=page.url.strip(),
        abstract=strip_citations(page.abstract),
        infobox=infobox,
        links=links,
        tags=_distinct(page.tags),
        types=_distinct(page.types),
        aliases=[alias for alias in _distinct(page.aliases) if alias != title],
        template=" ".join(page.template.split()),
    )


def _distinct(names: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, names))))

"""One wikitext article: its infobox, first paragraph and categories, or where it redirects."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from kg.ingest.limits import MAX_PAGE_BYTES
from kg.ingest.normalise.text import normalised, reject, split_title
from kg.ingest.page import Outcome, Page, Redirect, Skip
from kg.ingest.readers.cell_text import drop_empty_brackets, tidy
from kg.ingest.readers.deferred import Deferred
from kg.ingest.readers.document import Document
from kg.ingest.readers.wiki.names import CATEGORY, article_title, template_name
from kg.ingest.readers.wiki.render import Renderer, WikiInfobox, is_named_box, parse
from kg.ingest.readers.wiki.repair import balance, simplify, top_level_templates
from kg.ingest.record import RecordError

_REDIRECT = re.compile(
    r"\s*+#\s?(?:redirect|重定向|重新導向|rinvia|weiterleitung|redirection|redirección|転送"
    r"|перенаправление)\s*+:?\s*+\[\[([^\[\]|]++)",
    re.IGNORECASE,
)
_DISAMBIGUATION = re.compile(
    r"disambig(?:ua|uation)?|dab|hndis|geodis|消歧[义義]|begriffsklärung|homonymie", re.IGNORECASE
)
_DISAMBIGUATION_TEMPLATE = re.compile(
    rf"\{{\{{\s*+(?:{_DISAMBIGUATION.pattern})\s*+[|}}]", re.IGNORECASE
)
_CATEGORY_LINK = re.compile(rf"\[\[ ?(?:{CATEGORY}) ?:([^\[\]|{{}}]++)[|\]]", re.IGNORECASE)
_NOT_A_BOX = re.compile(
    r"^(?:cit[ae]|#|use |pp-|ref)|citation|quot|navbox|sidebar|image|map\b|listen|noteta|issues"
    r"|campa[gi]|gallery|montage|chart|timeline|list\b|hatnote|[amt]mbox|authority|persondata",
    re.IGNORECASE,
)
_HEADING = re.compile(r"^==.*==\s*?$", re.MULTILINE)
_NOT_PROSE = ("|", "!", "*", "#", ":", ";", "=", "----")
_ROWS_OF_A_BOX = 4


def read_wikitext(document: Document) -> Iterator[Deferred]:
    """A file with one article, which is titled by the file's name."""
    text = document.text(MAX_PAGE_BYTES)
    if "&lt;ref" in text and "<" not in text:  # cut out of an XML dump, and still escaped
        text = html.unescape(text)
    title = _respelled(document.stem.replace("_", " "), text)
    yield Deferred(read_article, text, (title, document.place))


def _respelled(stem: str, text: str) -> str:
    """File names often have hyphens for spaces. The article's own spelling tells."""
    name, label = split_title(stem)
    spaced = name.replace("-", " ").strip()
    if spaced != name and text.count(spaced) >= max(1, text.count(name.strip("-"))):
        return f"{spaced} ({label.replace('-', ' ')})" if label else spaced
    return stem


def read_article(text: str, title: str, place: str, url: str = "") -> Outcome:
    if redirect := _REDIRECT.match(text):
        if target := article_title(html.unescape(redirect[1])):
            return normalised(Redirect(title=title, target=target), place)
        return Skip(place=place, reason="redirect to a page that is not an article")
    if not text.strip():
        return Skip(place=place, reason="empty page")
    try:
        text = balance(simplify(text))
        label = split_title(title)[1]
        if _DISAMBIGUATION_TEMPLATE.search(text) or _DISAMBIGUATION.fullmatch(label):
            return Skip(place=place, reason="disambiguation page")
        page = _read_markup(text)
    except RecordError as error:
        return reject(place, f"{error}; repair the page's markup", title)
    return normalised(replace(page, title=title, url=url), place)


def _read_markup(text: str) -> Page:
    spans = list(top_level_templates(text))
    masked = _blank_out(text, spans)
    lead_end = heading.start() if (heading := _HEADING.search(masked)) else len(text)
    boxes = [text[s:e] for s, e in spans if s < lead_end and _is_box(text[s:e])]
    # Below the lead, a box is about the subject only if nothing above is.
    boxes = boxes or [text[s:e] for s, e in spans if is_named_box(_name_of(text[s:e]))][:1]
    infobox = WikiInfobox()
    for box in boxes:
        for template in parse(box).filter_templates(recursive=False):
            infobox.add_box(template)
    return Page(
        title="",
        abstract=_first_paragraph(text, masked[:lead_end]),
        infobox=infobox.values,
        links=infobox.links,
        tags=[tidy(name.replace("_", " ")) for name in _CATEGORY_LINK.findall(text)],
        template=template_name(_name_of(boxes[0])) if boxes else "",
    )


def _blank_out(text: str, spans: list[tuple[int, int]]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += text[position:start], "\0" * (end - start)
        position = end
    return "".join([*pieces, text[position:]])


def _name_of(template: str) -> str:
    return template[2:200].partition("|")[0].removesuffix("}}").strip()


def _is_box(template: str) -> bool:
    """Many wikis name a box for its subject; what marks it is one named parameter a line."""
    name = _name_of(template)
    rows = re.findall(r"(?:\n[ \t]*+\||\|[ \t]*+\n)[^=|{}\n]++=", template)
    return is_named_box(name) or (len(rows) >= _ROWS_OF_A_BOX and not _NOT_A_BOX.search(name))


def _first_paragraph(text: str, masked_lead: str) -> str:
    lines: list[str] = []
    table_depth = 0
    for line in re.finditer(r".*\n?", _join_links(masked_lead)):
        shown = line[0].replace("\0", "").strip()
        table_depth += shown.lstrip(":").startswith("{|")
        is_prose = shown and not table_depth and not shown.startswith(_NOT_PROSE)
        table_depth -= bool(table_depth) and shown.startswith("|}")
        if is_prose:
            lines.append(text[line.start() : line.end()])
        elif lines:
            paragraph = tidy(Renderer(guess=False).text(parse("".join(lines))))
            if any(character.isalnum() for character in paragraph):
                return drop_empty_brackets(paragraph)
            lines = []
    return ""


def _join_links(text: str) -> str:
    """`text` with each link on one line; a picture's caption may run over several."""
    depth, pieces = 0, re.split(r"(\[\[|\]\])", text)
    for index, piece in enumerate(pieces):
        depth += (piece == "[[") - (piece == "]]")
        pieces[index] = piece.replace("\n", " ") if depth > 0 else piece
    return "".join(pieces)

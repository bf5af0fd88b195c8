"""One wikitext article: its infobox, first paragraph and categories, or where it redirects."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from kg.ingest.limits import MAX_PAGE_BYTES
from kg.ingest.normalise.text import normalised, reject, split_title
from kg.ingest.page import Note, Outcome, Page, Redirect, Skip
from kg.ingest.readers.cell_text import drop_empty_brackets, tidy
from kg.ingest.readers.deferred import Deferred
from kg.ingest.readers.document import Document
from kg.ingest.readers.wiki.infobox import WikiInfobox
from kg.ingest.readers.wiki.names import ANY_SITE, Site, template_name
from kg.ingest.readers.wiki.render import Article, Renderer, parse
from kg.ingest.readers.wiki.repair import balance, simplify, top_level_templates
from kg.ingest.readers.wiki.templates import is_disambiguation, is_named_box, may_be_box
from kg.ingest.record import RecordError

_REDIRECT = re.compile(
    r"\s*+#\s?(?:redirect|重定向|重新導向|rinvia|weiterleitung|redirection|redirección|転送"
    r"|перенаправление)\s*+:?\s*+\[\[([^\[\]|]++)",
    re.IGNORECASE,
)
_TEMPLATE_NAME = re.compile(r"\{\{\s*+([^{}|\n]{1,60}+)")
_NAMED_ROW = re.compile(r"\|[^=|{}\[\]\n]++=")
_ROW_ON_ITS_LINE = re.compile(r"(?:\n[ \t]*+\||\|[ \t]*+\n)[^=|{}\n]++=")
_HAN = re.compile("[\u4e00-\u9fff]")
_HEADING = re.compile(r"^==.*==\s*?$", re.MULTILINE)
_NOT_PROSE = ("|", "!", "*", "#", ":", ";", "=", "----")
_ROWS_OF_A_BOX = 4
_LANGUAGE_SAMPLE = 10_000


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


def read_article(
    text: str, title: str, place: str, url: str = "", revision: int = 0, site: Site = ANY_SITE
) -> Iterator[Outcome | Note]:
    if redirect := _REDIRECT.match(text):
        if target := site.article_title(html.unescape(redirect[1])):
            yield normalised(Redirect(title=title, target=target), place)
        else:
            yield Skip(place=place, reason="redirect to a page that is not an article")
        return
    if not text.strip():
        yield Skip(place=place, reason="empty page")
        return
    try:
        markup = balance(simplify(text))
        names = [split_title(title)[1], *_TEMPLATE_NAME.findall(markup)]
        if "__DISAMBIG__" in text or any(map(is_disambiguation, names)):
            yield Skip(place=place, reason="disambiguation page")
            return
        sample = markup[:_LANGUAGE_SAMPLE]
        article = Article(title, site, in_chinese=len(_HAN.findall(sample)) * 20 > len(sample))
        page = _read_markup(markup, article)
    except RecordError as error:
        yield reject(place, f"{error}; repair the page's markup", title)
        return
    yield normalised(replace(page, url=url, revision=revision), place)
    yield from (Note("unknown templates", name, counted=True) for name in article.unknown_templates)


def _read_markup(text: str, article: Article) -> Page:
    spans = list(top_level_templates(text))
    masked = _blank_out(text, spans)
    lead_end = heading.start() if (heading := _HEADING.search(masked)) else len(text)
    box_spans = [(s, e) for s, e in spans if s < lead_end and _is_box(text[s:e], masked[s - 1 : s])]
    boxes = [text[s:e] for s, e in box_spans]
    # Below the lead, a box is about the subject only if nothing above is.
    boxes = boxes or [text[s:e] for s, e in spans if is_named_box(_name_of(text[s:e]))][:1]
    infobox = WikiInfobox(article)
    for box in boxes:
        for template in parse(box).filter_templates(recursive=False):
            infobox.add_box(template)
    return Page(
        title=article.title,
        abstract=_first_paragraph(_blank_out(text, box_spans), masked[:lead_end], article),
        infobox=infobox.values,
        links=infobox.links,
        tags=[tidy(name.replace("_", " ")) for name in article.site.categories(text)],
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


def _is_box(template: str, before: str) -> bool:
    """Many wikis name a box for its subject; what marks it is named rows, outside a sentence."""
    name = _name_of(template)
    if is_named_box(name):
        return True
    rows = _NAMED_ROW if before in ("", "\n", "\0") else _ROW_ON_ITS_LINE
    return may_be_box(name) and len(rows.findall(template)) >= _ROWS_OF_A_BOX


def _first_paragraph(text: str, masked_lead: str, article: Article) -> str:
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
            markup = parse("".join(lines).replace("\0", ""))
            paragraph = tidy(Renderer(article, in_prose=True).text(markup))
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

"""Rendered MediaWiki pages (Wikipedia, Fandom), whole or only their infobox."""

import re
from urllib.parse import unquote

from kg.ingest.page import Page, Skip
from kg.ingest.readers.cell_text import drop_empty_brackets, tidy
from kg.ingest.readers.html_tree import HtmlPage
from kg.ingest.readers.markup import Element, Infobox, TextReader, classed, outermost
from kg.ingest.readers.wiki import parsoid
from kg.ingest.readers.wiki.names import article_title
from kg.ingest.readers.wiki.render import Article, Renderer, parse
from kg.ingest.readers.wiki.repair import balance
from kg.ingest.record import RecordError, as_revision

_READER = TextReader(
    re.compile(
        r"(?:^|\s)(?:reference|references|noprint|mw-ref|mw-editsection|sortkey|geo-nondefault"
        r"|geo-multi-punct|navbar|NavToggle|mw-collapsible-toggle|mw-cite-backlink|error|locmap"
        r"|thumbcaption|Inline-Template|mw-valign-text-top|plainlinks-print)(?:\s|$)"
    )
)
_BOX = r"infobox(?:_v\d)?|infobox-table|portable-infobox|sinottico|taxobox"
_NOT_THE_SUBJECT = re.compile("sisterproject|navbox|sidebar")
_ARTICLE_LINK = re.compile(r"(?:^\./|/wiki/|/zh(?:-[a-z]+)?/(?!wiki/)|\.php\?title=)([^?#&]+)")
_SITE_LINK = re.compile(r"[./]|https?://[^/]*\b(?:wikipedia\.org|fandom\.com|wikia\.com)/")
_NAMESPACE = re.compile(r'\bns-(-?\d+)\b|"wgNamespaceNumber":\s*(-?\d+)')
_ARCHIVE_NOTE = re.compile(
    "（页面存档备份，存于互联网档案馆）|（頁面存檔備份，存於網際網路檔案館）"
)
_WIKITEXT = re.compile(r"\{\{|\}\}|\[\[|\]\]")
# What a collapsed list shows until it is clicked: a value, or only a prompt.
_FOLD_HEADINGS = (
    ".//*[contains(@class, 'collapsible-content') or contains(@class, 'NavContent')]"
    "/preceding-sibling::*[1]"
)
_FOLD_PROMPT = re.compile(r"(?:see |full |show )?list|show|列表|清[单單]|名[单單]", re.IGNORECASE)
_REVISION = re.compile(r'(?:"wgRevisionId":\s*|/revision/)(\d+)')
_BULLETS = ("•", "-", "–", "·")


def read_wiki_page(page: HtmlPage, fallback_title: str, place: str) -> Page | Skip | None:
    """The article on `page`, or None if it has neither MediaWiki's frame nor an infobox."""
    root = page.root
    boxes = [
        box
        for box in outermost(classed(root, _BOX))
        if not _NOT_THE_SUBJECT.search(f"{box.get('class')} {box.get('id')}")
    ]
    bodies = root.xpath("//*[@id='mw-content-text']") or classed(root, "mw-parser-output")
    if not boxes and not bodies:
        return None
    if reason := _why_no_article(root):
        return Skip(place=place, reason=reason)
    boxes = _about_the_subject(root, boxes)
    # The copy of the coordinates that is shown beside the title.
    for coordinates in root.xpath("//*[@id='coordinates']"):
        coordinates.clear(keep_tail=True)
    for heading in (node for box in boxes for node in box.xpath(_FOLD_HEADINGS)):
        if _FOLD_PROMPT.fullmatch(_READER.text(heading)):
            heading.clear(keep_tail=True)
    parsoid.fill_variants(root)
    url = parsoid.address(root) or page.url
    title = parsoid.title(root) or _title(page, boxes) or fallback_title
    infobox = Infobox(_READER, lambda href: _target(href, url))
    for box in boxes:
        _add_portable_rows(box, infobox)
        _add_table_rows(box, infobox)
    for name, values in infobox.values.items():
        infobox.values[name] = [_unmarked(_ARCHIVE_NOTE.sub("", value)) for value in values]
    categories = root.xpath(
        "//*[@id='mw-normal-catlinks']//li//a | //*[@id='articleCategories']//li[@data-name]//a"
        " | //*[contains(@class, 'page-header__categories')]//a[contains(@href, ':')]"
    )
    revision = _REVISION.search(" ".join(root.xpath("/html/@about | //head/script/text()")))
    return Page(
        title=title,
        url=url.partition("#")[0],
        abstract=_lead(bodies[0], boxes) if bodies else "",
        infobox=infobox.values,
        links=infobox.links,
        tags=[_READER.text(link) for link in categories] + parsoid.categories(root),
        template=parsoid.template(boxes[0]) if boxes else "",
        revision=as_revision(revision and revision[1]),
    )


def _unmarked(value: str) -> str:
    """An editor's slip can leave wikitext on the rendered page."""
    if not _WIKITEXT.search(value):
        return value
    try:
        return tidy(Renderer(Article()).text(parse(balance(value))))
    except RecordError:
        return value


def _why_no_article(root: Element) -> str:
    hints = " ".join(root.xpath("//body/@class | //head/script/text()"))
    if (namespace := _NAMESPACE.search(hints)) and (namespace[1] or namespace[2]) != "0":
        return "not an article"
    if root.xpath("//meta[@property='mw:pageNamespace'][@content!='0']"):
        return "not an article"
    if root.xpath(
        "//*[@id='disambigbox' or @id='disambig'] | //meta[@property='mw:PageProp/disambiguation']"
    ):
        return "disambiguation page"
    return "page does not exist" if classed(root, "noarticletext") else ""


def _about_the_subject(root: Element, boxes: list[Element]) -> list[Element]:
    """The boxes above the first section. A later one is about a part, such as a soundtrack."""
    box_set, leading = set(boxes), []
    inside = {heading for box in boxes for heading in box.iter("h2")}
    for node in root.iter():
        if node in box_set:
            leading.append(node)
        elif leading and node.tag == "h2" and node not in inside:
            break
    return leading


def _title(page: HtmlPage, boxes: list[Element]) -> str:
    headings = page.root.xpath("//*[@id='firstHeading']") + classed(page.root, "page-header__title")
    if heading := _READER.first_text(headings):
        return heading
    if page.title:
        return re.sub(r" [-–—] [^-–—]*$", "", page.title.partition(" | ")[0])
    for box in boxes[:1]:
        tops = box.xpath("(./caption | ./tr[1] | ./tbody/tr[1])[count(th | td) < 2]")
        tops += classed(box, "infobox-above|pi-title")
        # "fn" marks the name itself among honorifics and translations.
        for node in (node for top in tops for node in [*classed(top, "fn"), top]):
            if lines := _READER.lines(node):
                return lines[0]
    return ""


def _add_table_rows(box: Element, infobox: Infobox) -> None:
    section = ""
    consumed: set[Element] = set()
    for row in box.iter("tr"):
        cells = [cell for cell in row if cell.tag in ("th", "td")]
        if row in consumed or not cells or "pi-" in (cells[0].get("class") or ""):
            continue
        if len(cells) == 1:
            if cells[0].tag == "th" and cells[0].find(".//tr") is None:
                section = _READER.text(cells[0])
            continue
        if cells[0].find(".//tr") is not None and cells[0].tag == "td":
            continue  # a layout row, whose inner rows come next
        consumed.update(row.iter("tr"))
        raw_name = "".join(cells[0].itertext()).strip()
        name = _READER.text(cells[0])
        # "• Total" means nothing without the heading above it.
        if raw_name.startswith(_BULLETS):
            name = f"{section} {name.lstrip('-– ')}"
        elif row.get("class") == "mergedtoprow":
            section = name
        for cell in cells[1:]:
            infobox.add(name, cell)


def _add_portable_rows(box: Element, infobox: Infobox) -> None:
    """Fandom's boxes pair a label and a value by nesting, or in a group by `data-source`."""
    labels = {
        label.get("data-source") or label.getparent(): _READER.text(label)
        for label in classed(box, "pi-data-label|pi-smart-data-label")
    }
    for value in outermost(classed(box, "pi-data-value|pi-smart-data-value")):
        holder = value.getparent()
        source = value.get("data-source") or holder.get("data-source") or ""
        # A horizontal group is a table, whose labels stand above their values.
        column = f"ancestor::table[1]//th[{holder.index(value) + 1}]"
        above = _READER.first_text(value.xpath(column)) if value.tag == "td" else ""
        infobox.add(above or labels.get(holder) or labels.get(source) or source, value)


def _lead(body: Element, boxes: list[Element]) -> str:
    """The first paragraph of running text."""
    asides = outermost(list(body.iter("table", "aside", "blockquote", "figure")))
    aside_nodes = {node for aside in [*asides, *boxes] for node in aside.iter("p", "h2")}
    for node in body.iter("p", "h2"):
        if node in aside_nodes:
            continue
        if node.tag == "h2":
            break
        if text := _READER.text(node):
            return drop_empty_brackets(text)
    return ""


def _target(href: str, page_url: str) -> str:
    own_site = "/".join(page_url.split("/")[:3])
    is_internal = _SITE_LINK.match(href) or (own_site and href.startswith(f"{own_site}/"))
    link = _ARTICLE_LINK.search(href) if is_internal else None
    return article_title(unquote(link[1])) if link else ""

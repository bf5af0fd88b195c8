"""One wikitext article: its infobox, first paragraph and categories, or where it redirects."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import mwparserfromhell
from mwparserfromhell.nodes import Template, Wikilink

from ingest.limits import MAX_PAGE_BYTES, MAX_PARSED_CHARS
from ingest.normalise import normalised, reject, split_title
from ingest.page import Outcome, Page, Redirect, Skip
from ingest.readers.cell_text import drop_empty_brackets, tidy, tidy_lines
from ingest.readers.document import Document
from ingest.readers.wiki_names import CATEGORY, MEDIA, article_title
from ingest.readers.wiki_repair import BREAK, balance, simplify, top_level_templates
from ingest.readers.wiki_templates import Call, show_template
from ingest.record import RecordError

_REDIRECT = re.compile(
    r"\s*+#\s?(?:redirect|重定向|重新導向|rinvia|weiterleitung|redirection|redirección|転送"
    r"|перенаправление)\s*+:?\s*+\[\[([^\[\]|]++)",
    re.IGNORECASE,
)
_DISAMBIGUATION = re.compile(
    r"\{\{\s*+(?:disambig(?:ua|uation)?|dab|hndis|geodis|消歧[义義]"
    r"|begriffsklärung|homonymie)\s*+[|}]",
    re.IGNORECASE,
)
_CATEGORY_LINK = re.compile(rf"\[\[ ?(?:{CATEGORY}) ?:([^\[\]|{{}}]++)[|\]]", re.IGNORECASE)
_UNSHOWN_LINK = re.compile(rf"(?:{CATEGORY}|{MEDIA}|(?-i:[a-z]{{2,3}}(?:-[a-z]+)*)) ?:", re.I)
_MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gav]|webm|mp3|pdf)\b", re.I)
_BOX_NAME = re.compile(
    r"infobo[xk]|(?:taxo|tasso|species|chem|drug|geo|star)box"
    r"|信息框|資訊框|资讯框|基礎情報|^ficha de",
    re.IGNORECASE,
)
_NOT_A_BOX = re.compile(
    r"^(?:cit[ae]|#|use |pp-)|citation|quot|navbox|sidebar|image|map\b|listen|noteta|issues|campa[gi]"
    r"|gallery|montage|chart|timeline|list\b|hatnote|[amt]mbox|authority|persondata|succession|ref",
    re.IGNORECASE,
)
_LAYOUT_PARAMETER = re.compile(
    r"(?:^|[ _-])(?:image|img|logo|photo|picture|caption|alt|pushpin|map|signature|immagine|bild"
    r"|didascalia|upright|embed|child|bgcolou?r|footnotes?|refs?)(?:$|[ _\d-])"
    r"|(?:image|map|logo|flag|seal)(?:size|width|caption)|^(?:body|label|data|title|header|above)style"
    r"|图片|圖片|图像|圖像",
    re.IGNORECASE,
)
_PIXELS = re.compile(r"\d*x?\d+ ?px")
_HEADING = re.compile(r"^==.*==\s*?$", re.MULTILINE)
_LIST_MARK = re.compile(r"^[ \t]*+(?:[*:;]++|#(?![0-9A-Fa-f]{6}|\d)[#*]*+)", re.MULTILINE)
_TABLE_LINE = re.compile(r"^[ \t]*+(?:\{\||\|[-}]).*", re.MULTILINE)
_NOT_PROSE = ("|", "!", "*", "#", ":", ";", "=", "----")
_ROWS_OF_A_BOX = 4


def read_wikitext(document: Document) -> Iterator[Outcome]:
    """A file with one article, which is titled by the file's name."""
    text = document.text(MAX_PAGE_BYTES)
    yield read_article(_respelled(document.stem.replace("_", " "), text), text, document.place)


def _respelled(stem: str, text: str) -> str:
    """File names often have hyphens for spaces. The article's bold name tells if this one does."""
    name, label = split_title(stem)
    spaced = name.replace("-", " ").strip()
    if spaced != name and spaced in text and name.strip("-") not in text:
        return f"{spaced} ({label.replace('-', ' ')})" if label else spaced
    return stem


def read_article(title: str, text: str, place: str, url: str = "") -> Outcome:
    if redirect := _REDIRECT.match(text):
        if target := article_title(html.unescape(redirect[1])):
            return normalised(Redirect(title=title, target=target), place)
        return Skip(place=place, reason="redirect to a page that is not an article")
    if not text.strip():
        return Skip(place=place, reason="empty page")
    try:
        text = balance(simplify(text))
        if _DISAMBIGUATION.search(text):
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
    boxes = boxes or [text[s:e] for s, e in spans if _is_named_box(_name_of(text[s:e]))][:1]
    infobox = _Infobox()
    for box in boxes:
        for template in _parse(box).filter_templates(recursive=False):
            infobox.add_box(template)
    return Page(
        title="",
        abstract=_first_paragraph(text, masked[:lead_end]),
        infobox=infobox.values,
        links=infobox.links,
        tags=[tidy(name.replace("_", " ")) for name in _CATEGORY_LINK.findall(text)],
    )


def _parse(text: str) -> Any:
    if len(text) > MAX_PARSED_CHARS:
        raise RecordError(f"has an infobox or paragraph of over {MAX_PARSED_CHARS:,} characters")
    # Unclosed italics would otherwise swallow the template that they are in.
    return mwparserfromhell.parse(_TABLE_LINE.sub("", text), skip_style_tags=True)


def _blank_out(text: str, spans: list[tuple[int, int]]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += text[position:start], "\0" * (end - start)
        position = end
    return "".join([*pieces, text[position:]])


def _name_of(template: str) -> str:
    return template[2:200].partition("|")[0].strip()


def _is_named_box(name: str) -> bool:
    return bool(_BOX_NAME.search(name))


def _is_box(template: str) -> bool:
    """Many wikis name a box for its subject; what marks it is one named parameter a line."""
    name = _name_of(template)
    rows = re.findall(r"(?:\n[ \t]*+\||\|[ \t]*+\n)[^=|{}\n]++=", template)
    return _is_named_box(name) or (len(rows) >= _ROWS_OF_A_BOX and not _NOT_A_BOX.search(name))


def _first_paragraph(text: str, masked_lead: str) -> str:
    lines: list[str] = []
    table_depth = 0
    for line in re.finditer(r".*\n?", masked_lead):
        shown = line[0].replace("\0", "").strip()
        table_depth += shown.lstrip(":").startswith("{|")
        is_prose = shown and not table_depth and not shown.startswith(_NOT_PROSE)
        table_depth -= bool(table_depth) and shown.startswith("|}")
        if is_prose:
            lines.append(text[line.start() : line.end()])
        elif lines:
            paragraph = tidy(_Renderer(guess=False).text(_parse("".join(lines))))
            if any(character.isalnum() for character in paragraph):
                return drop_empty_brackets(paragraph)
            lines = []
    return ""


@dataclass
class _Renderer:
    """Shows wikitext as plain text, and notes the links and boxes met on the way."""

    guess: bool
    links: dict[str, str] = field(default_factory=dict)
    boxes: list[Any] = field(default_factory=list)

    def text(self, code: Any) -> str:
        return html.unescape(self._nodes(code)).replace(BREAK, "\n")

    def _nodes(self, code: Any) -> str:
        parts = []
        for node in code.nodes:
            if isinstance(node, Template):
                parts.append(self._template(node))
            elif isinstance(node, Wikilink):
                parts.append(self._link(node))
            else:
                parts.append(self._plain(node))
        return re.sub("'{2,}", "", "".join(parts))

    def _plain(self, node: Any) -> str:
        if isinstance(node, mwparserfromhell.nodes.ExternalLink):
            return (
                f"{self._nodes(node.url)} {self._nodes(node.title) if node.title else ''}".strip()
            )
        if isinstance(node, mwparserfromhell.nodes.Argument):
            return ""
        # What the parser could not take for a template or link is still not text.
        return re.sub(r"\{\{|\}\}|\[\[|\]\]", "", str(node))

    def _link(self, link: Any) -> str:
        name = self._nodes(link.title).strip()
        if _UNSHOWN_LINK.match(name) or _MEDIA_FILE.search(name):
            return ""
        shown = self._nodes(link.text).strip() if link.text else name.lstrip(":")
        if target := article_title(html.unescape(name)):
            self.links.setdefault(tidy(html.unescape(shown)), target)
        return shown

    def _template(self, template: Any) -> str:
        name, colon, first = self._nodes(template.name).strip().partition(":")
        if _is_named_box(name) and any(parameter.showkey for parameter in template.params):
            self.boxes.append(template)
            return ""
        args, named = [first] if colon else [], {}
        for parameter in template.params:
            key, value = str(parameter.name).strip(), self._nodes(parameter.value).strip()
            if key.isdecimal():
                args.append(value)
            else:
                named[key] = value
        return show_template(Call(name.replace("_", " "), args, named), guess=self.guess)


@dataclass
class _Infobox:
    values: dict[str, list[str]] = field(default_factory=dict)
    links: dict[str, dict[str, str]] = field(default_factory=dict)

    def add_box(self, template: Any) -> None:
        rows = {str(row.name).strip(): row.value for row in template.params if row.showkey}
        for key, code in rows.items():
            name = key
            # The generic box pairs label1 with data1.
            if key.startswith("data") and f"label{key[4:]}" in rows:
                name = _Renderer(guess=True).text(rows[f"label{key[4:]}"])
            elif key.startswith("label") and f"data{key[5:]}" in rows:
                continue
            renderer = _Renderer(guess=True)
            shown = drop_empty_brackets(_LIST_MARK.sub("", renderer.text(code)))
            if not _LAYOUT_PARAMETER.search(key):
                lines = [line for line in tidy_lines(shown) if _is_fact(line)]
                self.values.setdefault(name, []).extend(lines)
                self.links.setdefault(name, {}).update(renderer.links)
            for embedded in renderer.boxes:
                self.add_box(embedded)


def _is_fact(line: str) -> bool:
    is_file = _MEDIA_FILE.search(line) and "//" not in line
    return not (is_file or _PIXELS.fullmatch(line)) and bool(line.strip("|-–—()/ "))

"""Show parsed wikitext as plain text, and read the rows of its infoboxes."""

import html
import re
from dataclasses import dataclass, field
from typing import Any

import mwparserfromhell
from mwparserfromhell.nodes import Argument, ExternalLink, Template, Wikilink

from kg.ingest.limits import MAX_PARSED_CHARS
from kg.ingest.readers.cell_text import drop_empty_brackets, tidy, tidy_lines
from kg.ingest.readers.wiki.names import CATEGORY, MEDIA, article_title
from kg.ingest.readers.wiki.repair import BREAK
from kg.ingest.readers.wiki.templates import Call, show_template
from kg.ingest.record import RecordError

_UNSHOWN_LINK = re.compile(rf"(?:{CATEGORY}|{MEDIA}|(?-i:[a-z]{{2,3}}(?:-[a-z]+)*)) ?:", re.I)
_MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gav]|webm|mp3|pdf)\b", re.I)
_BOX_NAME = re.compile(
    r"infobo[xk]|(?:taxo|tasso|species|chem|drug|geo|star)box"
    r"|信息框|資訊框|资讯框|基礎情報|^ficha de",
    re.IGNORECASE,
)
_LAYOUT_PARAMETER = re.compile(
    r"(?:^|[ _-])(?:image|img|logo|photo|picture|caption|alt|pushpin|map|signature|immagine|bild"
    r"|didascalia|upright|embed|bgcolou?r|footnotes?|refs?|pixels)(?:$|[ _\d-])"
    r"|(?:image|map|logo|flag|seal|shield|coa)[ _]?(?:size|width|caption)|^child$"
    r"|^(?:body|label|data|title|header|above)style"
    r"|图片|圖片|图像|圖像",
    re.IGNORECASE,
)
# Of four apostrophes, the first is text and three are bold.
_EMPHASIS = re.compile("(')'{3}(?!')|'{2,}")
_PIXELS = re.compile(r"\d*x?\d+ ?px")
_LIST_MARK = re.compile(r"^[ \t]*+(?:[*:;]++|#(?![0-9A-Fa-f]{6}|\d)[#*]*+)", re.MULTILINE)
_TABLE_LINE = re.compile(r"^[ \t]*+(?:\{\||\|-|\|\}(?!\})).*", re.MULTILINE)


def parse(text: str) -> Any:
    if len(text) > MAX_PARSED_CHARS:
        raise RecordError(f"has an infobox or paragraph of over {MAX_PARSED_CHARS:,} characters")
    # Unclosed italics would otherwise swallow the template that they are in.
    return mwparserfromhell.parse(_TABLE_LINE.sub("", text), skip_style_tags=True)


def is_named_box(name: str) -> bool:
    return bool(_BOX_NAME.search(name))


@dataclass
class Renderer:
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
        return "".join(parts)

    def _plain(self, node: Any) -> str:
        if isinstance(node, ExternalLink):
            return (
                f"{self._nodes(node.url)} {self._nodes(node.title) if node.title else ''}".strip()
            )
        if isinstance(node, Argument):
            return ""
        # What the parser could not take for a template or link is still not text.
        return _EMPHASIS.sub(r"\1", re.sub(r"\{\{|\}\}|\[\[|\]\]", "", str(node)))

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
        if is_named_box(name) and any(parameter.showkey for parameter in template.params):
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
class WikiInfobox:
    values: dict[str, list[str]] = field(default_factory=dict)
    links: dict[str, dict[str, str]] = field(default_factory=dict)

    def add_box(self, template: Any) -> None:
        rows = {str(row.name).strip(): row.value for row in template.params if row.showkey}
        for key, code in rows.items():
            name = key
            # The generic box pairs label1 with data1.
            if key.startswith("data") and f"label{key[4:]}" in rows:
                name = Renderer(guess=True).text(rows[f"label{key[4:]}"])
            elif key.startswith("label") and f"data{key[5:]}" in rows:
                continue
            renderer = Renderer(guess=True)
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

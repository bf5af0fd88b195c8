"""Show parsed wikitext as plain text."""

import html
import re
from dataclasses import dataclass, field
from typing import Any

import mwparserfromhell
from mwparserfromhell.nodes import Argument, ExternalLink, Template, Wikilink

from kg.ingest.limits import MAX_PARSED_CHARS
from kg.ingest.readers.cell_text import tidy
from kg.ingest.readers.wiki.names import ANY_SITE, Site, template_name
from kg.ingest.readers.wiki.repair import BREAK
from kg.ingest.readers.wiki.template_functions import WORD_END, Call
from kg.ingest.readers.wiki.templates import GAP, is_named_box, show_known, show_unknown
from kg.ingest.record import RecordError

MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gav]|webm|mp3|pdf)\b", re.I)
# Of four apostrophes, the first is text and three are bold.
_EMPHASIS = re.compile("(')'{3}(?!')|'{2,}")
_NAMESPACE = re.compile(r"^(?:template|模板|subst|safesubst):", re.IGNORECASE)
_NO_WORD_NEEDED = re.compile(r"[A-Za-z.!?,;)]$|[。！？]\s*$")
_BRACKETED = re.compile(r"[(（][^()（）]*+[)）]")
_NOTE_WITH_GAP = re.compile(f"(?<=[(（;；，])[^()（）;；，{GAP}]*+{GAP}[^()（）;；，]*+[;；，]?")
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[a-z]{3}[.!?])(?= )")
_TABLE_LINE = re.compile(r"^[ \t]*+(?:\{\||\|-|\|\}(?!\})).*", re.MULTILINE)


def parse(text: str) -> Any:
    if len(text) > MAX_PARSED_CHARS:
        raise RecordError(f"has an infobox or paragraph of over {MAX_PARSED_CHARS:,} characters")
    # Unclosed italics would otherwise swallow the template that they are in.
    return mwparserfromhell.parse(_TABLE_LINE.sub("", text), skip_style_tags=True)


@dataclass(frozen=True)
class Article:
    """What a template may need to know of the page that calls it."""

    title: str = ""
    site: Site = ANY_SITE
    in_chinese: bool = False
    # Collects the names of the templates that have no rule.
    unknown_templates: list[str] = field(default_factory=list)


@dataclass
class Renderer:
    """Shows wikitext as plain text, and notes the links and boxes met on the way."""

    article: Article
    in_prose: bool = False
    links: dict[str, str] = field(default_factory=dict)
    boxes: list[Any] = field(default_factory=list)

    def text(self, code: Any) -> str:
        text = html.unescape(self._nodes(code, is_paragraph=self.in_prose)).replace(BREAK, "\n")
        if WORD_END in text:
            text = re.sub(rf"{WORD_END}(?=\w)", " ", text).replace(WORD_END, "")
        return _without_gaps(text, self.in_prose) if GAP in text else text

    def _nodes(self, code: Any, *, is_paragraph: bool = False) -> str:
        parts: list[str] = []
        # A template ahead of the bold name is a notice, as is one after a sentence or on a word.
        before_name = is_paragraph and "'''" in code
        before = ""
        for node in code.nodes:
            if isinstance(node, Template):
                is_notice = before_name or (is_paragraph and bool(_NO_WORD_NEEDED.search(before)))
                shown = self._template(node, is_notice=is_notice)
                shown = " " * (before[-1:].isdigit() and shown[:1].isdigit()) + shown
            else:
                shown = self._link(node) if isinstance(node, Wikilink) else self._plain(node)
                before_name &= not shown.strip() and "'''" not in node
            parts.append(shown)
            before = (before + shown)[-3:]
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
        if self.article.site.is_unshown(name) or MEDIA_FILE.search(name):
            return ""
        shown = self._nodes(link.text).strip() if link.text else name.lstrip(":")
        self._note_link(shown, name)
        return shown

    def _template(self, template: Any, *, is_notice: bool) -> str:
        full_name = self._nodes(template.name).strip()
        name, colon, first = _NAMESPACE.sub("", full_name).replace("_", " ").partition(":")
        if is_named_box(name) and any(parameter.showkey for parameter in template.params):
            self.boxes.append(template)
            return ""
        args, named = [first] if colon else [], {}
        known_before = len(self.article.unknown_templates)
        for parameter in template.params:
            key, value = str(parameter.name).strip(), self._nodes(parameter.value).strip()
            if parameter.showkey and key.isdecimal() and len(key) < 3 and int(key):
                args += [""] * (int(key) - len(args))
                args[int(key) - 1] = value
            elif key.isdecimal():
                args.append(value)
            else:
                named[key] = value
        call = Call(name, args, named, self.article.title, self.in_prose)
        shown = show_known(call, in_chinese=self.article.in_chinese)
        if shown is None:
            shown = "" if is_notice else show_unknown(call)
            self.article.unknown_templates.append(template_name(name)[:50])
        elif not shown:  # nothing inside a reference is missed
            del self.article.unknown_templates[known_before:]
        for text, link in call.links.items():
            self._note_link(text, link)
        return shown

    def _note_link(self, text: str, link: str) -> None:
        if target := self.article.site.article_title(html.unescape(link)):
            self.links.setdefault(tidy(html.unescape(text.replace(WORD_END, ""))), target)


def _without_gaps(text: str, in_prose: bool) -> str:
    """Leave out the smallest whole part around each gap: a note, a sentence or a line."""
    text = _BRACKETED.sub(lambda note: _NOTE_WITH_GAP.sub("", note[0]), text)
    if in_prose:
        return "".join(part for part in _SENTENCE_END.split(text) if GAP not in part)
    lines = (line.rstrip(f"{GAP} ") for line in text.split("\n"))
    return "\n".join(line for line in lines if GAP not in line)

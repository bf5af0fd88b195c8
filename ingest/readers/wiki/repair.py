"""Reduce wikitext to balanced templates and links, in linear time, before it is parsed.

On unclosed markup the parser backtracks, which is slow, and then takes a whole infobox for text.
"""

import re
from collections.abc import Iterator

from kg.ingest.limits import MAX_NESTING
from kg.ingest.readers.cell_text import superscript
from kg.ingest.readers.wiki.variants import resolve_variants
from kg.ingest.record import RecordError

# Stands for a line break until the parser is done, since real ones tell how a template is laid out.
BREAK = "\u2028"

_OPAQUE = re.compile(
    r"<!--|<(ref|references|gallery|math|chem|timeline|imagemap|score|hiero|graph|mapframe|maplink"
    r"|syntaxhighlight|source|style|script|includeonly|nowiki|rt|rp"
    r"|div(?=[^<>]{0,200}(?:thumbcaption|hatnote|dablink|rellink|noprint|display: ?none)))"
    r"(?=[\s/>])[^<>]*+>",
    re.IGNORECASE,
)
_LITERAL = {ord(mark): f"&#{ord(mark)};" for mark in "{}[]|<>'="}
_RAISED = re.compile(r"<sup>([^<>]{1,40})</sup>", re.IGNORECASE)
_LINE_TAG = re.compile(r"</?\s?(?:br|li|p|div|hr|tr|ul|ol|dd|dt)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][A-Za-z0-9]*+(?:[\s/][^<>]*+)?>")
_EXTERNAL_LINK = re.compile(r"(?<!\[)\[((?:(?:\w++:)?//|mailto:)[^\s\[\]]++)([^\[\]\n]*+)\]")
_UNCLOSED_LINK = re.compile(r"(?<!\[)\[(?=\w++:|//)")
_SMALL_NUMBER = re.compile(r"(?<=\d)<(?:small|span|sub)\b[^<>]*+>(?=\d)", re.IGNORECASE)
_MAGIC_WORD = re.compile("__[A-Z]+__")
_BRACKETS = re.compile(r"\{\{|\}\}|\[\[|\]\]")
_ROW = re.compile(r"\s*+\|[^=|{}\[\]]++=")
_CLOSER = {"{{": "}}", "[[": "]]"}


def simplify(text: str) -> str:
    """`text` without comments, references, HTML tags and external link syntax."""
    text = "".join(_outside_opaque(text))
    text = _RAISED.sub(lambda match: superscript(match[1]), text)
    text = _TAG.sub("", _LINE_TAG.sub(BREAK, _SMALL_NUMBER.sub(" ", text)))
    text = _EXTERNAL_LINK.sub(lambda match: match[2].strip() or match[1], text)
    text = _UNCLOSED_LINK.sub("&#91;", text)
    text = resolve_variants(text)
    return _MAGIC_WORD.sub("", text).replace("<", "&lt;")


def _outside_opaque(text: str) -> Iterator[str]:
    position = 0
    never_closed: set[str] = set()
    while opening := _OPAQUE.search(text, position):
        yield text[position : opening.start()]
        position = opening.end()
        if opening[0].endswith("/>"):
            continue
        tag = (opening[1] or "").lower()
        # The next opening tag also ends the search: a reference never holds another.
        pattern = re.compile(rf"</{tag}\s*>|(<{tag}[\s>])" if tag else "-->", re.IGNORECASE)
        closing = None if tag in never_closed else pattern.search(text, position)
        if closing and not closing.lastindex:
            if tag == "nowiki":
                yield text[position : closing.start()].translate(_LITERAL)
            position = closing.end()
            continue
        if not closing:
            never_closed.add(tag)
        limit = closing.start() if closing else len(text)
        line_end = text.find("\n", position, limit)
        position = limit if line_end < 0 else line_end
    yield text[position:]


def balance(text: str) -> str:
    """`text` with each unclosed template closed, and other unmatched brackets removed."""
    pieces: list[str] = []
    position = 0
    for start, bracket in _unmatched(text):
        if start >= position and bracket == "{{":
            closed, length = _close_by_rows(text, start)
            pieces += text[position:start], closed
            position = start + length
    text = "".join([*pieces, text[position:]])
    pieces, position = [], 0
    for start, _ in _unmatched(text):
        pieces.append(text[position:start])
        position = start + 2
    return "".join([*pieces, text[position:]])


def _unmatched(text: str) -> list[tuple[int, str]]:
    opened: list[tuple[int, str]] = []
    unmatched: list[tuple[int, str]] = []
    for match in _BRACKETS.finditer(text):
        bracket = match[0]
        if bracket in _CLOSER:
            opened.append((match.start(), bracket))
            if len(opened) > MAX_NESTING:
                raise RecordError(f"nests or leaves open over {MAX_NESTING} templates and links")
            continue
        # A link left open ends with the template that it is in.
        while bracket == "}}" and opened and opened[-1][1] == "[[":
            unmatched.append(opened.pop())
        if opened and _CLOSER[opened[-1][1]] == bracket:
            opened.pop()
        else:
            unmatched.append((match.start(), bracket))
    return sorted(unmatched + opened)


def _close_by_rows(text: str, start: int) -> tuple[str, int]:
    """Close the template at `start` by its layout. Returns it, and the length that it replaces."""
    rows: list[list[str]] = []
    length = 0
    for match in re.compile(r".*\n?").finditer(text, start):
        line = match[0]
        if rows and line.strip() == "}}" and not _opens("".join(rows[-1][:1]), alone=True):
            length += len(line)
            break
        if not rows or _ROW.match(line):
            rows.append([line])
        elif line.isspace() or line.lstrip().startswith(("|", "*", "}}")):
            rows[-1].append(line)
        else:
            break
        length += len(line)
    first, *others = ("".join(row).rstrip() for row in rows)
    closed = [row + "}}" * _opens(row) for row in [first[2:], *others]]
    return "{{" + "\n".join(closed) + "\n}}\n", length


def _opens(row: str, *, alone: bool = False) -> int:
    """How many templates `row` leaves open; with `alone`, only if their body starts below it."""
    if alone and not row.rstrip().endswith("|"):
        return 0
    return max(0, row.count("{{") - row.count("}}"))


def top_level_templates(text: str) -> Iterator[tuple[int, int]]:
    """The spans of the outermost templates in balanced `text`."""
    depth = start = 0
    for match in re.finditer(r"\{\{|\}\}", text):
        if match[0] == "{{":
            start = start if depth else match.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, match.end()

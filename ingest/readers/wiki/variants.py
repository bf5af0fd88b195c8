"""Chinese wikis spell a word once for each region: -{zh-hans:软件;zh-hant:軟體}-."""

import re

from kg.ingest.limits import MAX_NESTING

_PREFERRED = ("zh-cn", "zh-hans", "zh", "zh-sg", "zh-my")
_MARK = re.compile(r"-\{(?=\{\{[^{]|[^{])|\{\{|\}\}|\}-")
_VARIANT = re.compile(r"(?:^|;)\s*+(?:[^;=]{1,50}=>)?(zh(?:-[A-Za-z]{2,4})?)\s?:")
_FLAGS = re.compile(r"\s*([A-Z;-]{0,5}|zh[a-z;-]*)\s*\|")


def preferred(spellings: dict[str, str]) -> str:
    """The mainland spelling if there is one, or else the first."""
    return next((spellings[code] for code in _PREFERRED if code in spellings), None) or next(
        iter(spellings.values()), ""
    )


def resolve_variants(text: str) -> str:
    """`text` with one spelling in place of each -{ }-, which may hold links and templates."""
    if "-{" not in text:
        return text
    pieces: list[str] = []
    starts: list[int] = []
    position = 0
    for mark in _MARK.finditer(text):
        pieces.append(text[position : mark.start()])
        position = mark.end()
        if mark[0] == "-{":
            starts = [*starts[-MAX_NESTING:], len(pieces)]
        elif mark[0] == "}-" and starts:
            start = starts.pop()
            pieces[start:] = [_one_spelling("".join(pieces[start:]))]
        else:
            pieces.append(mark[0])
    return "".join([*pieces, text[position:]])


def _one_spelling(rule: str) -> str:
    if flags := _FLAGS.match(rule):
        if flags[1] in ("H", "T", "-"):  # a rule for the page, which shows nothing
            return ""
        rule = rule[flags.end() :]
    before, *parts = _VARIANT.split(rule)
    if before or not parts:
        return rule
    texts = (text.strip().removesuffix(";") for text in parts[1::2])
    return preferred(dict(zip(map(str.lower, parts[::2]), texts, strict=True)))

"""Turn the laid-out text of an infobox cell into values, whether it came from HTML or wikitext."""

import re

from kg.ingest.normalise.list_shapes import HAN
from kg.ingest.normalise.text import strip_citations

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\xad]")
_STRAY_SPACE = re.compile(f"(?<=[{HAN}]) (?=[，。、；）])|(?<=[，。、；（]) ")
_EMPTY_BRACKETS = re.compile(r" ?[(（][ ,;，；:：]*+(?:）|\)(?![(A-Za-z0-9]))")
_BRACKET_PADDING = re.compile(r"(?<=[(（])[ ,;，；]++|[ ,;，；]{1,6}(?=[)）])")
_BULLETED = re.compile(r" [•·] ")
_UPPER_ERROR = re.compile(r"\+[\d.]{1,12}$")  # 0.65+0.03, stacked over −0.02
_EXPONENT = re.compile(r"[-−+]?\d")
_RAISED = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")


def superscript(text: str) -> str:
    """Raised digits stay raised, as 10⁹ is not 109. A longer number, such as a year, is a note."""
    if (raised := text.strip())[:4].isdecimal() and len(raised) > 3:
        return f" ({raised})"
    return raised.translate(_RAISED) if _EXPONENT.match(raised) else text


def tidy(line: str) -> str:
    """One line with its white space folded and without citation marks."""
    line = strip_citations(" ".join(_INVISIBLE.sub("", line).split()))
    return _STRAY_SPACE.sub("", line)


def drop_empty_brackets(text: str) -> str:
    """Remove the brackets that are left when a pronunciation or an icon is taken out."""
    return _BRACKET_PADDING.sub("", _EMPTY_BRACKETS.sub("", text))


def tidy_lines(text: str) -> list[str]:
    """The lines of `text`, with those that only continue the line above joined to it."""
    groups: list[list[str]] = []
    for raw_line in text.split("\n"):
        for line in filter(None, _BULLETED.split(tidy(raw_line))):
            if groups and _continues(groups[-1][-1], line):
                groups[-1].append(line)
            else:
                groups.append([line])
    lines = (tidy(" ".join(group)).lstrip("•·,，、 ").rstrip("•·,，、;； ") for group in groups)
    return [line for line in lines if line]


def _continues(above: str, line: str) -> bool:
    is_note = line.startswith(("(", "（")) and line.rstrip(",，、;；").endswith((")", "）"))
    is_open = above.count("(") + above.count("（") > above.count(")") + above.count("）")
    is_lower_error = line.startswith("−") and bool(_UPPER_ERROR.search(above))
    return is_note or is_open or is_lower_error or above.endswith((":", "："))

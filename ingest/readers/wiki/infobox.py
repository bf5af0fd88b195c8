"""Read the rows of a wikitext infobox."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from kg.ingest.readers.cell_text import drop_empty_brackets, tidy_lines
from kg.ingest.readers.wiki.render import MEDIA_FILE, Article, Renderer

_LAYOUT_PARAMETER = re.compile(
    r"(?:^|[ _-])(?:image|img|logo|photo|picture|caption|alt|pushpin|map|signature|immagine|bild"
    r"|didascalia|upright|embed|bgcolou?r|footnotes?|refs?|pixels)(?:$|[ _\d-])"
    r"|(?:image|map|logo|flag|seal|shield|coa)[ _]?(?:size|width|caption)|^child$"
    r"|^(?:body|label|data|title|header|above)style"
    r"|图片|圖片|图像|圖像",
    re.IGNORECASE,
)
_PIXELS = re.compile(r"\d*x?\d+ ?px")
_LIST_MARK = re.compile(r"^[ \t]*+(?:[*:;]++|#(?![0-9A-Fa-f]{6}|\d)[#*]*+)", re.MULTILINE)


@dataclass
class WikiInfobox:
    article: Article
    values: dict[str, list[str]] = field(default_factory=dict)
    links: dict[str, dict[str, str]] = field(default_factory=dict)

    def add_box(self, template: Any) -> None:
        rows = {str(row.name).strip(): row.value for row in template.params if row.showkey}
        for key, code in rows.items():
            name = key
            # The generic box pairs label1 with data1.
            if key.startswith("data") and f"label{key[4:]}" in rows:
                name = Renderer(self.article).text(rows[f"label{key[4:]}"])
            elif key.startswith("label") and f"data{key[5:]}" in rows:
                continue
            is_layout = _LAYOUT_PARAMETER.search(key)
            # An unknown template in a picture's row is not worth a mention.
            renderer = Renderer(
                replace(self.article, unknown_templates=[]) if is_layout else self.article
            )
            shown = drop_empty_brackets(_LIST_MARK.sub("", renderer.text(code)))
            if not is_layout:
                lines = [line for line in tidy_lines(shown) if _is_fact(line)]
                self.values.setdefault(name, []).extend(lines)
                self.links.setdefault(name, {}).update(renderer.links)
            for embedded in renderer.boxes:
                self.add_box(embedded)


def _is_fact(line: str) -> bool:
    is_file = MEDIA_FILE.search(line) and "//" not in line
    return not (is_file or _PIXELS.fullmatch(line)) and bool(line.strip("|-–—()/ "))

"""The guide's page, and Browser's jar with that and the style inside."""

import html
import shutil
import zipfile
from pathlib import Path

from kg.browser.style import style_script
from kg.core import ids
from kg.core.files import replacing
from kg.cypher.library import query_text, without_comments

GUIDE = "kg-guide.html"
_FRONT_PAGE = "browser/index.html"
# A query's first comment is its slide's text.
SLIDES = {
    "evidence": "An entity's types, with their evidence",
    "members": "A type's members",
    "hierarchy": "The hierarchy",
    "born_after": "People born after 1970",
    "directors_films": "A director's films and their actors",
    "tallest": "The tallest athletes of a type",
    "disagreements": "What two sources disagree on",
    "scheme_1": "Scheme-1 paths",
    "scheme_2": "Scheme-2 paths",
    "least_certain": "The least certain predictions",
    "from_text": "Relations from text",
}


def guide_page() -> str:
    slides = "".join(_slide(title, query_text(f"guide/{name}")) for name, title in SLIDES.items())
    deck = f'<carousel class="deck container-fluid">{slides}</carousel>'
    return f'<article class="guide">{deck}</article>'


def _slide(title: str, query: str) -> str:
    about = " ".join(line[2:].strip() for line in query.splitlines() if line.startswith("//"))
    return (
        f'<slide class="row-fluid"><div class="col-sm-3"><h3>{html.escape(title)}</h3>'
        f"<p>{html.escape(about)}</p><p>Click the query, then run it.</p></div>"
        '<div class="col-sm-9"><pre class="pre-scrollable code runnable">'
        f"{html.escape(without_comments(query))}</pre></div></slide>\n"
    )


def with_guide(jar: Path) -> Path:
    """Neo4j serves only what is in this one jar, and Browser plays guides only from a URL."""
    page, script = guide_page(), style_script()
    copy = jar.parent / "guided" / f"{jar.stem}-{ids.digest(page, script, size=4)}.jar"
    if not copy.is_file():
        with replacing(copy) as partial:
            shutil.copyfile(jar, partial)
            with zipfile.ZipFile(partial, "a") as archive:
                archive.writestr(f"browser/{GUIDE}", page)
                front = archive.read(_FRONT_PAGE).decode()
                # Unlisting the old page spares compressing the whole jar again.
                archive.filelist.remove(archive.NameToInfo.pop(_FRONT_PAGE))
                archive.writestr(_FRONT_PAGE, front.replace("</head>", f"{script}</head>", 1))
    return copy

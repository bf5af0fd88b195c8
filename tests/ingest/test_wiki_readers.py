import bz2
from xml.sax.saxutils import escape

import pytest

from kg.core.errors import KgError
from kg.ingest.page import Page, Redirect
from tests.ingest.reading import json_lines, read, read_one, rejects, skips, titles

ARTICLE = """{{Short description|Novel}}
{{Infobox book <!-- see the talk page -->
| image  = Dune.jpg
| author = [[Frank Herbert|Herbert]]<ref>{{cite web|title=A|url=B}}</ref>
| pages  = 412
| series =
}}
[[File:Cover.jpg|thumb|The [[first edition]]]]
'''''Dune''''' is a 1965 [[novel]].<ref name="a"/>

== Plot ==
[[Category:1965 novels|Dune]]
"""
FIELDS = {
    "abstract": "Dune is a 1965 novel.",
    "infobox": {"author": ["Herbert"], "pages": ["412"]},
    "links": {"author": {"Herbert": "Frank Herbert"}},
    "tags": ["1965 novels"],
    "template": "Infobox book",
}


def dump(*pages):
    site = "<siteinfo><base>https://example.org/wiki/Main_Page</base></siteinfo>"
    return f"<mediawiki>\n{site}\n{''.join(pages)}</mediawiki>"


def dump_page(title, *revisions, namespace=0):
    texts = "".join(f"<revision><text>{escape(text)}</text></revision>" for text in revisions)
    return f"<page><title>{title}</title><ns>{namespace}</ns>{texts}</page>\n"


def infobox_of(text):
    return read_one("X.wiki", text).infobox


def test_a_wikitext_file_is_titled_by_its_name():
    assert read_one("Dune_(novel).txt", ARTICLE) == Page(title="Dune (novel)", **FIELDS)


def test_a_dump_gives_latest_revisions_and_redirects():
    content = dump(
        dump_page("Dune (novel)", "An old stub.", ARTICLE),
        dump_page("Dune book", "#REDIRECT [[dune_(novel)#Plot]]"),
        dump_page("Talk:Dune", "Is it long?", namespace=1),
        dump_page("Dune", "{{disambiguation}}"),
        dump_page("Sand (disambiguation)", "* [[Sand]]"),
    )
    outcomes = read("dump.xml.bz2", bz2.compress(content.encode()))
    assert outcomes[:2] == [
        Page(title="Dune (novel)", url="https://example.org/wiki/Dune_(novel)", **FIELDS),
        Redirect(title="Dune book", target="Dune (novel)"),
    ]
    assert skips(outcomes) == ["not an article", "disambiguation page", "disambiguation page"]


def test_a_cut_off_dump_keeps_the_pages_before_the_cut():
    outcomes = read("dump.xml", dump(dump_page("A", "Text."), dump_page("B", "Text."))[:-40])
    assert titles(outcomes) == ["A"]
    ((place, reason),) = rejects(outcomes)
    assert place == "dump.xml:4"
    assert "cut-off XML" in reason


def test_a_dump_that_declares_entities_is_refused():
    with pytest.raises(KgError, match="declares XML entities"):
        read("dump.xml", '<!DOCTYPE m [<!ENTITY a "b">]>' + dump(dump_page("A", "Text.")))


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("{{plainlist|\n* [[Ann Lee]]\n* Bo Li\n}}", ["Ann Lee", "Bo Li"]),
        ("{{ubl|Ann|{{nowrap|Bo}}}}", ["Ann", "Bo"]),
        ("Ann<br />Bo", ["Ann", "Bo"]),
        ("{{birth date and age|df=y|1920|10|8}}", ["1920-10-08"]),
        ("{{film date|1984|12|3|Washington}}", ["1984-12-03 (Washington)"]),
        ("{{convert|12|km2|sqmi}}", ["12 km²"]),
        ("{{convert|5|ft|6|in|m}}", ["5 ft 6 in"]),
        ("{{height|meter=1.77|precision=0}}", ["1.77 meter"]),
        ("{{lang|fr|Les Misérables}}", ["Les Misérables"]),
        ("{{flagicon|FRA}} France{{citation needed|date=May}}", ["France"]),
        ("-{zh-hans:软件;zh-hant:軟體}-", ["软件"]),
        ("[https://example.org Home]", ["Home"]),
        ("AT&amp;T <nowiki>a|b</nowiki>", ["AT&T a|b"]),
    ],
)
def test_templates_and_markup_become_text(markup, expected):
    assert infobox_of(f"{{{{Infobox thing\n| row = {markup}\n}}}}") == {"row": expected}


@pytest.mark.parametrize(
    "text",
    [
        "{{Infobox x\n| one = A\n| module = {{Infobox y | embed = yes\n| two = B}}\n}}",
        "{{Infobox\n| label1 = one\n| data1 = A\n| label2 = two\n| data2 = B\n}}",
        "{{Libro\n| one = A\n| two = B\n| three =\n| four =\n}}",
        "{{Infobox x\n| one = ''A\n| two = B\n}}",
        "{{Infobox x\n| one = [[A\n| two = B\n}}",
        "{{Infobox x\n| one = {{nowrap|A\n| two = B\n}}",
        "{{Infobox x\n| one = A<ref>unclosed\n| two = B\n}}",
        "{{Infobox x\n| one = A\n| two = B\n\nThe article starts.",
        "{{Infobox x\n| one = A\n| two = B\n|}}",
    ],
    ids=[
        "embedded",
        "generic",
        "not named Infobox",
        "open italics",
        "open link",
        "open template",
        "open reference",
        "open box",
        "bar before the end",
    ],
)
def test_odd_boxes_lose_no_rows(text):
    assert infobox_of(text) == {"one": ["A"], "two": ["B"]}


def test_a_numbered_child_is_a_fact_and_a_bare_one_is_layout():
    assert infobox_of("{{Infobox x\n| child = yes\n| child1 = Munda\n}}") == {"child1": ["Munda"]}


def test_structured_contents():
    author = {
        "type": "field",
        "name": "Author",
        "value": "Herbert",
        "links": [{"url": "https://example.org/wiki/Frank_Herbert", "text": "Herbert"}],
    }
    items = [{"type": "list_item", "value": genre} for genre in ("Epic", "Satire")]
    parts = [author, {"type": "list", "name": "Genre", "has_parts": items}]
    record = {
        "name": "Dune",
        "identifier": 7,
        "abstract": "A novel.",
        "infoboxes": [{"type": "infobox", "has_parts": [{"type": "section", "has_parts": parts}]}],
    }
    assert read_one("articles.jsonl", json_lines(record)) == Page(
        title="Dune",
        abstract="A novel.",
        infobox={"Author": ["Herbert"], "Genre": ["Epic", "Satire"]},
        links={"Author": {"Herbert": "Frank Herbert"}},
    )

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.core.errors import KgError
from kg.ingest.normalise.text import clean_values, normalised
from kg.ingest.page import Page
from tests.ingest.reading import json_lines, pages, read, read_back, read_one


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map("".join)


PUNCTUATED = made_of(
    *"、，,；;/|()（）《》[]\"`'：等。 \n\t\xa0\u200b",
    *("[1]", "[a]", "1", "200", "鲁迅", "是", "Rock", "jazz", " & ", "http://a"),
)
TEXT = PUNCTUATED | st.text(max_size=12)
ATTRIBUTE = st.sampled_from(["主演", "类型", "Genre", "Born", "简 称："]) | TEXT
MARKUP = made_of(
    *("{{", "}}", "[[", "]]", "|", "=", "'''", "<ref>", "</ref>", "<!--", "-->", "<br>", "\n"),
    *("{{convert|", "{{birth date|", "{{ubl|", "{{Infobox y|", "<td>", "</tr>", "<sup>", "<dd>"),
    *('"', ",", "\t", "{", "[", "]", "\\", "&#xD800;", "&amp;", "##", "1", "a", "鲁迅", " "),
)
FRAMES = {
    "a.wiki": "{{Infobox x\n| a = %s\n}}\nText.",
    "a.xml": "<mediawiki><page><title>A</title><text>%s</text></page></mediawiki>",
    "wiki.html": '<table class="infobox"><tr><th>a</th><td>%s</td></tr></table>',
    "baike.html": '<h1 class="J-lemma-title">A</h1><dl class="basic-info"><dt>a</dt><dd>%s</dl>',
    "hudong.html": '<div class="content-h1"><h1>A</h1></div>'
    '<table class="module zoom"><td><strong>a</strong>%s',
    "a.jsonl": '{"title": "A", "infobox": {"a": "%s"}}',
    "a.csv": "title,a\nA,%s",
    "a.tsv": "A\tBaiduTAG\tb\nA\ta\t%s",
}
AWKWARD_NAMES = ["a`b``c", 'say "hi"', "O'Brien\\", "two\nlines", "$x {y}) //", "𠮷😀"]


@settings(max_examples=300)
@given(
    title=TEXT,
    abstract=TEXT,
    infobox=st.dictionaries(ATTRIBUTE, st.lists(TEXT, max_size=2), max_size=2),
    anchors=st.dictionaries(st.sampled_from(["Rock", "jazz", "鲁迅"]) | TEXT, TEXT, max_size=2),
)
def test_a_normalised_page_reads_back_the_same(title, abstract, infobox, anchors):
    links = dict.fromkeys(infobox, anchors)
    page = normalised(Page(title=f"A{title}", abstract=abstract, infobox=infobox, links=links), "")
    assert read_back([page]) == [page]


@settings(max_examples=300)
@given(value=PUNCTUATED.filter(lambda text: "[" not in text), attribute=ATTRIBUTE)
def test_splitting_loses_no_word_and_makes_up_none(value, attribute):
    items = clean_values([value], attribute)
    assert all(item in value for item in items)
    for word in ("鲁迅", "Rock", "jazz", "200"):
        assert (word in value) == any(word in item for item in items)


@pytest.mark.parametrize("name", FRAMES)
@settings(max_examples=60)
@given(markup=MARKUP)
def test_broken_markup_gives_sound_pages_or_a_reason(name, markup):
    try:
        outcomes = read(name, FRAMES[name] % markup)
    except KgError as error:
        assert name in str(error)
        return
    assert outcomes
    for page in pages(outcomes):
        assert read_back([page]) == [page]


@given(markup=MARKUP)
def test_no_template_or_link_marks_are_left_in_wikitext_values(markup):
    for page in pages(read("a.wiki", FRAMES["a.wiki"] % markup)):
        shown = json.dumps([page.abstract, *(v for vs in page.infobox.values() for v in vs)])
        assert not any(mark in shown[1:-1] for mark in ("{{", "}}", "[[", "]]", "<ref"))


def as_table(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


@given(
    rows=st.lists(st.tuples(PUNCTUATED.map("A{}".format), PUNCTUATED), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t"),
)
def test_a_table_gives_the_same_pages_as_records(rows, separator):
    records = json_lines(*({"title": title, "主演": cell} for title, cell in rows))
    content = as_table([("title", "主演"), *rows], separator)
    assert read("a.csv", content) == read("a.jsonl", records)


@pytest.mark.parametrize("value", ["天地玄黄，宇宙洪荒、" * 400, *AWKWARD_NAMES], ids=range(7))
def test_long_values_and_awkward_names_come_through_exactly(value):
    name = value[:50].rstrip("、")
    expected = Page(title=name, infobox={name: [value]})
    assert read_back([expected]) == [expected]
    assert read_one("a.csv", as_table([("title", name), (name, value)])) == expected
    assert read_one("a.csv", as_table([("实体", "属性", "值"), (name, name, value)])) == expected

"""Chinese wikitext, templates that have no rule, and what a wiki says of itself."""

import json

import pytest

from kg.ingest.page import Page
from tests.ingest.reading import json_lines, read, read_one, skips, summary


def boxed(markup):
    return read_one("某书.wiki", f"{{{{图书信息|行={markup}}}}}\n'''某书'''是一本书。")


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("{{bd|1901年|2月3日|1980年|}}", ["1901年2月3日－1980年"]),
        ("{{逝世日期與年齡|1980|4|5|1901|2|3}}", ["1980-04-05"]),
        ("{{date|3|2|1901}}", ["1901-02-03"]),
        ("{{生日|12|1}}", ["12月1日"]),
        ("{{地區用詞|tw=網路|cn=网络}}", ["网络"]),
        ("{{JPN}}[[京都府]]", ["日本 京都府"]),
        ("{{Color|#f00|红}}", ["红"]),
        ("{{萌点|眼镜|短发,齐耳短发}}", ["眼镜", "齐耳短发"]),
        ("-{zh-tw:{{lang|zh|網路}};zh-cn:{{lang|zh|网络}}}-", ["网络"]),
        ("88<sup>2020</sup>", ["88 (2020)"]),
        ("88{{small|2020}}", ["88 2020"]),
        ("{{未知|blue|青衫}}", ["青衫"]),
        ("{{未知|5|6}}<br>青衫", ["青衫"]),
        ("青衫（{{未知|甲|乙}}）", ["青衫"]),
    ],
)
def test_a_template_in_a_value(markup, expected):
    assert boxed(markup).infobox == {"行": expected}


@pytest.mark.parametrize(
    "markup",
    [
        "{{link-ja|甲社|Kō|甲}}",
        "{{tsl|ja|Kō|甲社|甲}}",
        "{{coloredlink|red|甲社|甲}}",
        "{{le|3=甲|1=甲社}}",
    ],
)
def test_a_link_template_shows_its_text_and_links_its_article(markup):
    assert boxed(markup).links == {"行": {"甲": "甲社"}}


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("'''Ore''' is a {{item|metal}} for {{Iron Sword}}.", "Ore is a metal for Iron Sword."),
        ("{{Notice|old}}'''Ore''' is ore.{{Odd tag}}", "Ore is ore."),
        ("'''矿'''（{{未知|1|2}}）是{{道具|金属|3}}。重{{未知|1|2}}克。", "矿是金属。"),
        ("{{PAGENAME}} is ore.", "Ore is ore."),
        ("{{欢迎编辑}}\n<div class='thumbcaption'>图。</div>\n\n'''矿'''是矿。", "矿是矿。"),
        ("{{角色|a=1|b=2|c=3|d=4}}'''矿'''是矿。", "矿是矿。"),
    ],
)
def test_a_template_leaves_no_hole_in_a_sentence(markup, expected):
    assert read_one("Ore.wiki", markup).abstract == expected


def test_the_summary_names_unknown_templates():
    text = "'''Ore''' is {{item|a}} or {{item|b}}, {{lang|fr|c}}{{cite web|url={{odd}}}}."
    assert "unknown templates: Item (2)\n" in summary("Ore.wiki", text)


def test_a_box_is_told_by_its_rows_and_keeps_its_name():
    page = read_one("a.wiki", "{{NoteTA|G1=a|G2=b|1=c|2=d}}\n{{歌手|a=1|b=2|c=3|d=4}}\n是歌手。")
    assert (page.template, list(page.infobox)) == ("歌手", list("abcd"))


@pytest.mark.parametrize("mark", ["{{學校消歧義}}", "{{Species disambiguation}}", "__DISAMBIG__"])
def test_disambiguation_pages(mark):
    assert skips(read("a.wiki", f"'''A''' may be:\n{mark}")) == ["disambiguation page"]
    assert read_one("a.wiki", "{{nota disambigua}}\nA è B.").abstract == "A è B."
    assert read_one("a.wiki", "'''A''' is B{{disambiguation needed}}.").abstract == "A is B."


def test_a_dumps_own_namespaces_case_and_slots():
    content = """<mediawiki><siteinfo><case>case-sensitive</case><namespaces>
        <namespace key="6">Plik</namespace><namespace key="14">Kategoria</namespace>
        </namespaces></siteinfo><page><title>a</title><ns>0</ns><id>1</id><revision><id>77</id>
        <contributor><id>5</id></contributor>
        <text>{{Infobox x|by=[[eBay]]}}[[Plik:a|b]]Tekst.[[Kategoria:Sklepy]]</text>
        <content><model>json</model><text>{}</text></content></revision></page></mediawiki>"""
    assert read_one("a.xml", content) == Page(
        title="a",
        abstract="Tekst.",
        infobox={"by": ["eBay"]},
        links={"by": {"eBay": "eBay"}},
        tags=["Sklepy"],
        template="Infobox x",
        revision=77,
    )


VARIANT = json.dumps({"twoway": [{"l": "zh-tw", "t": "網路"}, {"l": "zh-cn", "t": "<b>网络</b>"}]})
CALL = json.dumps({"parts": [{"template": {"target": {"href": "./Template:Infobox_book"}}}]})
PARSOID = f"""<html about="//example.org/wiki/Special:Redirect/revision/9"><head>%s
    <link rel="dc:isVersionOf" href="//example.org/wiki/A_b"/><title>&lt;i>A b</title></head>
    <body class="mw-parser-output"><style about="#1" data-mw='{CALL}'></style>
    <table about="#1" class="infobox"><tr><th>页数</th><td>9</td></tr></table>
    <p>一部<span data-mw-variant='{VARIANT}'></span>小说。</p>
    <link rel="mw:PageProp/Category" href="./Category:小说#A"/>
    <link rel="mw:PageProp/Category" href="./Category:含有英語的條目"/></body></html>"""


def test_parsoid_html():
    assert read_one("1.html", PARSOID.replace("%s", "")) == Page(
        title="A b",
        url="https://example.org/wiki/A_b",
        abstract="一部网络小说。",
        infobox={"页数": ["9"]},
        tags=["小说"],
        template="Infobox book",
        revision=9,
    )
    for mark in '"mw:pageNamespace" content="10"', '"mw:PageProp/disambiguation"':
        assert len(skips(read("1.html", PARSOID.replace("%s", f"<meta property={mark}/>")))) == 1


def test_fandoms_horizontal_group():
    labels = "".join(f'<th class="pi-data-label">{name}</th>' for name in ("Speed", "Luck"))
    values = "".join(f'<td class="pi-data-value">{value}</td>' for value in (4, 9))
    box = (
        f'<aside class="portable-infobox"><table><tr>{labels}</tr><tr>{values}</tr></table></aside>'
    )
    assert read_one("a.html", box).infobox == {"Speed": ["4"], "Luck": ["9"]}


def test_enterprise_sections_body_and_categories():
    sections = [
        {
            "type": "section",
            "name": name,
            "has_parts": [{"type": "field", "name": "Total", "value": n}],
        }
        for name, n in [("Area", "5 km2"), ("Population (2020)", "70")]
    ]
    record = {
        "name": "Ash",
        "infoboxes": [{"type": "infobox", "has_parts": sections}],
        "article_body": {"wikitext": "'''Ash''' is a town."},
        "categories": [{"name": "Category:Towns"}, {"name": "Category:All stub articles"}],
    }
    infobox = {"Area Total": ["5 km2"], "Population Total": ["70"]}
    expected = Page(title="Ash", abstract="Ash is a town.", infobox=infobox, tags=["Towns"])
    assert read_one("a.ndjson", json_lines(record)) == expected

import json

import pytest

from kg.ingest.page import Page
from kg.ingest.readers.baike.baidu import is_block_page
from kg.ingest.sources import read_page
from tests.ingest.reading import read, read_back, read_one, rejects, skips

BOOK_URL = "https://baike.baidu.com/item/%E4%B8%89%E4%BD%93/7"

CLASSIC = """<!DOCTYPE html><html><head><meta charset="utf-8">
<title>三体（刘慈欣著科幻小说）_百度百科</title></head><body>
<dd class="lemmaWgt-lemmaTitle-title"><h1>三体</h1><h2>（刘慈欣著科幻小说）</h2></dd>
<div class="lemma-summary"><div class="para">《三体》是长篇小说。<sup>[1]</sup></div></div>
<div class="basic-info cmn-clearfix"><dl>
<dt class="basicInfo-item name">作&nbsp;&nbsp;者</dt>
<dd class="basicInfo-item value"><a href="/item/刘慈欣">刘慈欣</a>
<sup class="sup--normal">[2-3]</sup></dd>
<dt class="basicInfo-item name">主角</dt>
<dd class="basicInfo-item value">汪淼<a class="toggle toExpand">展开</a><div><dl>
<dt>主角</dt><dd>汪淼、叶文洁<a class="toggle toCollapse">收起</a></dd></dl></div></dd>
</dl></div>
<span class="taglist">小说</span><a href="/historylist/三体/7">历史版本</a></body></html>"""

CURRENT = """<!DOCTYPE html><html><head><title>三体_百度百科</title>
<link rel="canonical" href="https://baike.baidu.com/item/三体/7?fr=search"></head><body>
<h1 class="lemmaTitle_HASH">三体</h1><div class="lemmaDescText_HASH">刘慈欣著科幻小说</div>
<div class="lemmaSummary_HASH"><span>《三体》是长篇小说。</span>
<span class="supWrap_HASH"><sup>[1]</sup></span></div>
<div class="basicInfo_HASH"><dl>
<div><dt class="basicInfoItem_HASH itemName_HASH">作 者</dt>
<dd class="basicInfoItem_HASH"><a href="/item/刘慈欣?fromModule=x">刘慈欣</a></dd></div>
<div><dt class="basicInfoItem_HASH itemName_HASH">主角</dt>
<dd class="basicInfoItem_HASH"><span>汪淼</span><br><span>叶文洁</span></dd></div>
</dl></div><span class="tagItem_HASH">小说</span></body></html>"""

BOOK = Page(
    title="三体（刘慈欣著科幻小说）",
    url=BOOK_URL,
    abstract="《三体》是长篇小说。",
    infobox={"作者": ["刘慈欣"], "主角": ["汪淼", "叶文洁"]},
    links={"作者": {"刘慈欣": "刘慈欣"}},
    tags=["小说"],
)

HUDONG = """<div class="content-h1"><h1>祝福[鲁迅小说]</h1></div>
<p id="openCatp">开放分类：<a href="/c/1">小说</a><a href="/c/2">文学</a></p>
<div class="summary"><p>《祝福》是短篇小说。[1]<a action="edit">编辑摘要</a></p></div>
<div class="module zoom"><table><tr>
<td><strong>作者：</strong><span><a href="http://www.baike.com/wiki/鲁迅">鲁迅</a></span></td>
<td><strong>年份：</strong><span>1924年</span></td></tr></table></div>"""

WIKIPEDIA = """<!DOCTYPE html><html><head><title>Dune (novel) - Wikipedia</title>
<link rel="canonical" href="https://en.wikipedia.org/wiki/Dune_(novel)"></head>
<body class="ns-0"><h1 id="firstHeading"><i>Dune</i> (novel)</h1><div id="mw-content-text">
<table class="infobox"><caption>Dune</caption>
<tr><th>Author</th><td><a href="/wiki/Frank_Herbert">Herbert</a>
<sup class="reference">[1]</sup></td></tr>
<tr><th>Genre</th><td><style>.x{}</style><ul><li>Science fiction</li><li>Epic</li></ul></td></tr>
<tr><th colspan="2">Sales</th></tr>
<tr><th>• Total</th><td>2×10<sup>7</sup><span style="display:none">20000000</span></td></tr>
</table><p></p><p><b>Dune</b> is a 1965 novel.<sup class="reference">[2]</sup></p>
<h2>Film</h2><table class="infobox"><tr><th>Director</th><td>David Lynch</td></tr></table></div>
<div id="mw-normal-catlinks"><ul><li><a href="/wiki/Category:X">1965 novels</a></li></ul></div>
</body></html>"""

FANDOM = """<html><body><h1 class="page-header__title">Paul Atreides</h1>
<div class="mw-parser-output"><aside class="portable-infobox"><h2 class="pi-title">Paul</h2>
<div data-source="home"><h3 class="pi-data-label">Home world</h3>
<div class="pi-data-value"><a href="/wiki/Caladan">Caladan</a></div></div></aside>
<p>Paul is a duke.</p></div></body></html>"""


def test_classic_baike():
    assert read_one("page.html", CLASSIC) == BOOK


@pytest.mark.parametrize("class_hash", ["RXMP4", "a_-9z"])
def test_current_baike_whatever_its_class_hashes(class_hash):
    assert read_one("page.html", CURRENT.replace("HASH", class_hash)) == BOOK


def test_a_baike_body_with_a_bom_and_no_head_or_extension():
    assert read_one("7", "\ufeff" + "<div>" + CLASSIC.partition("<body>")[2]) == BOOK


@pytest.mark.parametrize(
    ("declared", "actual"), [("gb2312", "gbk"), ("utf-8", "gbk"), ("gb2312", "utf-8")]
)
def test_a_page_saved_again_in_another_encoding(declared, actual):
    assert read_one("page.html", CLASSIC.replace("utf-8", declared).encode(actual)) == BOOK


def test_a_redesigned_baike_page_is_read_from_its_script():
    row = {"title": "作者", "data": [{"text": [{"text": "刘慈欣"}]}]}
    data = json.dumps({"lemmaTitle": "三体", "lemmaId": 7, "card": {"left": [row]}})
    page = read_one("page.html", f"<html><script>window.PAGE_DATA = {data};</script></html>")
    assert page == Page(title="三体", url=BOOK_URL, infobox={"作者": ["刘慈欣"]})


def test_a_fetched_page_keeps_its_address():
    content = CLASSIC.replace("/historylist/", "/").encode()
    assert read_page(content, f"{BOOK_URL}?fr=search") == BOOK


def test_a_verification_page_is_no_entry():
    blocked = "<html><head><title>百度安全验证</title></head><body>请完成验证</body></html>"
    assert is_block_page(blocked.encode(), BOOK_URL)
    assert not is_block_page(CLASSIC.replace("长篇小说", "百度安全验证").encode(), BOOK_URL)
    assert "verification page" in rejects(read("page.html", blocked))[0][1]


def test_hudong():
    assert read_one("page", HUDONG) == Page(
        title="祝福[鲁迅小说]",
        abstract="《祝福》是短篇小说。",
        infobox={"作者": ["鲁迅"], "年份": ["1924年"]},
        links={"作者": {"鲁迅": "鲁迅"}},
        tags=["小说", "文学"],
    )


def test_wikipedia():
    assert read_one("page.html", WIKIPEDIA) == Page(
        title="Dune (novel)",
        url="https://en.wikipedia.org/wiki/Dune_(novel)",
        abstract="Dune is a 1965 novel.",
        infobox={
            "Author": ["Herbert"],
            "Genre": ["Science fiction", "Epic"],
            "Sales Total": ["2×10⁷"],
        },
        links={"Author": {"Herbert": "Frank Herbert"}},
        tags=["1965 novels"],
    )


def test_fandom():
    assert read_one("page.html", FANDOM) == Page(
        title="Paul Atreides",
        abstract="Paul is a duke.",
        infobox={"Home world": ["Caladan"]},
        links={"Home world": {"Caladan": "Caladan"}},
    )


FOLDED = '<div><div>{}</div><div class="mw-collapsible-content">Thai<br>Urdu</div></div>'


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (FOLDED.format("List"), ["Thai", "Urdu"]),
        (FOLDED.format("English"), ["English", "Thai", "Urdu"]),
        ("Thai]]", ["Thai"]),
        ("{{nowrap|Thai}}<br>{{{language}}}", ["Thai"]),
        ("Chilton<br>(hardback)", ["Chilton (hardback)"]),
    ],
)
def test_a_lone_infobox_gives_values_without_furniture(cell, expected):
    box = f'<table class="infobox"><tr><th>Row</th><td>{cell}</td></tr></table>'
    assert read_one("Dune.html", box) == Page(title="Dune", infobox={"Row": expected})


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (WIKIPEDIA.replace("ns-0", "ns-1"), "not an article"),
        (WIKIPEDIA.replace("<p></p>", '<p id="disambigbox"></p>'), "disambiguation page"),
        ("<html><h1>Shop</h1></html>", "HTML with no Baike, Hudong or wiki entry in it"),
    ],
)
def test_a_page_that_is_no_entry_is_skipped_with_a_reason(content, reason):
    assert skips(read("page.html", content)) == [reason]


@pytest.mark.parametrize("content", [CLASSIC, HUDONG, WIKIPEDIA, FANDOM], ids=range(4))
def test_a_parsed_page_reads_back_the_same(content):
    page = read_one("page.html", content)
    assert read_back([page]) == [page]

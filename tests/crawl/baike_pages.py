"""Small model-written pages in Baike's layouts."""

from collections.abc import Iterable
from urllib.parse import quote

from tests.crawl.local_site import Answer

VERIFICATION = Answer(
    '<html><head><meta charset="utf-8"><title>百度安全验证</title></head>'
    "<body><div>请完成下方验证后继续操作</div></body></html>"
)


def anchors(addresses: Iterable[str]) -> str:
    """A bare title stands for its entry's address."""
    return "".join(
        f'<a href="{address if "/" in address else "/item/" + quote(address)}">链接</a>'
        for address in addresses
    )


def entry(
    title: str, links: Iterable[str] = (), *, infobox: bool = True, canonical: str = ""
) -> Answer:
    box = (
        '<div class="basicInfo_k3Xa1 J-basic-info"><dl class="basicInfoBlock_p0Qw2">'
        '<div class="itemWrapper_u8Yt3"><dt class="basicInfoItem_m1Nb4 itemName_z9Lk5">中文名</dt>'
        f'<dd class="basicInfoItem_m1Nb4 itemValue_c7Vr6">{title}</dd></div></dl></div>'
    )
    return Answer(
        f'<!DOCTYPE html><html><head><meta charset="UTF-8"><title>{title}_百度百科</title>'
        + (f'<link rel="canonical" href="{canonical}">' if canonical else "")
        + f'</head><body><div class="index-module_navBar__a1B2c">{anchors(["导航"])}</div>'
        f'<h1 class="lemmaTitle_d4Ef7 J-lemma-title">{title}</h1>'
        '<div class="lemmaSummary_g5Hi8 J-summary">'
        f'<div class="para_j6Kl9">{title}是一个词条。</div></div>{box if infobox else ""}'
        f'<div class="J-lemma-content"><div class="para_j6Kl9">{anchors(links)}</div></div>'
        f'<div class="page-footer-content">{anchors(["页脚"])}</div></body></html>'
    )


def entries(links: dict[str, list[str]]) -> dict[str, Answer]:
    return {f"/item/{title}": entry(title, targets) for title, targets in links.items()}


def category(members: Iterable[str], *, next_page: str = "", below: Iterable[str] = ()) -> Answer:
    return Answer(
        '<html><head><meta charset="UTF-8"><title>分类_百度百科</title></head><body>'
        f'<div class="hot">{anchors(["热门"])}</div>'
        f'<div class="category-title ">{anchors(f"/fenlei/{name}" for name in below)}</div>'
        f'<div class="grid-list grid-list-spot">{anchors(members)}</div>'
        f'<div id="pageIndex"><a href="{next_page}">下一页</a></div></body></html>'
    )

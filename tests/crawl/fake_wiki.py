"""A model of the MediaWiki Action API whose lists are short, so that `continue` is needed."""

import json
from dataclasses import dataclass, field
from unicodedata import normalize
from urllib.parse import quote

from tests.crawl.local_site import Answer, Asked

LIST_LIMIT = 2


def as_json(reply: dict, headers: dict[str, str] | None = None) -> Answer:
    return Answer(json.dumps(reply), headers={"Content-Type": "application/json"} | (headers or {}))


def api_error(code: str, headers: dict[str, str] | None = None) -> Answer:
    return as_json({"error": {"code": code, "info": f"about {code}"}}, headers)


def article(*links: str) -> str:
    linked = " ".join(f"[[{link}]]" for link in links)
    return "{{Infobox book\n| author = Jin Yong\n}}\nIt is a novel & more. " + linked


@dataclass
class FakeWiki:
    url: str
    pages: dict[str, str] = field(default_factory=dict)
    redirects: dict[str, str] = field(default_factory=dict)
    categories: dict[str, list[str]] = field(default_factory=dict)
    scripts: dict[str, str] = field(default_factory=dict)  # a title -> as the wiki stores it
    texts_per_reply: int = 50
    texts_served: list[str] = field(default_factory=list)

    def __call__(self, asked: Asked) -> Answer:
        query = asked.query
        if query.get("meta") == "siteinfo":
            return as_json({"query": self._siteinfo()})
        if query.get("list") == "categorymembers":
            return as_json(self._members(query))
        if query["titles"].count("|") >= 50:
            return api_error("toomanyvalues")
        return as_json(self._pages(query))

    def _siteinfo(self) -> dict:
        names = {0: "", 1: "Talk", 6: "File", 14: "Category"}
        return {
            "general": {
                "sitename": "Novels",
                "base": f"{self.url}/wiki/Main_Page",
                "articlepath": "/wiki/$1",
                "case": "first-letter",
                "lang": "en",
            },
            "namespaces": {str(id): {"id": id, "name": name} for id, name in names.items()},
            "namespacealiases": [{"id": 6, "alias": "Image"}, {"id": 14, "alias": "分类"}],
            "interwikimap": [{"prefix": "fr"}],
        }

    def _members(self, query: dict[str, str]) -> dict:
        titles = self.categories.get(query["cmtitle"].removeprefix("Category:"), [])
        start = int(query.get("cmcontinue", 0))
        members = [_name(title) for title in titles[start : start + LIST_LIMIT]]
        reply: dict = {"query": {"categorymembers": members}}
        if start + LIST_LIMIT < len(titles):
            reply["continue"] = {"cmcontinue": str(start + LIST_LIMIT), "continue": "-||"}
        return reply

    def _pages(self, query: dict[str, str]) -> dict:
        written = query["titles"].split("|")
        asked = [normalize("NFC", title) for title in written]
        encoded = [
            {"fromencoded": True, "from": quote(title), "to": normal}
            for title, normal in zip(written, asked, strict=True)
            if title != normal
        ]
        converted = [{"from": t, "to": self.scripts[t]} for t in asked if t in self.scripts]
        asked = [self.scripts.get(t, t) if "converttitles" in query else t for t in asked]
        pages = {title: _name(title) for title in (self.redirects.get(t, t) for t in asked)}
        for title in pages.keys() - self.pages.keys():
            pages[title]["missing"] = True
        texts = [title for title in pages if title in self.pages]
        aliases = [alias for alias, target in self.redirects.items() if target in texts]
        continuation = {}

        def part(items: list[str], token: str, size: int) -> list[str]:
            finished = "continue" in query and token not in query
            start = len(items) if finished else int(query.get(token, 0))
            if start + size < len(items):
                continuation.update({token: str(start + size), "continue": "||"})
            return items[start : start + size]

        for title in part(texts, "rvcontinue", self.texts_per_reply):
            self.texts_served.append(title)
            main = {"contentmodel": "wikitext", "content": self.pages[title]}
            pages[title]["revisions"] = [{"revid": 1, "slots": {"main": main}}]
        for alias in part(aliases, "rdcontinue", LIST_LIMIT):
            pages[self.redirects[alias]].setdefault("redirects", []).append(_name(alias))
        followed = [{"from": t, "to": self.redirects[t]} for t in asked if t in self.redirects]
        reply = {"query": {"redirects": followed, "pages": list(pages.values())}}
        reply["query"] |= {"normalized": encoded, "converted": converted}
        return reply | ({"continue": continuation} if continuation else {})


def _name(title: str) -> dict:
    return {"title": title, "ns": {"Category": 14, "Talk": 1}.get(title.partition(":")[0], 0)}

"""Queries to a MediaWiki Action API, by its rules: `maxlag`, and `continue` until it is done."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote, urlencode, urlsplit

from pydantic import ValidationError
from scrapy.http import Response

from kg.ingest.crawl.errors import CrawlStoppedError, PageFailedError
from kg.ingest.crawl.fetcher import Fetcher
from kg.ingest.crawl.mediawiki_replies import Query, Renaming, Reply, WikiPage
from kg.ingest.crawl.mediawiki_titles import Wiki

Parameters = Mapping[str, str | int]

_ALWAYS: Parameters = {"action": "query", "format": "json", "formatversion": 2, "maxlag": 5}
_PAGES: Parameters = {
    "prop": "revisions|redirects",
    "rvprop": "ids|timestamp|content",
    "rvslots": "main",
    "rdprop": "pageid|title|fragment",
    "rdnamespace": 0,
    "rdlimit": "max",
    "redirects": 1,
    "converttitles": 1,
}
_BUSY_CODES = {"maxlag", "ratelimited"}


@dataclass
class PageSet:
    """The pages that some titles lead to, after respelling and redirects."""

    pages: dict[str, WikiPage] = field(default_factory=dict)
    renamings: dict[str, Renaming] = field(default_factory=dict)

    def add(self, query: Query) -> None:
        for renaming in (*query.normalized, *query.converted, *query.redirects):
            source = unquote(renaming.source) if renaming.fromencoded else renaming.source
            self.renamings[source] = renaming
        for page in query.pages:
            known = self.pages.setdefault(page.title, page)
            if known is not page:
                known.revisions += page.revisions
                known.redirects += page.redirects

    def page_for(self, title: str) -> WikiPage | None:
        seen = set()
        while title in self.renamings and title not in seen:
            seen.add(title)
            if self.renamings[title].tointerwiki:
                return None
            title = self.renamings[title].to
        return None if title in seen else self.pages.get(title)


class Api:
    def __init__(self, fetcher: Fetcher, address: str) -> None:
        self._fetcher = fetcher
        self._address = urlsplit(address)._replace(query="", fragment="").geturl()
        self._has_answered = False

    async def wiki(self) -> Wiki:
        properties = "general|namespaces|namespacealiases|interwikimap"
        try:
            siteinfo, _ = await self._query({"meta": "siteinfo", "siprop": properties})
        except PageFailedError as error:
            raise self._no_api(str(error)) from error
        if siteinfo.general is None:
            raise self._no_api("it does not describe its site")
        return Wiki(siteinfo.general, siteinfo)

    async def pages(self, titles: list[str]) -> PageSet:
        pages = PageSet()
        asked: list[Parameters] = []
        continuation: Parameters = {}
        while continuation not in asked:
            asked.append(continuation)
            query, continuation = await self._query(
                {**_PAGES, "titles": "|".join(titles), **continuation}
            )
            pages.add(query)
            if not continuation:
                return pages
        raise PageFailedError("the API repeats its `continue` values")

    async def stored_title(self, title: str) -> str:
        """`title` in the script in which the wiki has its page. A listing does not convert it."""
        query, _ = await self._query({"titles": title, "converttitles": 1})
        return next((page.title for page in query.pages), title)

    async def category(self, title: str, continuation: Parameters) -> tuple[Query, Parameters]:
        """One reply's worth of articles and subcategories, and how to ask for the next."""
        listing = {"list": "categorymembers", "cmnamespace": "0|14", "cmlimit": "max"}
        return await self._query({**listing, "cmtitle": title, **continuation})

    async def _query(self, parameters: Parameters) -> tuple[Query, Parameters]:
        response = await self._fetcher.get(
            f"{self._address}?{urlencode({**parameters, **_ALWAYS})}"
        )
        if response.status != 200:
            raise PageFailedError(f"HTTP {response.status}")
        reply = _parse(response)
        if reply is None:
            raise self._not_json()
        self._has_answered = True
        if reply.error is None:
            return reply.query or Query(), reply.continuation
        problem = f"{reply.error.code}: {reply.error.info}"
        if reply.error.code.startswith(("internal_api_error", "invalidcategory", "badcontinue")):
            raise PageFailedError(problem)
        raise CrawlStoppedError(
            f"The API at {self._address} refused the request ({problem}), so the crawl stopped. "
            "Ask the wiki's operators for access, or give `kg ingest` a dump."
        )

    def _not_json(self) -> CrawlStoppedError:
        problem = "its reply is not the API's JSON, and may be a verification page"
        if not self._has_answered:
            return self._no_api(problem)
        return CrawlStoppedError(
            f"{self._address} no longer answers as it did: {problem}. The crawl stopped and that "
            "reply was not saved. Look at the site in a browser before running again."
        )

    def _no_api(self, problem: str) -> CrawlStoppedError:
        return CrawlStoppedError(
            f"Cannot use {self._address} as a MediaWiki API: {problem}. Check --api against the "
            "address of api.php on the wiki's Special:Version page."
        )


def busy_reason(response: Response) -> str:
    """These refusals arrive as HTTP 200."""
    reply = _parse(response)
    if reply and reply.error and reply.error.code in _BUSY_CODES:
        return f"{reply.error.code}: {reply.error.info}"
    return ""


def _parse(response: Response) -> Reply | None:
    try:
        return Reply.model_validate_json(response.body.decode("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        return None

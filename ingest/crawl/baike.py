"""The Baidu Baike spider. A task's key is a path on the site."""

import codecs
from urllib.parse import unquote, urlsplit

from scrapy.http import HtmlResponse

from kg.core.errors import KgError
from kg.ingest.crawl import baike_links
from kg.ingest.crawl.errors import PageFailedError, PageSkippedError
from kg.ingest.crawl.folder import PageFile, file_name
from kg.ingest.crawl.frontier import Finding, Kind, Link, State, Task
from kg.ingest.crawl.site import is_url
from kg.ingest.crawl.spider import EncyclopediaSpider, Visit
from kg.ingest.page import Page
from kg.ingest.readers.baike.baidu import is_block_page
from kg.ingest.sources import read_page


class BaikeSpider(EncyclopediaSpider):
    name = "baike"

    async def start_tasks(self) -> list[Task]:
        self._listings_seen: set[tuple[str, int]] = set()
        categories = [
            baike_links.category_at(name) if is_url(name) else baike_links.category_named(name)
            for name in self.plan.categories
        ]
        return [*map(_start_task, self.plan.starts), *categories]

    async def visit(self, tasks: list[Task]) -> Visit:
        (task,) = tasks
        response = await self.fetcher.get(
            self.plan.site.origin + task.key,
            stop_at=lambda url: _is_error_page(url) or self._is_saved(baike_links.entry_at(url)),
        )
        if response.status in (404, 410) or _is_error_page(response.url):
            raise PageSkippedError("no such page")
        if response.status != 200:
            raise PageFailedError(f"HTTP {response.status}")
        html = response.replace(cls=HtmlResponse)
        if task.kind is Kind.CATEGORY:
            return self._visit_category(task, html)
        return self._visit_entry(task, html)

    def describe(self, task: Task) -> str:
        return unquote(task.key).removeprefix("/item/")

    def is_block(self, content: bytes, url: str) -> bool:
        # Baidu's picture puzzle is on another host, so its address is all that is ever seen.
        return urlsplit(url).path.startswith("/static/captcha/") or is_block_page(content, url)

    def _visit_entry(self, task: Task, response: HtmlResponse) -> Visit:
        site = self.plan.site
        arrived_at = baike_links.entry_at(response.url)
        if arrived_at is None:
            raise PageFailedError("a redirect to a page that is no entry")
        entry = baike_links.canonical_entry(response, site) or arrived_at
        findings = [
            Finding(other_address, State.FOLLOWED, [Link(entry, 0)])
            for other_address in {task, arrived_at} - {entry}
        ]
        if self._is_saved(entry):
            return Visit(findings)
        url = site.origin + entry.key
        content = _saved_page(response.body, url)
        page = read_page(content, url)
        if not isinstance(page, Page) or not (page.infobox or page.abstract):
            if namesakes := baike_links.namesakes(response, site):
                return Visit([*findings, Finding(entry, State.FOLLOWED, namesakes)])
            # It may be a verification page of a new kind, so it is not kept.
            raise PageFailedError("not recognised as an entry")
        findings.append(Finding(entry, State.SAVED, baike_links.entry_links(response, site)))
        name = file_name(page.title, identity=entry.key, suffix=".html")
        return Visit(findings, PageFile(name, content))

    def _visit_category(self, task: Task, response: HtmlResponse) -> Visit:
        site = self.plan.site
        members = baike_links.category_members(response, site)
        links = [*members, *baike_links.subcategories(response, site)]
        if not links:
            raise PageFailedError("the category page lists no entries")
        # A listing that repeats itself past its end must not be paged through for ever.
        listing = (urlsplit(task.key).path, hash(tuple(members)))
        if members and listing not in self._listings_seen:
            self._listings_seen.add(listing)
            links += baike_links.category_pages(response, site)
        return Visit([Finding(task, State.FOLLOWED, links)])

    def _is_saved(self, task: Task | None) -> bool:
        return task is not None and self.frontier.state_of(task) is State.SAVED


def _start_task(start: str) -> Task:
    if not is_url(start):
        return baike_links.entry_titled(start.strip())
    if baike_links.is_category(start):
        return baike_links.category_at(start)
    if entry := baike_links.entry_at(start):
        return entry
    raise KgError(
        f"{start} is not the address of an entry, such as /item/NAME/ID. "
        "Give a page that lists entries with --category."
    )


def _is_error_page(url: str) -> bool:
    """Baike answers an unknown title with a redirect to this page, not with a 404."""
    return urlsplit(url).path == "/error.html"


def _saved_page(body: bytes, url: str) -> bytes:
    """The bytes as served, under the line with which browsers mark a saved page."""
    mark = f"<!-- saved from url=({len(url):04d}){url} -->\n"
    return mark.encode() + body.removeprefix(codecs.BOM_UTF8)

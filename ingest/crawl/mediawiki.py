"""The spider for any MediaWiki API.

An entry's key is its title. A category's key is its title and `continue` values as JSON, so that
each part of a long listing is a task of its own and survives a kill.
"""

import json
from urllib.parse import quote

from scrapy.http import Response

from kg.core.errors import KgError
from kg.ingest.crawl import mediawiki_api
from kg.ingest.crawl.errors import PageSkippedError, ResponseTooLargeError
from kg.ingest.crawl.folder import PageFile, file_name
from kg.ingest.crawl.frontier import Finding, Kind, Link, State, Task
from kg.ingest.crawl.mediawiki_api import Api, PageSet, Parameters
from kg.ingest.crawl.mediawiki_export import export_xml
from kg.ingest.crawl.mediawiki_replies import WikiPage
from kg.ingest.crawl.mediawiki_titles import ARTICLE_NAMESPACE, CATEGORY_NAMESPACE
from kg.ingest.crawl.site import is_url
from kg.ingest.crawl.spider import EncyclopediaSpider, Visit

_MAX_TITLES_LENGTH = 6000  # once percent-encoded; common servers refuse URLs over 8 kB


class MediaWikiSpider(EncyclopediaSpider):
    name = "mediawiki"
    batch_size = 50  # the API's limit for clients that are not logged in
    # Wikis shut api.php out in robots.txt to keep it from search engines; it has rules of its own.
    obeys_robots = False
    slow_reply_wait = 5.0  # as Wikimedia's robot policy asks

    async def start_tasks(self) -> list[Task]:
        self.api = Api(self.fetcher, self.plan.address)
        self.wiki = await self.api.wiki()
        tasks = [
            self._category(title)
            if self.wiki.namespace_of(title) == CATEGORY_NAMESPACE
            else Task(Kind.ENTRY, title)
            for title in map(self._start_title, self.plan.starts)
        ]
        return tasks + [self._category(self._start_title(name)) for name in self.plan.categories]

    async def visit(self, tasks: list[Task]) -> Visit:
        if tasks[0].kind is Kind.CATEGORY:
            return await self._visit_category(tasks[0])
        while len(quote("|".join(task.key for task in tasks), safe="")) > _MAX_TITLES_LENGTH:
            tasks = tasks[:-1]
        try:
            return self._visit_entries(tasks, await self.api.pages([task.key for task in tasks]))
        except ResponseTooLargeError as error:
            if len(tasks) > 1:
                return await self.visit(tasks[: len(tasks) // 2])
            return Visit([Finding(tasks[0], State.FAILED, reason=str(error))])

    def describe(self, task: Task) -> str:
        return task.key if task.kind is Kind.ENTRY else str(json.loads(task.key)[0])

    def busy_reason(self, response: Response) -> str:
        return mediawiki_api.busy_reason(response)

    def _start_title(self, start: str) -> str:
        title = self.wiki.normal_title(self.wiki.title_at(start) if is_url(start) else start)
        if title is None:
            raise KgError(
                f"{start!r} cannot be a MediaWiki title: titles have 1 to 255 bytes and none of "
                "< > [ ] | { }. Correct it or leave it out."
            )
        return title

    def _category(self, name: str, continuation: Parameters | None = None) -> Task:
        key = [self.wiki.category_title(name), continuation or {}]
        return Task(Kind.CATEGORY, json.dumps(key, ensure_ascii=False, sort_keys=True))

    async def _visit_category(self, task: Task) -> Visit:
        title, position = json.loads(task.key)
        listing, continuation = await self.api.category(title, position)
        if not listing.categorymembers and not position and not continuation:
            stored = self._category(await self.api.stored_title(title))
            if stored != task:
                return Visit([Finding(task, State.FOLLOWED, [Link(stored, 0)])])
        links = [
            Link(self._category(member.title), 1)
            if member.ns == CATEGORY_NAMESPACE
            else Link(Task(Kind.ENTRY, member.title), 0)
            for member in listing.categorymembers
        ]
        if continuation:
            links.append(Link(self._category(title, continuation), 0))
        if not links and not position:
            raise PageSkippedError("empty or unknown category")
        return Visit([Finding(task, State.FOLLOWED, links)])

    def _visit_entries(self, tasks: list[Task], answer: PageSet) -> Visit:
        findings: list[Finding] = []
        new_pages: dict[str, WikiPage] = {}
        for task in tasks:
            if len(new_pages) == self.room:
                break  # the rest stay queued
            page = answer.page_for(task.key)
            if page is None:
                findings.append(
                    Finding(task, State.SKIPPED, reason="leads to no page of this wiki")
                )
            elif reason := _skip_reason(page):
                findings.append(Finding(task, State.SKIPPED, reason=reason))
            else:
                if page.title != task.key:
                    findings.append(_another_name(task.key, page))
                if self.frontier.state_of(Task(Kind.ENTRY, page.title)) is not State.SAVED:
                    new_pages[page.title] = page
        if not new_pages:
            return Visit(findings)
        for page in new_pages.values():
            titles = self.wiki.linked_articles(page.revisions[0].main.content or "")
            links = [Link(Task(Kind.ENTRY, title), 1) for title in titles]
            findings.append(Finding(Task(Kind.ENTRY, page.title), State.SAVED, links))
            findings += [_another_name(redirect.title, page) for redirect in page.redirects]
        name = file_name(next(iter(new_pages)), identity="|".join(new_pages), suffix=".xml")
        return Visit(findings, PageFile(name, export_xml(self.wiki, new_pages.values())))


def _another_name(title: str, page: WikiPage) -> Finding:
    return Finding(Task(Kind.ENTRY, title), State.FOLLOWED, [Link(Task(Kind.ENTRY, page.title), 0)])


def _skip_reason(page: WikiPage) -> str:
    if page.missing or page.invalid:
        return "no such page"
    if page.ns != ARTICLE_NAMESPACE:
        return "not an article"
    if not page.revisions or page.revisions[0].main.content is None:
        return "its text is hidden"
    if page.revisions[0].main.contentmodel != "wikitext":
        return "not wikitext"
    return ""

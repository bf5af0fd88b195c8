"""The loop that both spiders share: take tasks from the frontier, visit them, keep the result."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import ClassVar

from scrapy import Spider
from scrapy.exceptions import CloseSpider
from scrapy.http import Response

from kg.ingest.crawl.errors import CrawlStoppedError, PageFailedError, PageSkippedError
from kg.ingest.crawl.fetcher import Fetcher
from kg.ingest.crawl.folder import CrawlFolder, PageFile
from kg.ingest.crawl.frontier import Finding, State, Task
from kg.ingest.crawl.infobox_watch import InfoboxWatch
from kg.ingest.crawl.pacing import Pacer
from kg.ingest.crawl.plan import CrawlPlan
from kg.ingest.page import Page
from kg.ingest.sources import read_source

MAX_FAILURES_IN_A_ROW = 5


@dataclass(frozen=True)
class Visit:
    """Findings for the tasks visited and for others learnt on the way, and the file to save."""

    findings: list[Finding]
    file: PageFile | None = None


class EncyclopediaSpider(Spider, ABC):
    """Requests are awaited one by one, so none is under way when a site says stop."""

    batch_size: ClassVar[int] = 1
    obeys_robots = True
    slow_reply_wait = 0.0

    def __init__(
        self, *, plan: CrawlPlan, folder: CrawlFolder, notify: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.plan = plan
        self.folder = folder
        self.frontier = folder.frontier
        self.notify = notify
        self.infoboxes = InfoboxWatch(notify)
        self.starts: list[Task] = []
        self.saved_before = self.saved = self.frontier.count(State.SAVED)
        self.finished = False
        self.error: Exception | None = None
        self._failures_in_a_row = 0
        self._dead_ends_in_a_row = 0

    @abstractmethod
    async def start_tasks(self) -> list[Task]:
        """The plan's titles, URLs and categories."""

    @abstractmethod
    async def visit(self, tasks: list[Task]) -> Visit:
        """Fetch the first task, and as many of the others as fit in the same request."""

    @abstractmethod
    def describe(self, task: Task) -> str:
        """The task as a person would name it."""

    def is_block(self, content: bytes, url: str) -> bool:
        return False

    def busy_reason(self, response: Response) -> str:
        return ""

    @property
    def room(self) -> int:
        """How many more pages may be saved."""
        return self.plan.max_pages - self.saved

    def next_tasks(self, count: int) -> list[Task]:
        return self.frontier.next_tasks(
            depth=self.plan.depth, subcategories=self.plan.subcategories, count=count
        )

    async def start(self) -> AsyncIterator[Visit]:
        self.fetcher = Fetcher(
            download=self.crawler.engine.download_async,
            plan=self.plan,
            rules=self,
            pacer=Pacer(self.frontier, self.notify),
            notify=self.notify,
        )
        try:
            self.starts = await self.start_tasks()
            self.frontier.add_starts(self.starts)
            while self.room > 0 and (tasks := self._next_batch()):
                failed_before = self.frontier.state_of(tasks[0]) is State.RETRY
                visit = await self._try_visit(tasks)
                self._keep(visit)
                yield visit
                if self._failures_in_a_row == MAX_FAILURES_IN_A_ROW:
                    # Old failures come last and together, so their failing again is no news.
                    if failed_before:
                        break
                    raise _site_is_failing(visit)
            self.finished = True
        except Exception as error:  # Scrapy would log it and carry on; `run` raises it instead
            self.error = error
        raise CloseSpider  # otherwise the engine only notices at its next heartbeat, 5 s later

    def _next_batch(self) -> list[Task]:
        # No more is asked for than can be kept, except that a run of dead links widens the batch:
        # with room for one page, each of them would cost the site a request.
        return self.next_tasks(min(self.room + self._dead_ends_in_a_row, self.batch_size))

    async def _try_visit(self, tasks: list[Task]) -> Visit:
        try:
            return await self.visit(tasks)
        except PageSkippedError as error:
            return Visit([Finding(task, State.SKIPPED, reason=str(error)) for task in tasks])
        except PageFailedError as error:
            return Visit([Finding(task, State.FAILED, reason=str(error)) for task in tasks])
        except CrawlStoppedError:
            reason = "the crawl stopped here"
            self.frontier.record([Finding(task, State.FAILED, reason=reason) for task in tasks])
            raise

    def _keep(self, visit: Visit) -> None:
        self.folder.keep(visit.findings, visit.file)
        for finding in visit.findings:
            name = self.describe(finding.task)
            if finding.state is State.SAVED:
                self.saved += 1
                self.notify(f"[{self.saved}/{self.plan.max_pages}] {name}")
            elif finding.reason:
                self.notify(f"{finding.state.capitalize()} {name}: {finding.reason}")
        if visit.file:
            # Read back what was written, so that the warning is about what `kg ingest` will see.
            for outcome in read_source(self.folder.path / visit.file.name):
                if isinstance(outcome, Page):
                    self.infoboxes.see(has_infobox=bool(outcome.infobox))
        dead_ends = sum(finding.state is State.SKIPPED for finding in visit.findings)
        self._dead_ends_in_a_row = 0 if visit.file else self._dead_ends_in_a_row + dead_ends
        failed = all(finding.state is State.FAILED for finding in visit.findings)
        self._failures_in_a_row = self._failures_in_a_row + 1 if failed else 0


def _site_is_failing(last: Visit) -> CrawlStoppedError:
    return CrawlStoppedError(
        f"{MAX_FAILURES_IN_A_ROW} requests in a row failed (the last: "
        f"{last.findings[0].reason}), so the crawl stopped. The site may be down, "
        "redesigned or blocking crawlers. Look at it in a browser before running again."
    )

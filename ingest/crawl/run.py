"""Runs a spider to its end and reports on it. Twisted allows one run in a process."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scrapy.crawler import AsyncCrawlerProcess
from twisted.logger import globalLogBeginner

from kg.core.errors import KgError
from kg.ingest.crawl.folder import open_folder
from kg.ingest.crawl.frontier import State
from kg.ingest.crawl.plan import CrawlPlan
from kg.ingest.crawl.spider import EncyclopediaSpider


@dataclass(frozen=True, kw_only=True)
class CrawlReport:
    """`new` and `new_with_infobox` count this run; the rest count the whole folder."""

    output: Path
    new: int
    new_with_infobox: int
    saved: int
    skipped: dict[str, int]
    failed: dict[str, int]
    stopped_at_limit: bool

    def lines(self) -> list[str]:
        lines = [
            f"Pages saved: {self.new} ({self.new_with_infobox} with an infobox)",
            f"Pages in {self.output}: {self.saved}",
            *(f"Skipped, {reason}: {count}" for reason, count in self.skipped.items()),
            *(f"Failed, {reason}: {count}" for reason, count in self.failed.items()),
        ]
        if self.failed:
            lines.append("Run the same command to try the failed pages again.")
        if self.stopped_at_limit:
            lines.append("The page limit was reached. Raise --max-pages to continue.")
        return lines


def scrapy_settings(plan: CrawlPlan) -> dict[str, object]:
    return {
        "USER_AGENT": plan.user_agent,
        "DEFAULT_REQUEST_HEADERS": {"Accept": "*/*"},
        "COOKIES_ENABLED": False,
        "DOWNLOAD_DELAY": plan.delay,
        "DOWNLOAD_DELAY_JITTER": 0,
        "AUTOTHROTTLE_ENABLED": True,
        "AUTOTHROTTLE_START_DELAY": plan.delay,
        "AUTOTHROTTLE_MAX_DELAY": max(plan.delay, 60),
        "DOWNLOAD_TIMEOUT": 60,
        "DOWNLOAD_MAXSIZE": plan.max_response_mb * 2**20,
        "DOWNLOAD_VERIFY_CERTIFICATES": True,
        # Both are on by default, and each listens on a port that runs code in this process.
        "TELNETCONSOLE_ENABLED": False,
        "REMOTE_CONTROL_ENABLED": False,
        # `Fetcher` does these jobs, more strictly.
        "ROBOTSTXT_OBEY": False,
        "RETRY_ENABLED": False,
        "REDIRECT_ENABLED": False,
        "METAREFRESH_ENABLED": False,
        "LOG_INSTALL_ROOT_HANDLER": False,
    }


def crawl(
    spider_class: type[EncyclopediaSpider], plan: CrawlPlan, notify: Callable[[str], None]
) -> CrawlReport:
    """Crawl, or continue the crawl in `plan.output`. Raises `KgError` unless it ends well."""
    with open_folder(plan.output, plan.source) as folder:
        spider = _run(spider_class, plan, folder=folder, notify=notify)
        spider.infoboxes.finish()
        kept = f"Pages kept in {plan.output}: {spider.saved}."
        if spider.error:
            if spider.saved:
                notify(kept)
            raise spider.error
        if not spider.finished:
            raise KgError(f"The crawl was interrupted. {kept} Run the same command to continue.")
        report = CrawlReport(
            output=plan.output,
            new=spider.saved - spider.saved_before,
            new_with_infobox=spider.infoboxes.found,
            saved=spider.saved,
            skipped=folder.frontier.reasons(State.SKIPPED),
            failed=folder.frontier.reasons(State.FAILED, State.RETRY),
            stopped_at_limit=spider.saved >= plan.max_pages and bool(spider.next_tasks(1)),
        )
        start_states = {folder.frontier.state_of(task) for task in spider.starts}
        # Repeating a finished crawl saves nothing either, but its start pages are in the folder.
        if not report.new and not (report.saved and start_states & {State.SAVED, State.FOLLOWED}):
            raise KgError(_why_nothing(report))
        return report


def _run(
    spider_class: type[EncyclopediaSpider], plan: CrawlPlan, **arguments: object
) -> EncyclopediaSpider:
    _quieten_logs()
    process = AsyncCrawlerProcess(scrapy_settings(plan))
    crawler = process.create_crawler(spider_class)
    task = process.crawl(crawler, plan=plan, **arguments)
    process.start()
    if task.done() and not task.cancelled():
        task.result()  # raises whatever kept Scrapy from starting
    if not isinstance(crawler.spider, EncyclopediaSpider):
        raise KgError("The crawl was interrupted before it began. Run the same command again.")
    return crawler.spider


def _quieten_logs() -> None:
    """The spider reports in its own words. Scrapy resets levels and handlers as it starts."""
    logging.disable(logging.WARNING)
    # Twisted logs a traceback for some bad certificates, and then fails the request anyway. It
    # does so through `logging`, and straight to stderr too until its own logging has begun.
    logging.getLogger("twisted").addFilter(lambda _: False)
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)


def _why_nothing(report: CrawlReport) -> str:
    if report.stopped_at_limit:
        return (
            f"Nothing was saved: --max-pages counts the whole folder, and {report.output} is full "
            f"at {report.saved}. Raise it, or give another --output."
        )
    reasons = [f"{reason}: {count}" for reason, count in (report.skipped | report.failed).items()]
    return (
        f"Nothing was saved ({'; '.join(reasons) or 'no entry was listed'}). "
        "Check the titles, the category and the site's address."
    )

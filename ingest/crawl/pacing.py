"""The waits that a site asks for. The ordinary delay between requests is Scrapy's job."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from kg.ingest.crawl.errors import CrawlStoppedError
from kg.ingest.crawl.frontier import Frontier

MAX_WAIT_SECONDS = 15 * 60
_YEAR_SECONDS = 365 * 24 * 3600


def retry_after_seconds(retry_after: str, server_date: str = "") -> float | None:
    """Read Retry-After. A date is taken against the server's Date, as clocks may disagree."""
    value = retry_after.strip()
    if value.isascii() and value.replace(".", "", 1).isdigit():
        seconds = float(value)
    elif until := _http_date(value):
        seconds = (until - (_http_date(server_date) or datetime.now(UTC))).total_seconds()
    else:
        return None
    return min(max(seconds, 0), _YEAR_SECONDS)


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


class Pacer:
    """Holds requests back. A Retry-After is stored, so that restarting does not cut it short."""

    def __init__(self, frontier: Frontier, notify: Callable[[str], None]) -> None:
        self.crawl_delay = 0.0
        self._frontier = frontier
        self._notify = notify
        self._not_before = float(frontier.note("not_before") or 0)
        self._last_reply = self._rest = 0.0

    def replied(self, rest: float = 0) -> None:
        """`rest` is how long the site is to be left alone now, if longer than its crawl delay."""
        self._last_reply, self._rest = time.time(), rest

    def hold(self, seconds: float) -> None:
        self._not_before = time.time() + seconds
        self._frontier.set_note("not_before", str(self._not_before))

    async def wait(self) -> None:
        held = self._not_before - time.time()
        if held > MAX_WAIT_SECONDS:
            until = datetime.fromtimestamp(self._not_before, UTC)
            raise CrawlStoppedError(
                f"The site asked for no requests until {until:%Y-%m-%d %H:%M:%S} UTC. "
                "Run the same command after that."
            )
        if held > 0.5:
            self._notify(f"Waiting {held:.0f} s before the next request.")
        due = self._last_reply + max(self.crawl_delay, self._rest)
        await asyncio.sleep(max(held, due - time.time(), 0))

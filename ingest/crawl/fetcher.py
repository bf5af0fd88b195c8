"""One request at a time through Scrapy's downloader, with the site's every refusal obeyed.

Scrapy's retry, redirect and robots middlewares are replaced here: they ignore Retry-After and
ports, and take an unreadable robots.txt as permission.
"""

from collections.abc import Awaitable, Callable
from typing import Protocol
from urllib.parse import urljoin

from scrapy import Request
from scrapy.exceptions import DownloadCancelledError, IgnoreRequest
from scrapy.http import Response
from scrapy.robotstxt import ProtegoRobotParser
from w3lib.url import safe_url_string

from kg.ingest.crawl.errors import CrawlStoppedError, PageFailedError, ResponseTooLargeError
from kg.ingest.crawl.pacing import Pacer, retry_after_seconds
from kg.ingest.crawl.plan import ROBOTS_NAME, CrawlPlan
from kg.ingest.crawl.site import origin_of

ATTEMPTS = 4
MAX_REDIRECTS = 5
_BUSY_WAIT_SECONDS = 5  # what MediaWiki asks for at least, when it names no time
_SLOW_REPLY_SECONDS = 1
_MAX_BACKOFF_SECONDS = 120
_REDIRECT_STATUSES = {301, 302, 303, 307, 308}
_BLOCK_STATUSES = {401, 403, 407, 418, 451}


class SiteRules(Protocol):
    """What differs between sites."""

    obeys_robots: bool
    slow_reply_wait: float  # seconds

    def is_block(self, content: bytes, url: str) -> bool:
        """Whether this is a verification page. `content` is empty for a redirect's target."""

    def busy_reason(self, response: Response) -> str:
        """Why a reply that looks successful means "come back later", or an empty string."""


class Fetcher:
    def __init__(
        self,
        *,
        download: Callable[[Request], Awaitable[Response]],
        plan: CrawlPlan,
        rules: SiteRules,
        pacer: Pacer,
        notify: Callable[[str], None],
    ) -> None:
        self._download = download
        self._plan = plan
        self._rules = rules
        self._pacer = pacer
        self._notify = notify
        self._robots: dict[str, ProtegoRobotParser] = {}

    async def get(self, url: str, *, stop_at: Callable[[str], bool] = lambda _: False) -> Response:
        """Follow redirects within the site. One to where `stop_at` holds gives an empty reply."""
        return await self._follow(url, stop_at, check_robots=self._rules.obeys_robots)

    async def _follow(
        self, url: str, stop_at: Callable[[str], bool], *, check_robots: bool
    ) -> Response:
        for _ in range(MAX_REDIRECTS + 1):
            if check_robots:
                await self._check_robots(url)
            response = await self._get_with_retries(url)
            if response.status not in _REDIRECT_STATUSES:
                return response
            url = self._redirect_target(response)
            if stop_at(url):
                return Response(url)
        raise PageFailedError(f"more than {MAX_REDIRECTS} redirects")

    def _redirect_target(self, response: Response) -> str:
        try:
            target = urljoin(response.url, safe_url_string(response.headers["Location"] or b""))
        except (KeyError, ValueError) as error:
            raise PageFailedError("a redirect with no usable address") from error
        if self._rules.is_block(b"", target):
            raise _blocked(response.url, "a redirect to a verification page")
        if not self._plan.site.holds(target):
            raise PageFailedError(f"a redirect off the site, to {origin_of(target)}")
        return target

    async def _get_with_retries(self, url: str) -> Response:
        for attempt in range(1, ATTEMPTS + 1):
            asked_wait = None
            try:
                response = await self._get_once(url)
            except ResponseTooLargeError:
                raise
            except PageFailedError as error:
                problem = str(error)
            else:
                busy = "HTTP 429" if response.status == 429 else self._rules.busy_reason(response)
                if not busy and response.status < 500 and response.status != 408:
                    return response
                problem = busy or f"HTTP {response.status}"
                asked_wait = _retry_after(response)
                if busy and asked_wait is None:
                    asked_wait = _BUSY_WAIT_SECONDS * 2 ** (attempt - 1)
            backoff = min(self._plan.delay * 2**attempt, _MAX_BACKOFF_SECONDS)
            self._pacer.hold(max(asked_wait or 0, backoff))
            self._notify(f"Attempt {attempt} of {ATTEMPTS}: {problem}")
        if asked_wait is not None:
            raise CrawlStoppedError(
                f"{self._plan.site.name} asked {ATTEMPTS} times in a row to be left alone "
                f"({problem}), so the crawl stopped. Run it again later, with a longer --delay."
            )
        raise PageFailedError(problem)

    async def _get_once(self, url: str) -> Response:
        await self._pacer.wait()
        request = Request(url)
        try:
            response = await self._download(request)
        except (DownloadCancelledError, IgnoreRequest) as error:
            # With the middlewares in use, only the size limit raises these.
            limit = self._plan.max_response_mb
            raise ResponseTooLargeError(f"larger than {limit} MB (--max-response-mb)") from error
        except Exception as error:  # sockets, TLS and decompression share no base class
            raise PageFailedError(_describe(error)) from error
        finally:
            # Scrapy's own measure leaves out the time that the request waited for its turn.
            is_slow = request.meta.get("download_latency", 0) > _SLOW_REPLY_SECONDS
            self._pacer.replied(self._rules.slow_reply_wait if is_slow else 0)
        # Redirects and blocks may name a wait too, not only the replies that are retried.
        if response.status >= 300 and (asked_wait := _retry_after(response)):
            self._pacer.hold(asked_wait)
        if response.status in _BLOCK_STATUSES:
            raise _blocked(url, f"HTTP {response.status}")
        if self._rules.is_block(response.body, url):
            raise _blocked(url, "a verification page")
        return response

    async def _check_robots(self, url: str) -> None:
        origin = origin_of(url)
        if origin not in self._robots:
            self._robots[origin] = await self._read_robots(origin)
        if not self._robots[origin].allowed(url, ROBOTS_NAME):
            raise CrawlStoppedError(
                f"{origin}/robots.txt does not allow {ROBOTS_NAME} to fetch {url}, so the crawl "
                "stopped. Ask the site for permission, or give `kg ingest` a dump or saved pages."
            )

    async def _read_robots(self, origin: str) -> ProtegoRobotParser:
        try:
            response = await self._follow(
                f"{origin}/robots.txt", lambda _: False, check_robots=False
            )
        except PageFailedError as error:
            raise CrawlStoppedError(
                f"Cannot read {origin}/robots.txt ({error}), and no page is fetched without "
                "knowing its rules. Check the address and the network, or try again later."
            ) from error
        # RFC 9309: a missing robots.txt allows everything.
        robots = ProtegoRobotParser(response.body if response.status < 300 else b"", None)
        if (delay := robots.crawl_delay(ROBOTS_NAME) or 0) > self._plan.delay:
            self._notify(f"robots.txt asks for {delay:g} s between requests.")
            self._pacer.crawl_delay = delay
        return robots


def _retry_after(response: Response) -> float | None:
    retry_after, date = (response.headers.get(name) or b"" for name in ("Retry-After", "Date"))
    return retry_after_seconds(retry_after.decode("latin-1"), date.decode("latin-1"))


def _describe(error: Exception) -> str:
    if "certificate" in str(error).lower() or "VerificationError" in str(error):
        return "the site's TLS certificate is not trusted"
    if "twisted.python.failure" in str(error):
        return "the connection broke"
    return str(error).rstrip(".") or type(error).__name__


def _blocked(url: str, answer: str) -> CrawlStoppedError:
    return CrawlStoppedError(
        f"The site is blocking this crawl: it answered {url} with {answer}. The crawl stopped "
        "and that reply was not saved. Ask the site for permission, or give `kg ingest` a dump or "
        "saved pages."
    )

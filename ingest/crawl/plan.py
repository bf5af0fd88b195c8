"""What a crawl is asked to do, checked before any request is sent."""

import codecs
import math
import re
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from urllib.parse import urlsplit

from kg.core.errors import KgError
from kg.ingest.crawl.site import Site, is_url

ROBOTS_NAME = "kg-crawler"

# No spaces, brackets or control characters: a contact cannot end its header or its comment.
_CONTACT = re.compile(
    r"(mailto:)?[\w.+'-]+@[\w-]+(\.[\w-]+)+|https?://[\w-]+(\.[\w-]+)+[\w.~:/?#@&=+%-]*", re.ASCII
)
# Surrogates are how Python passes on arguments that are not in the terminal's encoding.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True, kw_only=True)
class CrawlPlan:
    """`address` is the Baike site or the wiki's api.php; `starts` are titles and URLs."""

    address: str
    output: Path
    contact: str
    starts: list[str]
    categories: list[str]
    max_pages: int
    depth: int
    subcategories: int
    delay: float
    max_response_mb: int

    def __post_init__(self) -> None:
        if not _CONTACT.fullmatch(self.contact):
            raise KgError(
                "Sites need a way to reach whoever runs a crawler. Set --contact or KG_CONTACT to "
                "your email address or the URL of a page about you, in ASCII and without spaces"
                + (f"; {self.contact!r} is neither." if self.contact else ".")
            )
        if not math.isfinite(self.delay):
            raise KgError("--delay must be a number of seconds.")
        if not self.starts and not self.categories:
            raise KgError("Nothing to start from. Give titles, URLs, --from-file or --category.")
        for text in (self.address, *self.starts, *self.categories):
            if _NOT_TEXT.search(text):
                raise KgError(
                    f"{text[:80]!r} has a control character or a byte that is not text. Give "
                    "arguments in UTF-8, and in --from-file only one title or URL a line."
                )
        site = self.site
        for start in (*self.starts, *self.categories):
            if not start.strip():
                raise KgError("A title or category is empty. Check the quoting of the arguments.")
            if is_url(start) and not site.holds(start):
                raise KgError(
                    f"{start} is not on {site.origin}, and a crawl stays on one site. "
                    "Leave it out, or crawl its site into another folder."
                )

    @property
    def site(self) -> Site:
        return Site.of(self.address)

    @property
    def source(self) -> str:
        """What an output folder is tied to. One host may serve several wikis."""
        return self.site.name + urlsplit(self.address).path.rstrip("/")

    @property
    def user_agent(self) -> str:
        try:
            product = f"{ROBOTS_NAME}/{version('kg')}"
        except PackageNotFoundError:
            product = ROBOTS_NAME
        return f"{product} ({self.contact}) Scrapy/{version('scrapy')}"


def read_starts(path: Path) -> list[str]:
    """Titles or URLs, one a line, in any encoding that a Chinese or English Notepad saves."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise KgError(f"Cannot read {path}: {error.strerror}. Check --from-file.") from error
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "gb18030"]:
        try:
            lines = content.decode(encoding).splitlines()
        except UnicodeDecodeError:
            continue
        return [line.strip() for line in lines if line.strip()]
    raise KgError(f"{path} is not text. Save it as UTF-8, with one title or URL a line.")

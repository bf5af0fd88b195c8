"""The three ways a request can go wrong, from the mildest to the gravest."""

from kg.core.errors import KgError


class PageSkippedError(Exception):
    """The page is not there or is no entry. It is not asked for again."""


class PageFailedError(Exception):
    """The page could not be had this time. The next run asks again."""


class ResponseTooLargeError(PageFailedError):
    """The response passed the size limit, on the wire or when decompressed."""


class CrawlStoppedError(KgError):
    """The site does not want this crawl to go on, so nothing more is asked of it."""

"""Which addresses belong to the site that a crawl was given."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from kg.core.errors import KgError

_STANDARD_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Site:
    """One host and port. HTTP and HTTPS on their standard ports count as one site."""

    origin: str

    @classmethod
    def of(cls, url: str) -> Self:
        if _host_and_port(url) is None:
            raise KgError(
                f"{url!r} is not a web address. Give one that starts with http:// or https:// "
                "and has no user name or password."
            )
        return cls(origin_of(url))

    def holds(self, url: str) -> bool:
        return _host_and_port(url) == _host_and_port(self.origin)

    @property
    def name(self) -> str:
        return urlsplit(self.origin).netloc


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.lower()}"


def is_url(start: str) -> bool:
    return start.lower().startswith(("http://", "https://"))


def _host_and_port(url: str) -> tuple[str, int | None] | None:
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return None
    # URL parsers disagree on where the host ends when these characters come before the path.
    ambiguous = any(character in parts.netloc for character in "@\\ ")
    if parts.scheme not in _STANDARD_PORTS or not parts.hostname or ambiguous:
        return None
    return parts.hostname, None if port == _STANDARD_PORTS[parts.scheme] else port

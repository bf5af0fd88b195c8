"""Web addresses in one form."""

import re
from urllib.parse import unquote

SCHEME = re.compile(r"^https?://", re.IGNORECASE)


def url_key(url: str) -> str:
    """Equal for the ways of writing one address."""
    return unquote(SCHEME.sub("", url)).rstrip("/")

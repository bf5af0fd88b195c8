"""A wiki's own rules for titles, namespaces and page addresses."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

import mwparserfromhell

from kg.core.errors import KgError
from kg.ingest.crawl.mediawiki_replies import General, Query

ARTICLE_NAMESPACE = 0
CATEGORY_NAMESPACE = 14
# Checked here because a "|" would split one title into two in a request.
_LEGAL_TITLE = re.compile(r"[^<>\[\]|{}\x00-\x1f\x7f]+")
_MAX_TITLE_BYTES = 255


class Wiki:
    def __init__(self, general: General, siteinfo: Query) -> None:
        self.general = general
        self.namespaces = list(siteinfo.namespaces.values())
        names = [(alias.alias, alias.id) for alias in siteinfo.namespacealiases]
        names += [(name, ns.id) for ns in self.namespaces for name in (ns.name, ns.canonical)]
        self._namespace_ids = {name.casefold(): number for name, number in names if name}
        self._other_wikis = {wiki.prefix.casefold() for wiki in siteinfo.interwikimap}

    def normal_title(self, text: str) -> str | None:
        """The title as the wiki spells it, so that a saved page is known without asking."""
        title = " ".join(text.partition("#")[0].replace("_", " ").split()).removeprefix(":").strip()
        if not _LEGAL_TITLE.fullmatch(title) or len(title.encode()) > _MAX_TITLE_BYTES:
            return None
        initial = title[0].title()
        if self.general.case == "first-letter" and len(initial) == 1:
            return initial + title[1:]
        return title

    def namespace_of(self, title: str) -> int | None:
        """None for a page of another wiki."""
        prefix, colon, _ = title.partition(":")
        prefix = prefix.strip().casefold()
        if colon and prefix in self._namespace_ids:
            return self._namespace_ids[prefix]
        return None if colon and prefix in self._other_wikis else ARTICLE_NAMESPACE

    def category_title(self, name: str) -> str:
        """One spelling for a category given with any of its prefixes, or with none."""
        if self.namespace_of(name) == CATEGORY_NAMESPACE:
            name = name.partition(":")[2]
        return f"Category:{self.normal_title(name) or name}"

    def title_at(self, url: str) -> str:
        parts = urlsplit(url)
        if titles := parse_qs(parts.query).get("title"):
            return titles[0]
        article_path = self.general.articlepath.partition("$1")[0]
        # Wikis with script variants also serve /zh-cn/TITLE and the like.
        pattern = rf"(?:{re.escape(article_path)}|/{re.escape(self.general.lang)}-[a-z]+/)(.+)"
        match = re.fullmatch(pattern, unquote(parts.path))
        if match is None or parts.path.endswith("/index.php"):
            raise KgError(
                f"{url} names no page: this wiki's addresses look like "
                f"{self.general.articlepath.replace('$1', 'TITLE')}. Give the title instead."
            )
        return match[1]

    def linked_articles(self, wikitext: str) -> list[str]:
        """Links that the page itself makes; the API's list adds those of every navigation box."""
        try:
            links = mwparserfromhell.parse(wikitext, skip_style_tags=True).filter_wikilinks()
        except (mwparserfromhell.parser.ParserError, RecursionError):
            return []
        titles = dict.fromkeys(self.normal_title(str(link.title)) for link in links)
        return [t for t in titles if t and self.namespace_of(t) == ARTICLE_NAMESPACE]

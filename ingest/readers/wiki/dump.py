"""MediaWiki XML dumps and Special:Export files, streamed page by page."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote
from xml.parsers import expat

from kg.ingest.limits import MAX_PAGE_BYTES, MIB
from kg.ingest.normalise.text import normalised, reject
from kg.ingest.page import Outcome, Redirect, Skip
from kg.ingest.readers.deferred import Deferred
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.wiki.names import ANY_SITE
from kg.ingest.readers.wiki.wikitext import read_article
from kg.ingest.record import as_revision

_FIELDS = {"base", "case", "namespace", "title", "ns", "id", "model", "text"}
_CHUNK_CHARS = 64 * 1024


def read_dump(document: Document) -> Iterator[Outcome | Deferred]:
    dump = _Dump(document.place)
    stream = document.text_stream()
    while True:
        chunk = stream.read(_CHUNK_CHARS)
        try:
            dump.parser.Parse(chunk, not chunk)
        except expat.ExpatError as error:
            yield from dump.finished
            problem = expat.ErrorString(error.code)
            reason = (
                f"is broken or cut-off XML from here on ({problem}); export or download it again"
            )
            raise UnusableFile(f"{document.place}:{error.lineno}", reason) from error
        yield from dump.finished
        dump.finished.clear()
        if not chunk:
            return


class _Dump:
    """Expat's handlers. Unlike a tree builder, they can let go of a page that is too large."""

    def __init__(self, place: str) -> None:
        self.finished: list[Outcome | Deferred] = []
        self._file = self._page_place = place
        self._article_path = ""
        self._site = ANY_SITE
        self._namespace_key = ""
        self._open: list[str] = []
        self._page: dict[str, str] = {}
        self._chunks: list[str] | None = None
        self._size = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.EntityDeclHandler = self._refuse_entity

    def _refuse_entity(self, *declaration: object) -> None:
        reason = "declares XML entities, which no MediaWiki export does; remove the DOCTYPE"
        raise UnusableFile(f"{self._file}:{self.parser.CurrentLineNumber}", reason)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._chunks, self._size = [] if tag in _FIELDS else None, 0
        self._open.append(tag)
        if tag == "namespace":
            self._namespace_key = attributes.get("key", "")
        elif tag == "page":
            self._page, self._page_place = {}, f"{self._file}:{self.parser.CurrentLineNumber}"
        elif tag == "redirect":
            self._page["redirect"] = attributes.get("title", "")

    def _characters(self, text: str) -> None:
        self._size += len(text)
        if self._chunks is not None and self._size <= MAX_PAGE_BYTES:
            self._chunks.append(text)

    def _end(self, tag: str) -> None:
        text, self._chunks = "".join(self._chunks or []), None
        self._open.pop()
        parent = "".join(self._open[-1:])
        if parent == "content" or (tag == "id" and parent != "revision"):
            return  # a further slot beside the article's text, or the id of a page or an editor
        if tag == "page":
            self.finished.append(self._outcome())
        elif tag == "base":
            # The address of the main page, in either of MediaWiki's two styles.
            head, mark, _ = text.strip().rpartition("title=" if "title=" in text else "/")
            self._article_path = head + mark
        elif tag == "namespace":
            site = replace(self._site, namespaces=self._site.namespaces | {text.lower()})
            category, media = (text if self._namespace_key == key else "" for key in ("14", "6"))
            self._site = replace(
                site, category=category or site.category, media=media or site.media
            )
        elif tag == "case":
            self._site = replace(self._site, capitalises=text.strip() != "case-sensitive")
        elif tag in _FIELDS:
            # Revisions come oldest first, so the last one stays.
            self._page[tag] = text
            if self._size > MAX_PAGE_BYTES:
                self._page["oversized"] = tag

    def _outcome(self) -> Outcome | Deferred:
        page, place = self._page, self._page_place
        title = page.get("title", "").strip()
        prefix, colon, _ = title.partition(":")
        # Old dumps have no <ns>; there the title's prefix tells.
        is_prefixed = colon and prefix.lower() in self._site.namespaces
        namespace = page.get("ns", "other" if is_prefixed else "0")
        if namespace.strip() != "0" or page.get("model", "wikitext") != "wikitext":
            return Skip(place=place, reason="not an article")
        if "oversized" in page:
            return reject(
                place, f"is over {MAX_PAGE_BYTES // MIB} MiB, too large for a page", title
            )
        if target := self._site.article_title(page.get("redirect", "")):
            return normalised(Redirect(title=title, target=target), place)
        path = quote(title.replace(" ", "_"), safe=";@$!*(),/~:")
        url = self._article_path + path if self._article_path else ""
        details = title, place, url, as_revision(page.get("id")), self._site
        return Deferred(read_article, page.get("text", ""), details)

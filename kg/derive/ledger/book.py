"""The ledger's file, and entering pages in it."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

from kg.core import ids
from kg.core.errors import KgError
from kg.derive.ledger.mentions import ValueMentions
from kg.derive.ledger.profiles import Entry, Profiles
from kg.derive.references import Directory, Listing
from kg.derive.seeds import Claims, Verdict
from kg.ingest.labels.ontology import Ontology
from kg.ingest.load.stored import StoredPage

_LEDGER_FORMAT = 1
_CACHE_KIB = 1_000_000


class Ledger:
    def __init__(
        self, database: sqlite3.Connection, ontology: Ontology, verdicts: Sequence[Verdict]
    ) -> None:
        self._database = database
        database.execute("CREATE TABLE IF NOT EXISTS seal (format, revision, checksum)")
        self.directory = Directory(database)
        self.mentions = ValueMentions(database, self.directory)
        self.profiles = Profiles(database)
        self._type_key = lru_cache(maxsize=100_000)(ontology.key)
        self._verdicts: dict[str, list[tuple[str, bool]]] = defaultdict(list)
        for verdict in verdicts:
            self._verdicts[verdict.entity].append((verdict.type, verdict.right))
        self._settings = ids.digest(ontology.to_json(), sorted(self._verdicts.items()))
        # The exclusive-or of a hash of each page and redirect, so the order does not matter.
        sealed = database.execute("SELECT checksum FROM seal").fetchone()
        self._checksum = int(sealed[0]) if sealed else 0

    def count_pages(self, pages: list[StoredPage], sign: int) -> set[str]:
        """Enter pages, or with -1 strike them out. Returns the directory's changed keys."""
        entries = []
        for page in pages:
            self._checksum ^= int(ids.digest(page.id, page.digest, page.source), 16)
            seeds = tuple(zip(page.seed_types, page.seed_sources, strict=True))
            verdicts = tuple(self._verdicts.get(page.id, ()))
            attributes = {value[: ids.ATTRIBUTE_ID_LENGTH] for value in page.values}
            claims = Claims(page.source, bool(page.tags), seeds, verdicts)
            entries.append(Entry(page.id, claims, attributes, set(map(self._type_key, page.tags))))
        self.profiles.count(entries, sign)
        self.mentions.count_links((link for page in pages for link in page.links), sign)
        listings = [Listing(page.id, page.title, page.keys, page.url) for page in pages]
        return self.directory.add(listings) if sign > 0 else self.directory.remove(listings)

    def set_redirects(self, redirects: Iterable[Sequence[str]]) -> list[str]:
        entered = []
        for id, title, target in redirects:
            for version in filter(None, (self.directory.redirect_target(id), target)):
                self._checksum ^= int(ids.digest(id, version), 16)
            self.directory.set_redirect(id, title, target)
            entered.append(id)
        return entered

    def seal(self) -> str:
        """Keep what was entered, and return the revision of the graph that it describes."""
        revision = ids.digest(self._checksum, self._settings)
        self._database.execute("DELETE FROM seal")
        row = (_LEDGER_FORMAT, revision, str(self._checksum))
        self._database.execute("INSERT INTO seal VALUES (?, ?, ?)", row)
        self._database.commit()
        return revision


def ledger_revision(path: Path) -> str | None:
    try:
        with closing(sqlite3.connect(path)) as database:
            query = "SELECT revision FROM seal WHERE format = ?"
            return next((found for (found,) in database.execute(query, [_LEDGER_FORMAT])), None)
    except sqlite3.Error:
        return None


@contextmanager
def open_ledger(path: Path, ontology: Ontology, verdicts: Sequence[Verdict]) -> Iterator[Ledger]:
    try:
        with closing(sqlite3.connect(path)) as database:
            database.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            yield Ledger(database, ontology, verdicts)
    except sqlite3.Error as error:
        path.unlink(missing_ok=True)
        raise KgError(
            f"Cannot keep the index {path} ({error}). Check for free space, and run the command "
            "again: the pages are in the graph."
        ) from error

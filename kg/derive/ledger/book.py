"""The ledger's file, and entering pages in it."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

from kg.core import ids
from kg.core.errors import KgError
from kg.derive.ledger.arrivals import note_arrivals
from kg.derive.ledger.mentions import ValueMentions
from kg.derive.ledger.profiles import Entry, Profiles
from kg.derive.references import Directory, Listing
from kg.derive.seeds import Claims, Verdict
from kg.ingest.labels.ontology import Ontology
from kg.ingest.load.stored import StoredPage

_LEDGER_FORMAT = 2
_CACHE_KIB = 500_000
_Judged = dict[str, list[tuple[str, bool]]]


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
        self._verdicts = _by_entity(verdicts)
        self._settings = ids.digest(ontology.to_json(), sorted(self._verdicts.items()))
        # The exclusive-or of a hash of each page and redirect, so the order does not matter.
        sealed = database.execute("SELECT checksum FROM seal").fetchone()
        self._checksum = int(sealed[0]) if sealed else 0

    def enter_pages(self, pages: list[StoredPage]) -> set[str]:
        """Returns the directory's changed keys, as `strike_out_pages` does."""
        return self._count(pages, +1, self._verdicts)

    def strike_out_pages(self, pages: list[StoredPage], verdicts: Sequence[Verdict]) -> set[str]:
        """The pages and the verdicts are as they were when the pages were entered."""
        return self._count(pages, -1, _by_entity(verdicts))

    def _count(self, pages: list[StoredPage], sign: int, judged: _Judged) -> set[str]:
        entries = []
        for page in pages:
            self._checksum ^= int(ids.digest(page.id, page.digest, page.source), 16)
            seeds = tuple(zip(page.seed_types, page.seed_sources, strict=True))
            verdicts = tuple(judged.get(page.id, ()))
            attributes = {value[: ids.ATTRIBUTE_ID_LENGTH] for value in page.values}
            claims = Claims(page.source, bool(page.tags), seeds, verdicts)
            entries.append(Entry(page.id, claims, attributes, set(map(self._type_key, page.tags))))
        self.profiles.count(entries, sign)
        self.mentions.count_links((link for page in pages for link in page.links), sign)
        listings = [
            Listing(p.id, p.title, p.keys, p.url, p.other_titles, p.other_urls) for p in pages
        ]
        return self.directory.add(listings) if sign > 0 else self.directory.remove(listings)

    def note_arrivals(self, entities: Iterable[str]) -> None:
        note_arrivals(self._database, entities)

    def enter_redirects(self, redirects: Iterable[Sequence[str]]) -> list[str]:
        """A redirect's id is a hash of its title and its target."""
        entered = []
        for id, title, target in redirects:
            self._checksum ^= int(id, 16)
            self.directory.set_redirect(id, title, target)
            entered.append(id)
        return entered

    def strike_out_redirects(self, redirects: Iterable[str]) -> set[str]:
        """Returns the keys of those that had been entered."""
        keys = set()
        for id in redirects:
            if (key := self.directory.remove_redirect(id)) is not None:
                self._checksum ^= int(id, 16)
                keys.add(key)
        return keys

    def seal(self) -> str:
        """Keep what was entered, and return the revision of the graph that it describes."""
        revision = ids.digest(self._checksum, self._settings)
        self._database.execute("DELETE FROM seal")
        row = (_LEDGER_FORMAT, revision, str(self._checksum))
        self._database.execute("INSERT INTO seal VALUES (?, ?, ?)", row)
        self._database.commit()
        return revision


def _by_entity(verdicts: Sequence[Verdict]) -> _Judged:
    judged: _Judged = defaultdict(list)
    for verdict in verdicts:
        judged[verdict.entity].append((verdict.type, verdict.right))
    return judged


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

"""Tell a newer version of a record from a namesake, within a source and between sources."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from kg.ingest.load.records import Record

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def latest_of_source(records: list[Record]) -> list[Record]:
    """What one source says under one name, without repeats or older versions of a page."""
    if len(records) < 2:
        return records
    latest: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: record.fields.get("revision", 0)):
        is_version = record.has_own_address and not record.is_bare
        identity = record.page_id if is_version else record.digest
        if is_version or identity not in latest or record.text < latest[identity].text:
            latest[identity] = record
    return list(latest.values())


def successors(stored: list[Record], incoming: list[Record]) -> dict[Record, Record]:
    """The incoming record of a source that takes the place of each stored one, if any does."""
    by_digest = {record.digest: record for record in incoming}
    found = {old: by_digest[old.digest] for old in stored if old.digest in by_digest}
    titled = grouped(incoming, lambda record: (record.title, bool(record.target)))
    for title, olds in grouped(stored, lambda record: (record.title, bool(record.target))).items():
        news = titled.get(title, [])
        if len(olds) == len(news) == 1 and not (olds[0].has_address and news[0].has_address):
            found.setdefault(olds[0], news[0])
            continue
        of_page = grouped(news, lambda record: record.page_id)
        for page, same in grouped(olds, lambda record: record.page_id).items():
            taken = {found[old] for old in same if old in found}
            free = [new for new in of_page.get(page, []) if new not in taken]
            if len(same) == len(free) == 1 == len(of_page[page]):
                found.setdefault(same[0], free[0])
            else:
                found |= _most_alike(same, [old for old in same if old not in found], free)
    return found


def _most_alike(
    all_stored: list[Record], olds: list[Record], news: list[Record]
) -> dict[Record, Record]:
    """A namesake's successor keeps over half of what set it apart from the other namesakes."""
    if not olds or not news:
        return {}
    holders = Counter(trait for record in all_stored for trait in _traits(record))
    owner = {trait: old for old in olds for trait in _traits(old) if holders[trait] == 1}
    own_traits = Counter(owner.values())
    kept = Counter((owner[t], new) for new in news for t in _traits(new) if t in owner)
    found: dict[Record, Record] = {}
    taken = set()
    for old, new in sorted(kept, key=lambda pair: (-kept[pair], pair[0].digest, pair[1].digest)):
        if 2 * kept[old, new] > own_traits[old] and old not in found and new not in taken:
            found[old] = new
            taken.add(new)
    return found


def _traits(record: Record) -> set[str]:
    fields = record.fields
    lists = (
        f"{name} {item}" for name in ("types", "tags", "aliases") for item in fields.get(name, ())
    )
    sentences = fields.get("abstract", "").replace(". ", "。").split("。")
    return {*record.values, *lists, *filter(None, sentences)}


@dataclass(eq=False)
class Versions:
    """The records that are one page: copies of it, and its older versions. The newest is first."""

    records: list[Record]

    @property
    def newest(self) -> Record:
        return self.records[0]

    @property
    def shown(self) -> list[Record]:
        return [record for record in self.records if not record.age]


def gather_versions(records: list[Record]) -> list[Versions]:
    """Group the records of pages, and set the age of each."""
    if len(records) == 1:
        records[0].age = 0
        return [Versions(records)]
    full = [record for record in records if record.has_address and not record.is_bare]
    in_source = Counter((record.page_id, record.source) for record in full)
    # A source that gives one title and URL twice shows that the URL is not one page's.
    pages = {r.page_id for r in full} - {page for (page, _), n in in_source.items() if n > 1}
    groups = grouped(
        records, lambda r: r.page_id if r.page_id in pages and not r.is_bare else r.digest
    )
    return [Versions(_by_age(group)) for _, group in sorted(groups.items())]


def _by_age(records: list[Record]) -> list[Record]:
    revised = all("revision" in record.fields for record in records)
    records.sort(
        key=lambda r: (-r.fields["revision"] if revised else 0, -r.arrival, r.age, r.digest)
    )
    # Copies that came one after the other are of one age, so their order leaves no trace.
    for age, (_, copies) in enumerate(groupby(records, key=lambda record: record.digest)):
        for record in copies:
            record.age = age
    return sorted(records, key=lambda record: (record.age, record.source))

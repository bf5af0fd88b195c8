"""A record on its way from the process that parsed it to the one that loads it."""

import marshal
from typing import NamedTuple

from kg.ingest.load.records import Record, new_record
from kg.ingest.page import Page, Redirect


class PageRow(NamedTuple):
    key: str
    digest: str
    stamp: str
    is_redirect: bool
    # The record's text, with its seeds and value ids, which are slow to work out.
    packed: bytes
    linked_keys: set[str]
    facts: int


def page_row(item: Page | Redirect) -> PageRow:
    record, is_redirect = new_record("", item), isinstance(item, Redirect)
    packed = marshal.dumps((record.text, [] if is_redirect else record.seeds, record.values))
    names, facts = record.linked_keys, len(record.values)
    return PageRow(record.key, record.digest, record.stamp, is_redirect, packed, names, facts)


def unpacked(source: str, arrival: int, key: str, digest: str, stamp: str, packed: bytes) -> Record:
    text, seeds, values = marshal.loads(packed)
    record = Record(source, text, digest, key, stamp, arrival=arrival)
    record.seeds, record.values = seeds, values
    return record

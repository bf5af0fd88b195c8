"""Parsing that a reader leaves to a worker: it only cuts its file into records."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from kg.core.workers import Workers
from kg.ingest.page import Note, Outcome, Page, Redirect, Reject, Skip
from kg.ingest.readers.graphs.triples import Triple

Finished = TypeVar("Finished")
Found = Outcome | Note | Triple

_ITEMS_A_JOB = 1000
_CHARS_A_JOB = 1_000_000


class Deferred(NamedTuple):
    """`parse(content, *details)` gives an outcome, or several."""

    parse: Callable[..., Outcome | Iterator[Found]]
    content: str | bytes
    details: tuple[Any, ...]


Item = Found | Deferred


def parsed(
    items: Iterable[Item], finish: Callable[[Page], Finished], workers: Workers
) -> Iterator[Finished | Redirect | Skip | Reject | Note | Triple]:
    """The outcomes of `items`, in their order, with `finish` applied to each page."""
    reported: set[Skip] = set()
    for outcomes in workers(partial(_parse_job, finish), _jobs(items)):
        for outcome in outcomes:
            if isinstance(outcome, Skip) and outcome.once:
                if outcome in reported:
                    continue
                reported.add(outcome)
            yield outcome


def _jobs(items: Iterable[Item]) -> Iterator[list[Item]]:
    job: list[Item] = []
    size = 0
    for item in items:
        job.append(item)
        size += len(item.content) if isinstance(item, Deferred) else 0
        if len(job) == _ITEMS_A_JOB or size >= _CHARS_A_JOB:
            yield job
            job, size = [], 0
    if job:
        yield job


def _parse_job(
    finish: Callable[[Page], Finished], job: list[Item]
) -> list[Finished | Redirect | Skip | Reject | Note | Triple]:
    outcomes: list[Found] = []
    for item in job:
        found = item.parse(item.content, *item.details) if isinstance(item, Deferred) else item
        outcomes.extend(found if isinstance(found, Iterator) else [found])
    return [finish(outcome) if isinstance(outcome, Page) else outcome for outcome in outcomes]

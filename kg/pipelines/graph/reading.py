"""Read sources the way that the user asked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kg.core.errors import KgError
from kg.core.progress import say, warn
from kg.core.workers import Workers, on_all_cores
from kg.ingest.page import Page, Redirect, Reject, Skip
from kg.ingest.read_options import ReadOptions
from kg.ingest.record import to_record
from kg.ingest.sources import Source, as_read, read_finished, source_name
from kg.ingest.tally import Read, Tally


@dataclass(frozen=True, kw_only=True)
class Reading(ReadOptions):
    """The user's options, and the workers that parse."""

    workers: Workers = on_all_cores

    @classmethod
    def of(cls, options: ReadOptions, workers: Workers | None = None) -> "Reading":
        """Read with `options`, on `workers` or else on this machine's cores."""
        return cls(**vars(options), workers=workers or on_all_cores)

    def items(
        self, source: Source, finish: Callable[[Page], Read], rejects_file: Path | None
    ) -> Iterator[Read | Redirect]:
        """The pages and redirects of a path, a DataFrame or dicts; then says the summary."""
        name = source_name(source)
        tally = Tally(name, rejects_file)
        yield from tally.sift(read_finished(source, finish, self.workers, self))
        (warn if tally.rejects else say)(tally.summary())
        if self.strict and tally.rejects:
            raise KgError(f"{name} has bad records, and --strict allows none.")

    def records(self, sources: Sequence[Source]) -> Iterator[dict[str, Any]]:
        """The page records of `sources`, for no graph."""
        require_sources(sources)
        for source in sources:
            yield from map(to_record, self.items(source, as_read, rejects_file=None))

    def pages(self, sources: Sequence[Source]) -> Iterator[Page]:
        """For a caller that answers page by page, and so must not lose one in silence."""
        require_sources(sources)
        for source in sources:
            for item in read_finished(source, as_read, self.workers, self):
                if isinstance(item, Reject):
                    raise KgError(f"{item.place}: {item.reason}")
                if isinstance(item, Skip):
                    warn(f"Skipped {item.place}: {item.reason}")
                elif isinstance(item, Page):
                    yield item


def require_sources(sources: Sequence[Source]) -> None:
    for source in sources:
        if isinstance(source, Path) and not source.exists():
            raise KgError(f"{source} does not exist. Give a file or a folder of pages.")

"""Read sources the way that the user asked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.workers import Workers, on_all_cores
from kg.ingest.page import Page, Redirect
from kg.ingest.read_options import ReadOptions
from kg.ingest.sources import Source, read_finished, source_name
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
        say(tally.summary())
        if self.strict and tally.rejects:
            raise KgError(f"{name} has bad records, and --strict allows none.")


def require_sources(sources: Sequence[Path]) -> None:
    for source in sources:
        if not source.exists():
            raise KgError(f"{source} does not exist. Give a file or a folder of pages.")

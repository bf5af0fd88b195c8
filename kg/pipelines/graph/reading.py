"""Read sources the way that the user asked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.workers import Workers, on_all_cores
from kg.ingest.page import Page, Redirect
from kg.ingest.read_options import ReadOptions
from kg.ingest.sources import read_finished
from kg.ingest.tally import Read, Tally


@dataclass(frozen=True)
class Reading:
    format: str | None = None
    encoding: str | None = None
    title_column: str | None = None
    strict: bool = False
    workers: Workers = on_all_cores

    @classmethod
    def of(cls, options: ReadOptions, workers: Workers | None = None) -> "Reading":
        """Read with `options`, on `workers` or else on this machine's cores."""
        return cls(
            options.format,
            options.encoding,
            options.title_column,
            options.strict,
            workers or on_all_cores,
        )

    def items(
        self, source: Path, finish: Callable[[Page], Read], rejects_file: Path | None
    ) -> Iterator[Read | Redirect]:
        tally = Tally(source, rejects_file)
        yield from tally.sift(
            read_finished(
                source,
                finish,
                self.workers,
                format=self.format,
                encoding=self.encoding,
                title_column=self.title_column,
            )
        )
        say(tally.summary())
        if self.strict and tally.rejects:
            raise KgError(f"{source} has bad records, and --strict allows none.")


def require_sources(sources: Sequence[Path]) -> None:
    for source in sources:
        if not source.exists():
            raise KgError(f"{source} does not exist. Give a file or a folder of pages.")

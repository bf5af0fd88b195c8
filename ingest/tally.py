"""Count what a source yields, and set its bad records aside."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from kg.core.errors import KgError
from kg.core.progress import progress, warn
from kg.core.terminal import one_line
from kg.ingest.load.rows import PageRow
from kg.ingest.page import Note, Page, Redirect, Reject, Skip

Read = TypeVar("Read", Page, PageRow)

_REJECTS_SHOWN = 5
_LISTED = 10


class Tally:
    def __init__(self, source: str, rejects_file: Path | None) -> None:
        self._source = source
        self._rejects_file = rejects_file
        self._skips: Counter[str] = Counter()
        self._notes: defaultdict[str, Counter[Note]] = defaultdict(Counter)
        self.pages = self.without_infobox = self.redirects = self.rejects = 0

    def sift(
        self, outcomes: Iterable[Read | Redirect | Skip | Reject | Note]
    ) -> Iterator[Read | Redirect]:
        """Pass on the pages and redirects. A source that has none is an error."""
        with ExitStack() as stack:
            rejects = None
            for outcome in progress(outcomes, f"Reading {one_line(Path(self._source).name)}"):
                match outcome:
                    case Redirect():
                        self.redirects += 1
                        yield outcome
                    case Skip():
                        self._skips[outcome.reason] += 1
                    case Note():
                        self._notes[outcome.topic][outcome] += 1
                    case Reject():
                        self.rejects += 1
                        if self.rejects <= _REJECTS_SHOWN:
                            warn(f"Rejected {outcome.place}: {outcome.reason}")
                        if self._rejects_file and not rejects:
                            self._rejects_file.parent.mkdir(parents=True, exist_ok=True)
                            opened = self._rejects_file.open("w", encoding="utf-8")
                            rejects = stack.enter_context(opened)
                        if rejects:
                            print(json.dumps(asdict(outcome), ensure_ascii=False), file=rejects)
                    case _:
                        self.pages += 1
                        facts = outcome.infobox if isinstance(outcome, Page) else outcome.facts
                        self.without_infobox += not facts
                        yield outcome
        if not self.pages and not self.redirects:
            raise KgError(f"{self.summary()}\nNo pages found. See docs/inputs.md for the formats.")

    def summary(self) -> str:
        counts = [f"{self.pages:,} pages read"]
        if self.without_infobox:
            counts[0] += f" ({self.without_infobox:,} with no infobox)"
        if self.redirects:
            counts.append(f"{self.redirects:,} redirects")
        counts.append(f"{self._skips.total():,} skipped, {self.rejects:,} rejected")
        lines = [f"{self._source}: {', '.join(counts)}"]
        lines += [f"  {topic}: {_listed(notes)}" for topic, notes in self._notes.items()]
        skips = self._skips.most_common()
        lines += [f"  skipped {count:,}: {reason}" for reason, count in skips[: _LISTED * 2]]
        if rest := sum(count for _, count in skips[_LISTED * 2 :]):
            lines.append(f"  skipped {rest:,} for other reasons")
        if self.rejects and self._rejects_file:
            lines.append(f"  Fix the records listed in {self._rejects_file}, then load again.")
        return "\n".join(map(one_line, lines))


def _listed(notes: Counter[Note]) -> str:
    is_counted = next(iter(notes)).counted
    items = [f"{n.item} ({count:,})" for n, count in notes.most_common(_LISTED)]
    items = items if is_counted else [note.item for note in notes][:_LISTED]
    rest = len(notes) - len(items)
    return ", ".join(items) + (f" and {rest:,} more" if rest else "")

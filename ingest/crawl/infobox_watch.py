"""Notices a site redesign, which otherwise shows only as a graph with no facts."""

from collections.abc import Callable

STREAK = 20
_ADVICE = (
    "The site's layout may have changed. The raw pages are kept: compare one with what "
    "`kg parse` prints for it."
)


class InfoboxWatch:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self.found = 0
        self._streak = 0
        self._notify = notify

    def see(self, *, has_infobox: bool) -> None:
        self.found += has_infobox
        self._streak = 0 if has_infobox else self._streak + 1
        if self._streak == STREAK:
            self._notify(f"Warning: no infobox was found in the last {STREAK} pages. {_ADVICE}")

    def finish(self) -> None:
        """Cover a crawl too short for a streak."""
        if not self.found and 0 < self._streak < STREAK:
            self._notify(f"Warning: no infobox was found in any page of this run. {_ADVICE}")

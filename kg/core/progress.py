"""Messages and progress bars for every package. All of it goes to standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def say(message: str) -> None:
    tqdm.write(message, file=sys.stderr)


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    """Yield `items`, with a bar once they take long enough for somebody to wonder."""
    return counted(items, lambda _: 1, label, total)


def counted(
    items: Iterable[Item], size: Callable[[Item], int], label: str, total: int | None
) -> Iterator[Item]:
    """As `progress`, for items that each count as `size` of the total."""
    interactive = sys.stderr.isatty()
    with tqdm(
        desc=label,
        total=total,
        unit="",
        leave=not interactive,
        delay=1 if interactive else 10,
        mininterval=0.2 if interactive else 10,
        maxinterval=60,
    ) as bar:
        for item in items:
            yield item
            bar.update(size(item))

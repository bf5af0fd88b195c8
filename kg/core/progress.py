"""Messages and progress bars for every package. They go to standard error, or else to a logger."""

import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")

_is_logged = ContextVar("is_logged", default=False)


@contextmanager
def logged() -> Iterator[None]:
    """Within this block, messages go to the logger `kg`, and no bars are drawn."""
    token = _is_logged.set(True)
    try:
        yield
    finally:
        _is_logged.reset(token)


def say(message: str, level: int = logging.INFO) -> None:
    if _is_logged.get():
        logging.getLogger("kg").log(level, message)
    else:
        tqdm.write(message, file=sys.stderr)


def warn(message: str) -> None:
    """For what a program's user must see even if it has set up no logging, such as lost input."""
    say(message, logging.WARNING)


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    """Yield `items`, with a bar once they take long enough for somebody to wonder."""
    return counted(items, lambda _: 1, label, total)


def counted(
    items: Iterable[Item], size: Callable[[Item], int], label: str, total: int | None
) -> Iterator[Item]:
    """As `progress`, for items that each count as `size` of the total."""
    if _is_logged.get():
        yield from items
        return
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

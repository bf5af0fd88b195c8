"""Run jobs side by side. Their heavy parts are compiled, and release the interpreter's lock."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from joblib import cpu_count
from threadpoolctl import ThreadpoolController

from kg.core.workers import in_order

Result = TypeVar("Result")

# With more, the threads mostly wait for the lock.
_MOST_THREADS = 8

_libraries = cache(ThreadpoolController)


def in_threads(function: Callable[..., Result], calls: Iterable[Iterable[Any]]) -> Iterator[Result]:
    """`function` of each set of arguments, in their order."""
    threads = min(cpu_count(), _MOST_THREADS)
    with _libraries().limit(limits=1, user_api="blas"), ThreadPoolExecutor(threads) as pool:
        yield from in_order((pool.submit(function, *own) for own in calls), 2 * threads)

"""Run jobs side by side. Their heavy parts are compiled, and release the interpreter's lock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from joblib import cpu_count
from threadpoolctl import ThreadpoolController

Result = TypeVar("Result")

# With more, the threads mostly wait for the lock.
_MOST_THREADS = 8

_libraries = cache(ThreadpoolController)


def in_threads(function: Callable[..., Result], calls: Iterable[Iterable[Any]]) -> Iterator[Result]:
    """`function` of each set of arguments, in their order."""
    threads = min(cpu_count(), _MOST_THREADS)
    with _libraries().limit(limits=1, user_api="blas"), ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[Result]] = deque()
        for arguments in calls:
            waiting.append(pool.submit(function, *arguments))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

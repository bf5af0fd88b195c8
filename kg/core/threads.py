"""Run folds side by side. Their heavy parts are compiled, and release the interpreter's lock."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from joblib import cpu_count
from threadpoolctl import ThreadpoolController

Result = TypeVar("Result")

# Each thread holds one fold's learners and counts.
_MOST_THREADS = 3

_libraries = cache(ThreadpoolController)


def in_threads(function: Callable[..., Result], calls: Iterable[Iterable[Any]]) -> Iterator[Result]:
    """`function` of each set of arguments, in their order."""
    with (
        _libraries().limit(limits=1, user_api="blas"),
        ThreadPoolExecutor(min(cpu_count(), _MOST_THREADS)) as pool,
    ):
        yield from pool.map(lambda arguments: function(*arguments), calls)

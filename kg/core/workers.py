"""Spread work over the machine's cores, keeping its order."""

import gc
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, Protocol, TypeVar

from kg.core.errors import KgError

Job = TypeVar("Job")
Result = TypeVar("Result")

# Starting processes takes longer than this many jobs do.
_JOBS_DONE_HERE = 4
_JOBS_WAITING_A_CORE = 3
_ENVIRONMENT = {"PYTHONSAFEPATH": "1", "OPENBLAS_NUM_THREADS": "1"}

# In a worker. It is sent once, as it may hold a model.
_function: list[Callable[[Any], Any]] = []


class Workers(Protocol):
    """As `map`. The function and the jobs may be sent to other processes."""

    def __call__(
        self, function: Callable[[Job], Result], jobs: Iterable[Job], /
    ) -> Iterator[Result]: ...


def in_this_process(function: Callable[[Job], Result], jobs: Iterable[Job], /) -> Iterator[Result]:
    return map(function, jobs)


def on_all_cores(function: Callable[[Job], Result], jobs: Iterable[Job], /) -> Iterator[Result]:
    from joblib import cpu_count  # unlike os.cpu_count, it heeds a container's limit

    cores, jobs = cpu_count(), iter(jobs)
    yield from map(function, islice(jobs, _JOBS_DONE_HERE if cores > 1 else None))
    if not (following := list(islice(jobs, 1))):
        return
    with _pool(cores, function) as pool:
        submitted = (pool.submit(_run, job) for job in chain(following, jobs))
        yield from in_order(submitted, cores * _JOBS_WAITING_A_CORE)


def in_order(submitted: Iterable[Future[Result]], ahead: int) -> Iterator[Result]:
    """The results, with no more than `ahead` of the later jobs submitted."""
    waiting: deque[Future[Result]] = deque()
    for future in submitted:
        waiting.append(future)
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def in_another_process(function: Callable[[Job], Result], job: Job) -> Result:
    """The memory that it takes, with that of what it imports, is given back when it ends."""
    with _pool(1, function) as pool:
        result: Result = pool.submit(_run, job).result()
    return result


@contextmanager
def _pool(size: int, function: Callable[[Any], Any]) -> Iterator[Any]:
    # A forked process would keep the home's lock and the driver's sockets, and one that
    # multiprocessing spawns would run the user's script again. Loky's does neither.
    from joblib.externals.loky import ProcessPoolExecutor

    start = (os.getpid(), function)
    try:
        with ProcessPoolExecutor(
            size, initializer=_start, initargs=start, env=_ENVIRONMENT
        ) as pool:
            yield pool
    except BrokenProcessPool as error:
        raise KgError(
            "A worker process was killed, perhaps for lack of memory. Run the command again."
        ) from error


def collect_garbage_seldom() -> None:
    """Pages are many small objects with no cycles, and by default Python keeps looking for some."""
    gc.set_threshold(200_000, 20, 20)


def _run(job: Any) -> Any:
    return _function[0](job)


def _start(parent: int, function: Callable[[Any], Any]) -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def wait() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    _function.append(function)
    collect_garbage_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()

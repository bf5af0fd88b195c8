"""Workers on a Ray cluster, through Ray Data."""

import logging
import os
import pickle
import socket
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from itertools import islice
from typing import Any

from kg.core.errors import KgError
from kg.core.workers import Job, Result, Workers

# Jobs are read on this machine, so they go out in waves that its memory holds.
_JOBS_A_CORE = 32
_MOST_JOBS_A_WAVE = 1024
# By default Ray Data retries a job that kills its worker for ever.
_RETRIES = 3


@contextmanager
def ray_workers(address: str | None) -> Iterator[Workers | None]:
    if address is None:
        yield None
        return
    try:
        import ray.data
    except ImportError as error:
        raise KgError("--ray needs Ray. Install it with `pip install 'ray[data]'`.") from error
    if address.startswith("ray://"):
        raise KgError("Ray Data does not run over ray://. Run kg on a node, with --ray auto.")
    try:
        host, colon, port = address.rpartition(":")
        if colon:  # Ray itself would keep trying for minutes
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        private: dict[str, Any] = {"include_dashboard": False, "_node_ip_address": "127.0.0.1"}
        with redirect_stdout(sys.stderr):
            options = private if address == "local" else {}
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
    except (ConnectionError, ValueError, RuntimeError, OSError) as error:
        raise KgError(
            f"Cannot reach Ray at {address}. Give the head's HOST:PORT, auto for the cluster that "
            "this machine belongs to, or local to start one."
        ) from error
    try:
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        context = ray.data.DataContext.get_current()
        context.enable_progress_bars = context.print_on_execution_start = False
        context.execution_options.preserve_order = True
        yield _on_ray
    except ray.exceptions.RayError as error:
        lines = str(error).strip().splitlines()
        # Ray ends its message with advice, after the error itself.
        cause = next((line for line in reversed(lines) if "Error: " in line), lines[-1])
        raise KgError(f"Ray failed: {cause}\nEvery node needs this version of kg.") from error
    finally:
        ray.shutdown()


def _on_ray(function: Callable[[Job], Result], jobs: Iterable[Job], /) -> Iterator[Result]:
    """Ray runs a job again if its worker dies, and a job changes nothing, so that is safe."""
    import ray.data

    shared, jobs = {"function": ray.put(function)}, iter(jobs)
    size = min(_JOBS_A_CORE * int(ray.cluster_resources().get("CPU", 1)), _MOST_JOBS_A_WAVE)
    while wave := [{"job": pickle.dumps(job)} for job in islice(jobs, max(size, 1))]:
        dataset = ray.data.from_items(wave, override_num_blocks=len(wave))
        for row in dataset.map(_run, fn_kwargs=shared, max_retries=_RETRIES).iter_rows():
            yield pickle.loads(row["result"])


def _run(row: dict[str, Any], function: Any) -> dict[str, Any]:
    return {"result": pickle.dumps(_fetched(function)(pickle.loads(row["job"])))}


@lru_cache(maxsize=1)
def _fetched(function: Any) -> Any:
    """Once for each worker, so that what the function prepares serves all of its jobs."""
    import ray

    return ray.get(function)

"""Give freed memory back to the system, so that one stage's peak does not add to the next's."""

import ctypes

import pyarrow as pa

# Only glibc has this, and only its malloc keeps what threads have freed.
_trim = getattr(ctypes.pythonapi, "malloc_trim", None)


def release_memory() -> None:
    pa.default_memory_pool().release_unused()
    if _trim:
        _trim(ctypes.c_size_t(0))

"""Give freed memory back to the system, so that one stage's peak does not add to the next's."""

import pyarrow as pa


def release_memory() -> None:
    pa.default_memory_pool().release_unused()
    pa.system_memory_pool().release_unused()  # this one trims all of malloc's memory

"""Notice that the server's disk is full, which Neo4j itself reports only in its logs."""

import shutil
from pathlib import Path

from kg.core.errors import KgError

MEBIBYTE = 2**20
# Neo4j reserves this much for each database's next transaction log.
LOG_FILE_BYTES = 8 * MEBIBYTE


def require_room(folder: Path, log_files: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < log_files * LOG_FILE_BYTES:
        raise KgError(
            f"The disk that holds {folder} is full: {free // MEBIBYTE} MiB of space is left. "
            "Make room on it, and run the command again. What was stored before is safe."
        )

"""Counts over a whole snapshot, made once and then mapped from its folder."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from kg.core.arrays import UNREADABLE, map_arrays, save_arrays

Counted = TypeVar("Counted")


@dataclass(frozen=True)
class Counts:
    """Without a folder, or if that cannot be written, each is counted whenever it is asked for."""

    folder: Path | None = None

    def __call__(self, name: str, count: Callable[[], Counted]) -> Counted:
        """`name` must change with whatever `count` reads besides the snapshot's pages and facts."""
        if self.folder is None:
            return count()
        own = self.folder / name
        with suppress(*UNREADABLE):
            return cast(Counted, map_arrays(own)["counts"])
        counts = count()
        # Other commands may be counting the same, so the folder gets its name once it is whole.
        with suppress(OSError), tempfile.TemporaryDirectory(dir=self.folder) as partial:
            save_arrays({"counts": counts}, Path(partial, name))
            shutil.rmtree(own, ignore_errors=True)
            Path(partial, name).rename(own)
        return counts

    def __reduce__(self) -> tuple[Any, ...]:
        """Another machine does not have the folder."""
        return Counts, ()

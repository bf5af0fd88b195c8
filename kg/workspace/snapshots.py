"""The latest snapshot, kept in the home and mapped into memory."""

import shutil
from dataclasses import fields
from pathlib import Path

import numpy as np

from kg.core import ids
from kg.core.arrays import from_arrays, to_arrays
from kg.core.snapshot import Nodes, Snapshot
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.type_nodes import read_rules
from kg.workspace.home import Home, exclusive
from kg.workspace.stream import read_snapshot, with_current_types

_SNAPSHOT_FORMAT = 2
_STAMP = "stamp"
_NODES = ("entities", "values", "attributes", "types")


def current_snapshot(graph: Graph, home: Home) -> Snapshot:
    """Streamed from the graph only if that has changed since the last time."""
    home.create()
    with exclusive(home.path / "snapshot.lock", "another kg command to read the graph"):
        stamp = _stamp(graph)
        try:
            if (home.snapshot / _STAMP).read_text() == stamp:
                return _mapped(home.snapshot)
        except (OSError, ValueError, KeyError, EOFError):
            pass
        _save(read_snapshot(graph), home.snapshot)
        (home.snapshot / _STAMP).write_text(stamp)
        return _mapped(home.snapshot)


def keep_current(graph: Graph, home: Home) -> Snapshot:
    """After predictions were written, which spares reading the whole graph again."""
    with exclusive(home.path / "snapshot.lock", "another kg command to read the graph"):
        _save(with_current_types(graph, _mapped(home.snapshot)), home.snapshot)
        (home.snapshot / _STAMP).write_text(_stamp(graph))
        return _mapped(home.snapshot)


def _stamp(graph: Graph) -> str:
    """The counts show what a user added or deleted in Browser, which leaves the revision alone."""
    counts = [row["count"] for row in graph.read("snapshot/counts")]
    return ids.digest(
        _SNAPSHOT_FORMAT, require_state(graph).revision, counts, vars(read_rules(graph))
    )


def _save(snapshot: Snapshot, folder: Path) -> None:
    (folder / _STAMP).unlink(missing_ok=True)
    # New files, since another command may have the old ones mapped.
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    state = {field.name: getattr(snapshot, field.name) for field in fields(snapshot)}
    for name, array in to_arrays(state | {kind: vars(state[kind]) for kind in _NODES}).items():
        np.save(folder / name, array)


def _mapped(folder: Path) -> Snapshot:
    # Copy-on-write, because SciPy sorts indices in place.
    arrays = {path.stem: np.asarray(np.load(path, mmap_mode="c")) for path in folder.glob("*.npy")}
    state = from_arrays(arrays)
    state.update((kind, Nodes(**state[kind])) for kind in _NODES)
    return Snapshot(**state)

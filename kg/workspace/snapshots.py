"""The latest snapshot, kept in the home and mapped into memory."""

import shutil
from contextlib import AbstractContextManager
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

from kg.core import ids
from kg.core.arrays import State, from_arrays, to_arrays
from kg.core.snapshot import Nodes, Snapshot
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.type_nodes import read_rules
from kg.workspace.home import Home, exclusive
from kg.workspace.stream import current_types, read_snapshot

_SNAPSHOT_FORMAT = 3
_STAMP = "stamp"
_NODES = ("entities", "values", "attributes", "types")


def current_snapshot(graph: Graph, home: Home) -> Snapshot:
    """Streamed from the graph only if that has changed since the last time."""
    home.create()
    with _locked(home):
        stamp = _stamp(graph)
        if snapshot := _stored(home.snapshot, stamp):
            return snapshot
        # New files, since another command may have the old ones mapped.
        (home.snapshot / _STAMP).unlink(missing_ok=True)
        shutil.rmtree(home.snapshot, ignore_errors=True)
        _save(vars(read_snapshot(graph)), home.snapshot, stamp)
        return _mapped(home.snapshot)


def last_snapshot(home: Home) -> Snapshot | None:
    """The graph as it was when a command last read all of it."""
    with _locked(home):
        return _stored(home.snapshot, None)


def keep_current(graph: Graph, home: Home, snapshot: Snapshot) -> Snapshot:
    """After predictions were written, which spares reading the whole graph again."""
    with _locked(home):
        changed = current_types(graph, snapshot)
        # Another command may have read the graph meanwhile.
        if (stored := _stored(home.snapshot, None)) and stored.revision == snapshot.revision:
            _save(changed, home.snapshot, _stamp(graph))
    return replace(snapshot, **changed)


def _locked(home: Home) -> AbstractContextManager[None]:
    return exclusive(home.path / "snapshot.lock", "another kg command to read the graph")


def _stored(folder: Path, stamp: str | None) -> Snapshot | None:
    try:
        found = (folder / _STAMP).read_text()
        return _mapped(folder) if stamp in (None, found) else None
    except (OSError, ValueError, KeyError, EOFError):
        return None


def _stamp(graph: Graph) -> str:
    """The counts show what a user added or deleted in Browser, which leaves the revision alone."""
    counts = [row["count"] for row in graph.read("snapshot/counts")]
    return ids.digest(
        _SNAPSHOT_FORMAT, require_state(graph).revision, counts, vars(read_rules(graph))
    )


def _save(parts: State, folder: Path, stamp: str) -> None:
    """A folder for each part, so that some can be replaced."""
    (folder / _STAMP).unlink(missing_ok=True)
    for name, part in parts.items():
        shutil.rmtree(folder / name, ignore_errors=True)
        (folder / name).mkdir(parents=True)
        for key, array in to_arrays({name: vars(part) if name in _NODES else part}).items():
            np.save(folder / name / key, array)
    (folder / _STAMP).write_text(stamp)


def _mapped(folder: Path) -> Snapshot:
    state: State = {}
    for part in fields(Snapshot):
        files = (folder / part.name).glob("*.npy")
        # Copy-on-write, because SciPy sorts indices in place.
        state |= from_arrays({path.stem: np.asarray(np.load(path, "c")) for path in files})
    state.update((kind, Nodes(**state[kind])) for kind in _NODES)
    return Snapshot(**state)

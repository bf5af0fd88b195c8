"""The latest snapshot, kept in the home and mapped into memory."""

import shutil
from contextlib import AbstractContextManager
from dataclasses import fields, replace
from pathlib import Path

from kg.core import ids
from kg.core.arrays import UNREADABLE, State, map_arrays, save_arrays
from kg.core.counts import Counts
from kg.core.memory import release_memory
from kg.core.snapshot import Nodes, Snapshot
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.type_nodes import read_rules
from kg.workspace.home import Home, exclusive
from kg.workspace.stream import current_types, read_snapshot

_SNAPSHOT_FORMAT = 4
_STAMP, _COUNTS = "stamp", "counts"
_NODES = ("entities", "values", "attributes", "types")


def current_snapshot(graph: Graph, home: Home) -> Snapshot:
    """Streamed from the graph only if that has changed since the last time."""
    home.create()
    with _locked(home):
        stamp = snapshot_stamp(graph)
        if snapshot := _stored(home.snapshot, stamp):
            return snapshot
        # New files, since another command may have the old ones mapped.
        (home.snapshot / _STAMP).unlink(missing_ok=True)
        shutil.rmtree(home.snapshot, ignore_errors=True)
        # Named by this reading, so that a command which still has an earlier one saves none here.
        (home.snapshot / _COUNTS / stamp).mkdir(parents=True)
        _save(vars(read_snapshot(graph)), home.snapshot, stamp)
        release_memory()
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
            _save(changed, home.snapshot, snapshot_stamp(graph))
    return replace(snapshot, **changed)


def _locked(home: Home) -> AbstractContextManager[None]:
    return exclusive(home.path / "snapshot.lock", "another kg command to read the graph")


def _stored(folder: Path, stamp: str | None) -> Snapshot | None:
    try:
        found = (folder / _STAMP).read_text()
        return _mapped(folder) if stamp in (None, found) else None
    except UNREADABLE:
        return None


def snapshot_stamp(graph: Graph) -> str:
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
        save_arrays({name: vars(part) if name in _NODES else part}, folder / name)
    (folder / _STAMP).write_text(stamp)


def _mapped(folder: Path) -> Snapshot:
    state: State = {}
    for part in fields(Snapshot):
        state |= map_arrays(folder / part.name)
    state.update((kind, Nodes(**state[kind])) for kind in _NODES)
    snapshot, (counts,) = Snapshot(**state), (folder / _COUNTS).iterdir()
    vars(snapshot)["counts"] = Counts(counts)
    return snapshot

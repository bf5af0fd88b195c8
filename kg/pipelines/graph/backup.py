"""Back up and restore a home whose graph is on its own server."""

import shutil
from pathlib import Path

from kg.core.errors import KgError
from kg.cypher.schema import require_state
from kg.workspace.backup import DUMP, model_paths, unpack_backup, write_backup
from kg.workspace.workspace import Workspace


def back_up(workspace: Workspace, path: Path) -> None:
    home, server = workspace.home, workspace.server
    if not server.store.exists:
        raise KgError(f"{home.path} has no graph to back up.")
    if path.is_dir():
        raise KgError(
            f"{path} is a folder. Give the name of a file, such as {path / 'graph.kgbackup'}."
        )
    with home.writing(), home.scratch_folder() as scratch:
        was_running = server.status() is not None
        # This also has a server that was killed recover, which a dump needs.
        with workspace.graph() as graph:
            require_state(graph)
        try:
            with server.stopped():
                server.store.dump(scratch)
            write_backup(path, scratch / DUMP, home.path)
        finally:
            if was_running:
                server.start()


def restore(workspace: Workspace, path: Path, *, force: bool) -> None:
    home, server = workspace.home, workspace.server
    with home.writing(), home.scratch_folder() as scratch:
        unpack_backup(path, scratch)
        old, new = model_paths(home.path), model_paths(scratch)
        for name in new:
            if name not in old and (home.path / name).exists():
                raise KgError(f"{home.path / name} is in the way. Restore into a new --home.")
        if not force and (old or not workspace.has_blank_server()):
            raise KgError(
                f"{home.path} already has a graph or models. Restore into a new --home, "
                "or give --force to replace them."
            )
        server.store.stage_dump(scratch)
        was_running = server.status() is not None
        with server.stopped():
            server.store.accept_staged()
            for number, name in enumerate(old):
                shutil.move(home.path / name, scratch / f"replaced-{number}")
            for name in new:
                (home.path / name).parent.mkdir(exist_ok=True)
                shutil.move(scratch / name, home.path / name)
            home.ledger.unlink(missing_ok=True)
            shutil.rmtree(home.snapshot, ignore_errors=True)
        if was_running:
            server.start()

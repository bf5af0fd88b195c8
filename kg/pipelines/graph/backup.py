"""Back up and restore a home whose graph is on its own server."""

import shutil
from pathlib import Path

from kg.core.errors import KgError
from kg.cypher.schema import require_state
from kg.workspace.backup import DUMP, MODEL_PARTS, unpack_backup, write_backup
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
        has_models = any((home.path / part).exists() for part in MODEL_PARTS)
        if not force and (has_models or not workspace.has_blank_server()):
            raise KgError(
                f"{home.path} already has a graph or models. Restore into a new --home, "
                "or give --force to replace them."
            )
        server.store.stage_dump(scratch)
        was_running = server.status() is not None
        with server.stopped():
            server.store.accept_staged()
            for part in MODEL_PARTS:
                if (home.path / part).exists():
                    shutil.move(home.path / part, scratch / f"replaced-{part}")
                if (scratch / part).exists():
                    shutil.move(scratch / part, home.path / part)
            home.ledger.unlink(missing_ok=True)
            shutil.rmtree(home.snapshot, ignore_errors=True)
        if was_running:
            server.start()

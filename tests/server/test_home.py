"""A home is private, and may be a folder that holds the user's own files."""

import stat
from pathlib import Path

import pytest

from kg.core.errors import KgError
from kg.workspace.backup import model_paths
from kg.workspace.home import Home
from kg.workspace.server import disk
from kg.workspace.server.local import LocalServer


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize(
    "names",
    [
        ["scratch/a.txt", "snapshot/stamp", "write.lock", ".gitignore"],
        [
            "ledger.sqlite",
            "embeddings.safetensors",
            "runs/1/a",
            "text/link/model.json",
            "neo4j/conf/a",
        ],
    ],
)
def test_no_file_of_the_users_is_deleted_or_overwritten(kg, monkeypatch, names):
    project = kg.folder / "project"
    for name in names:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text("mine")
    project.chmod(0o755)
    monkeypatch.chdir(project)
    kg.home = Path()

    kg.ingest([{"title": "甲", "infobox": {"a": ["b"]}, "types": ["小说"]}])
    kg("export", "pyg", "--output", kg.folder / "graph.pt")

    assert [(project / name).read_text() for name in names] == ["mine"] * len(names)
    assert mode(project) == 0o755
    home = Home(Path())
    for part in (home.ledger, home.snapshot):
        assert not all(mode(path) & 0o077 for path in (part, part.parent)), part


def test_a_home_that_was_made_by_hand_becomes_private(tmp_path):
    (path := tmp_path / "home").mkdir(mode=0o755)
    Home(path).create()

    assert mode(path) == 0o700
    assert (path / ".gitignore").read_text() == "*\n"


def test_only_models_are_backed_up_and_replaced(tmp_path):
    for name in ("runs/1/weights.safetensors", "runs/notes.txt", "text/books/a.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()

    assert model_paths(tmp_path) == [Path("runs/1")]


def test_the_server_does_not_start_on_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOG_FILE_BYTES", 2**70)

    with pytest.raises(KgError, match=f"disk that holds {tmp_path}.* is full"):
        LocalServer(Home(tmp_path)).start()

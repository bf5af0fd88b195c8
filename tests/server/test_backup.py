import json
import subprocess
import sys
import zipfile

import pytest

from kg.cli.main import main
from kg.workspace.home import Home
from kg.workspace.server.local import LocalServer
from tests.command_line import Kg
from tests.encyclopedia import encyclopedia


def test_two_commands_write_at_once_and_a_backup_brings_it_all_back(kg, tmp_path, capsys):
    home, backup = tmp_path / "own home", tmp_path / "a b.kgbackup"
    local, pages = LocalServer(Home(home)), encyclopedia()[0]

    def run(*arguments, status=0):
        with pytest.raises(SystemExit, match=f"^{status}$"):
            main(["--home", str(home), *map(str, arguments)])
        return kg.output()

    def contents():
        with Kg(local, tmp_path, None) as own:
            return own.contents()

    def altered(change):
        with zipfile.ZipFile(backup) as old, zipfile.ZipFile(tmp_path / "altered", "w") as new:
            for name, content in change({name: old.read(name) for name in old.namelist()}).items():
                new.writestr(name, content)
        return tmp_path / "altered"

    def with_manifest(**fields):
        return altered(
            lambda f: f | {"manifest.json": json.dumps(json.loads(f["manifest.json"]) | fields)}
        )

    try:
        halves = [kg.write(pages[:100], "a.jsonl"), kg.write(pages[100:], "b.jsonl")]
        command = [sys.executable, "-m", "kg", "--home", home, "ingest"]
        assert [p.wait() for p in [subprocess.Popen([*command, half]) for half in halves]] == [0, 0]
        kg("ingest", *halves)
        assert contents() == kg.contents()

        run("train", "--model", "sdtype")
        with Kg(local, tmp_path, None) as own:
            own.cypher(
                "CREATE (:Verdict {kg_id: 'v', entity: 'e', type: 'war novel', right: true})"
            )
        before, ranked = contents(), run("predict", "--top", "2").out
        run("db", "backup", backup)
        assert local.password().encode() not in backup.read_bytes()

        run("remove", halves[0])
        run("train", "--model", "instance-type-ranker")
        changed = contents()
        assert "--force" in run("db", "restore", backup, status=1).err
        (tmp_path / "cut").write_bytes(backup.read_bytes()[:-50])
        for make, message in [
            (lambda: tmp_path / "cut", "is damaged"),
            (
                lambda: altered(lambda files: files | {"neo4j.dump": b"other"}),
                "neo4j.dump has changed",
            ),
            (lambda: with_manifest(graph_format=99), "Upgrade kg"),
            (
                lambda: with_manifest(files={"manifest.json": "", "neo4j.dump": ""}),
                "does not belong",
            ),
        ]:
            assert message in run("db", "restore", make(), "--force", status=1).err
        assert contents() == changed

        run("db", "restore", backup, "--force")
        assert contents() == before
        assert run("predict", "--top", "2").out == ranked
        logs = [*local.folder.glob("logs/*"), local.folder / "console.log"]
        assert not [log for log in logs if local.password().encode() in log.read_bytes()]
    finally:
        local.stop()

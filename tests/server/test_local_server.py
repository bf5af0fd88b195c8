import json
import os
import socket
import stat
import subprocess
import sys
import time

import psutil
import pytest

from kg.cypher.graph import connect
from kg.workspace.home import Home
from kg.workspace.server.local import USER, LocalServer
from tests.encyclopedia import encyclopedia


def command(home, *arguments):
    return [sys.executable, "-m", "kg", "--home", str(home), *map(str, arguments)]


def run(home, *arguments):
    return subprocess.run(command(home, *arguments), capture_output=True, text=True)


def ask(local, query):
    with (
        connect(local.status().uri, user=USER, password=local.password()) as graph,
        graph.read_only(query, {}) as result,
    ):
        return result.single()[0]


@pytest.fixture
def local(tmp_path):
    second = LocalServer(Home(tmp_path / "second"))
    yield second
    second.stop()


def test_a_second_home_starts_beside_the_first_despite_a_stale_pid_and_a_taken_port(server, local):
    home = local.folder.parent
    Home(home).create()
    local.folder.mkdir()
    (local.folder / "neo4j.pid").write_text(str(server.status().pid))
    assert run(home, "db", "status").returncode == 3

    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = {"bolt": server.status().ports.bolt, "http": taken.getsockname()[1]}
        (local.folder / "ports.json").write_text(json.dumps(ports))
        started = run(home, "query", "RETURN 1 AS one", "--format", "json")

    assert json.loads(started.stdout) == [{"one": 1}]
    assert "db stop" in started.stderr
    running = local.status()
    assert not {running.ports.bolt, running.ports.http} & set(ports.values())
    assert running.uri in run(home, "db", "status").stdout
    assert local.password() != server.password()

    assert run(home, "db", "stop").returncode == 0
    assert local.status() is None
    assert ask(server, "RETURN 2") == 2


def test_the_server_listens_on_loopback_and_keeps_its_password_private(server):
    process = psutil.Process(server.status().pid)
    listening = {c.laddr.ip for c in process.net_connections() if c.status == psutil.CONN_LISTEN}

    assert listening
    assert listening <= {"127.0.0.1", "::ffff:127.0.0.1"}
    assert stat.S_IMODE(server.password_file.stat().st_mode) == 0o600
    assert server.password() not in " ".join(process.cmdline())


def test_a_load_survives_a_killed_process_and_then_a_killed_server(local, tmp_path, kg):
    source = kg.write(encyclopedia(6000)[0])
    kg("ingest", source)
    home = local.folder.parent
    local.start()
    count = "MATCH (e:Entity) RETURN count(e)"

    def load_some_more():
        before = ask(local, count)
        loading = subprocess.Popen(
            command(home, "ingest", source), stderr=subprocess.PIPE, text=True
        )
        while ask(local, count) == before and loading.poll() is None:
            time.sleep(0.02)
        return loading

    loading = load_some_more()
    loading.kill()
    loading.communicate()
    assert 0 < ask(local, count) < 6000

    loading = load_some_more()
    os.kill(local.status().pid, 9)
    _, message = loading.communicate()
    assert loading.returncode == 1
    assert "run the command again" in message
    assert "Traceback" not in message

    assert run(home, "ingest", source).returncode == 0
    with type(kg)(local, tmp_path, None) as recovered:
        assert recovered.contents() == kg.contents()


def test_help_does_not_import_torch():
    probe = "import sys, kg.cli; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0

import os

import pytest
from hypothesis import HealthCheck, settings

from kg.cypher.graph import connect
from kg.workspace.home import Home
from kg.workspace.server.local import USER, LocalServer
from tests.command_line import Kg

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_user_settings(monkeypatch):
    """A test must never reach the database or home that the developer's shell names."""
    for name in list(os.environ):
        if name == "KG_HOME" or name.startswith("KG_NEO4J_"):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    local = LocalServer(Home(tmp_path_factory.mktemp("server")))
    local.start()
    yield local
    local.stop()


@pytest.fixture
def kg(server, tmp_path, monkeypatch, capsys, no_user_settings):
    """The command line, on an empty graph and a home of its own."""
    monkeypatch.setenv("KG_NEO4J_PASSWORD", server.password())
    with Kg(server, tmp_path, capsys) as command_line:
        command_line.wipe()
        yield command_line


@pytest.fixture
def graph(kg):
    with connect(kg.uri, user=USER, password=kg.password) as connection:
        yield connection

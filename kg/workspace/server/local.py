"""Start, find and stop the server of one home."""

import json
import secrets
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass

import psutil

from kg.core.errors import KgError
from kg.core.progress import say
from kg.workspace.home import Home, exclusive
from kg.workspace.server.config import LOOPBACK, Ports, neo4j_conf
from kg.workspace.server.jars import NEO4J_VERSION, cache_folder
from kg.workspace.server.store import Store, java_command, run_admin

USER = "neo4j"
_MAIN_CLASS = "org.neo4j.server.CommunityEntryPoint"
_START_SECONDS = 600
_STOP_SECONDS = 300


@dataclass(frozen=True)
class Running:
    pid: int
    ports: Ports
    has_browser: bool

    @property
    def uri(self) -> str:
        return f"bolt://{LOOPBACK}:{self.ports.bolt}"

    @property
    def browser(self) -> str | None:
        return f"http://{LOOPBACK}:{self.ports.http}/browser/" if self.has_browser else None


class LocalServer:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.folder = home.server.resolve()
        self.store = Store(self.folder)
        self.password_file = self.folder / "password"
        self._ports_file = self.folder / "ports.json"
        self._pid_file = self.folder / "neo4j.pid"
        self._console = self.folder / "console.log"

    def password(self) -> str:
        if not self.password_file.is_file():
            raise KgError(
                f"{self.password_file} is missing. Put the server's password back in that file."
            )
        return self.password_file.read_text().strip()

    def status(self) -> Running | None:
        process = self._process()
        if process is None:
            return None
        has_browser = any("neo4j-browser" in argument for argument in process.cmdline())
        return Running(process.pid, self._last_ports(), has_browser)

    def start(self) -> tuple[Running, bool]:
        """Return the server once it answers, and whether this call started it."""
        self._home.create()
        self.folder.mkdir(mode=0o700, exist_ok=True)
        with exclusive(self.folder / "server.lock", "Neo4j to start or stop"):
            launched = self._process() is None
            if launched:
                self._launch()
            self._wait_until_ready()
            running = self.status()
        if running is None:
            raise self._failure()
        return running, launched

    def stop(self) -> bool:
        """Return whether there was a server to stop."""
        if not self.folder.is_dir():
            return False
        with exclusive(self.folder / "server.lock", "Neo4j to start or stop"):
            return self._stop()

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """Stop the server, and keep other commands from starting it meanwhile."""
        with exclusive(self.folder / "server.lock", "Neo4j to start or stop"):
            self._stop()
            yield

    def _stop(self) -> bool:
        process = self._process()
        if process is not None:
            process.terminate()
            deadline = time.monotonic() + _STOP_SECONDS
            while not _has_ended(process):
                if time.monotonic() > deadline:
                    raise KgError(f"Neo4j is still shutting down. See {self._console}.")
                time.sleep(0.1)
        self._pid_file.unlink(missing_ok=True)
        return process is not None

    def _process(self) -> psutil.Process | None:
        """This home's server. A stale pid may name some other process, which is left alone."""
        try:
            process = psutil.Process(int(self._pid_file.read_text()))
            # A copied home has a pid file too, so the working folder tells whose server it is.
            ours = _MAIN_CLASS in process.cmdline() and self.folder.samefile(process.cwd())
        except (OSError, ValueError, psutil.Error):
            return None
        return process if ours else None

    def _last_ports(self) -> Ports:
        try:
            return Ports(**json.loads(self._ports_file.read_text()))
        except (OSError, ValueError):
            return Ports()

    def _launch(self) -> None:
        java = java_command()
        self.store.finish_swap()
        say(f"Starting Neo4j {NEO4J_VERSION} in {self.folder}")
        # Neo4j looks for Browser on the class path only if `web` exists.
        for name in ("conf", "web", "import"):
            (self.folder / name).mkdir(exist_ok=True)
        if not (self.folder / "data" / "databases" / "system").is_dir():
            self._set_password()
        # Held until the ports are bound, so that two homes cannot pick the same ones.
        with exclusive(cache_folder() / "ports.lock", "another home's Neo4j to start"):
            ports = self._last_ports().or_free_ones()
            self._ports_file.write_text(json.dumps(asdict(ports)))
            (self.folder / "conf" / "neo4j.conf").write_text(neo4j_conf(ports))
            folders = [f"--home-dir={self.folder}", f"--config-dir={self.folder / 'conf'}"]
            with self._console.open("wb") as console:
                process = subprocess.Popen(
                    [*java, _MAIN_CLASS, *folders, "--console-mode"],
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=console,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            self._pid_file.write_text(str(process.pid))
            self._wait_until_ready()

    def _set_password(self) -> None:
        # Hexadecimal, so that it is never read as an option and a double click selects it.
        password = secrets.token_hex(16)
        self.password_file.touch(mode=0o600)
        self.password_file.write_text(password + "\n")
        arguments = ["dbms", "set-initial-password", password]
        run_admin(self.folder, arguments, "be set up", cwd=self.folder, hide=password)

    def _wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while b" Started." not in self._console.read_bytes():
            time.sleep(0.1)
            if self._process() is None or time.monotonic() > deadline:
                raise self._failure()

    def _failure(self) -> KgError:
        lines = self._console.read_text(errors="replace").splitlines()
        causes = [line for line in lines if not line.startswith("\t")]
        return KgError("\n".join([f"Neo4j did not start. {self._console} ends:", *causes[-4:]]))


def _has_ended(process: psutil.Process) -> bool:
    try:
        # A zombie's other threads may still hold the store's lock.
        return bool(process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1)
    except psutil.NoSuchProcess:
        return True

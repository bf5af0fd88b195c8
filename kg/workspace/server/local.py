"""Start, find and stop the server of one home."""

import json
import secrets
import shutil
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
from kg.workspace.server.disk import require_room
from kg.workspace.server.jars import NEO4J_VERSION, cache_folder
from kg.workspace.server.store import Store, java_command, run_admin

USER = "neo4j"
_MAIN_CLASS = "org.neo4j.server.CommunityEntryPoint"
_DAMAGED_LOG = b"fail_on_corrupted_log_files=false'"  # in Neo4j's own advice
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
        """Empty if the file was lost, in which case `start` sets a new one."""
        return self.password_file.read_text().strip() if self.password_file.is_file() else ""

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
            if not self.password() and self.store.has_users:
                say(f"{self.password_file} was lost, so the server gets a new password.")
                self._stop()
                self.store.forget_users()
            launched = self._process() is None
            if launched:
                self._launch_or_repair()
            self._wait_for_start()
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

    def _launch_or_repair(self) -> None:
        """A server that cannot open its graph still starts, and says why only in its log."""
        log = self.folder / "logs" / "debug.log"
        before = log.read_bytes() if log.is_file() else b""
        self._launch()
        if log.is_file() and _DAMAGED_LOG in log.read_bytes().removeprefix(before):
            say("Neo4j's log ends in half a transaction, as after a full disk. Repairing it.")
            self._stop()
            self._launch(repair=True)

    def _launch(self, *, repair: bool = False) -> None:
        require_room(self.folder, log_files=1 if self.store.has_users else 3)
        java = java_command()
        self.store.finish_swap()
        say(f"Starting Neo4j {NEO4J_VERSION} in {self.folder}")
        # Neo4j looks for Browser on the class path only if `web` exists.
        for name in ("conf", "web", "import"):
            (self.folder / name).mkdir(exist_ok=True)
        if not self.store.has_users:
            self._set_password()
        # Held until the ports are bound, so that two homes cannot pick the same ones.
        with exclusive(cache_folder() / "ports.lock", "another home's Neo4j to start"):
            ports = self._last_ports().or_free_ones()
            self._ports_file.write_text(json.dumps(asdict(ports)))
            (self.folder / "conf" / "neo4j.conf").write_text(neo4j_conf(ports, repair=repair))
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
            time.sleep(0.1)  # until then, the new process may still look like this one
            self._wait_for_start()

    def _set_password(self) -> None:
        # Hexadecimal, so that it is never read as an option and a double click selects it.
        password = secrets.token_hex(16)
        self.password_file.touch(mode=0o600)
        self.password_file.write_text(password + "\n")
        arguments = ["dbms", "set-initial-password", password]
        run_admin(self.folder, arguments, "be set up", cwd=self.folder, hide=password)

    def _wait_for_start(self) -> None:
        """Until the server has started or has given up."""
        deadline = time.monotonic() + _START_SECONDS
        while self._process() is not None and b" Started." not in self._console.read_bytes():
            time.sleep(0.1)
            if time.monotonic() > deadline:
                raise self._failure()
            if not shutil.disk_usage(self.folder).free:  # so the console will never say
                self._stop()

    def _failure(self) -> KgError:
        require_room(self.folder, log_files=1)
        lines = self._console.read_text(errors="replace").splitlines()
        causes = [line for line in lines if not line.startswith("\t")]
        return KgError("\n".join([f"Neo4j did not start. {self._console} ends:", *causes[-4:]]))


def _has_ended(process: psutil.Process) -> bool:
    try:
        # A zombie's other threads may still hold the store's lock.
        return bool(process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1)
    except psutil.NoSuchProcess:
        return True

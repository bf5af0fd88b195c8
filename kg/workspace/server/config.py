"""The settings and Java options of the local server."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from kg.browser.guide import GUIDE
from kg.workspace.server.disk import LOG_FILE_BYTES, MEBIBYTE

LOOPBACK = "127.0.0.1"
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")

# Browser loads analytics scripts whatever its telemetry setting says; this policy stops them.
_CONTENT_POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "connect-src 'self' ws://127.0.0.1:* ws://localhost:*; frame-ancestors 'none'"
)


@dataclass(frozen=True)
class Ports:
    bolt: int = 7687
    http: int = 7474

    def or_free_ones(self) -> "Ports":
        """These ports where they are free, and others where they are taken."""
        with socket.socket() as bolt, socket.socket() as http:
            return Ports(_bind(bolt, self.bolt), _bind(http, self.http))


def _bind(probe: socket.socket, preferred: int) -> int:
    # As Neo4j does, so that a port it has just closed counts as free.
    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        probe.bind((LOOPBACK, preferred))
    except OSError:
        probe.bind((LOOPBACK, 0))
    probe.listen()
    return int(probe.getsockname()[1])


def share_of_memory(share: float) -> str:
    """Of the machine's memory, or of the container's if that is less."""
    total = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        total = min(total, int(_CONTAINER_LIMIT.read_text()))
    # Above 31 GiB, Java's references double in size.
    return f"{min(max(int(total * share / MEBIBYTE), 512), 31 * 1024)}m"


def neo4j_conf(ports: Ports, *, repair: bool = False) -> str:
    """With `repair`, Neo4j cuts a damaged end off its transaction log instead of giving up."""
    served = f"http://{LOOPBACK}:{ports.http}/browser"
    settings = {
        "server.default_listen_address": LOOPBACK,
        "server.default_advertised_address": LOOPBACK,
        "server.bolt.listen_address": f":{ports.bolt}",
        "server.bolt.advertised_address": f":{ports.bolt}",
        "server.http.enabled": "true",
        "server.http.listen_address": f":{ports.http}",
        "server.http.advertised_address": f":{ports.http}",
        "server.bolt.enabled": "true",
        # Without this, LOAD CSV reads any file of the user's.
        "server.directories.import": "import",
        # The system's own cache holds the rest, and gives it up when training needs the room.
        "server.memory.pagecache.size": share_of_memory(1 / 48),
        "dbms.security.auth_enabled": "true",
        "dbms.security.http_static_content_security_policy_header": _CONTENT_POLICY,
        "browser.post_connect_cmd": f"play {served}/{GUIDE}",
        "browser.remote_content_hostname_whitelist": f"{LOOPBACK},localhost",
        # Or else Bolt idles for ten seconds at every stop, after the graph has been closed.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        # Without this, a disk that fills up leaves half a transaction in the log.
        "db.tx_log.preallocate": "true",
        "db.tx_log.rotation.size": str(LOG_FILE_BYTES),
        "db.tx_log.rotation.retention_policy": "256M size",
    }
    if repair:
        settings["internal.dbms.tx_log.fail_on_corrupted_log_files"] = "false"
    lines = [f"{name}={value}\n" for name, value in settings.items()]
    return "".join(["# kg writes this file at every start.\n", *lines])


def java_options() -> list[str]:
    opened = ["java.nio", "java.io", "sun.nio.ch"]
    return [
        f"-Xmx{share_of_memory(1 / 8)}",
        # The heap grows only with what it must keep, not with the garbage of a load.
        "-XX:+UseSerialGC",
        "-Xms384m",
        "-Xmn160m",
        "-XX:TrimNativeHeapInterval=5000",
        # Starting and planning are over before the optimising compiler could pay for itself, and
        # on a few cores it takes as long as they do. So it waits for code that is 30 times as hot.
        "-XX:Tier4InvocationThreshold=150000",
        "-XX:Tier4MinInvocationThreshold=18000",
        "-XX:Tier4CompileThreshold=450000",
        "-XX:Tier4BackEdgeThreshold=1200000",
        # The jars have been checked against their pinned sums.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-XX:+ExitOnOutOfMemoryError",
        "-Dfile.encoding=UTF-8",
        *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in opened),
    ]

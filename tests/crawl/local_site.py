"""A web server on loopback that records what it is asked."""

import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

PATIENCE_SECONDS = 120  # only ever used up by a test that fails


@dataclass
class Asked:
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    time: float


@dataclass
class Answer:
    body: str | bytes = ""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


def redirect(location: str) -> Answer:
    return Answer(status=302, headers={"Location": location})


class Stall:
    """A route that hangs, so that a test can act at a known point of a crawl."""

    def __init__(self) -> None:
        self.reached = threading.Event()
        self.released = threading.Event()

    def __call__(self, asked: Asked) -> Answer:
        self.reached.set()
        self.released.wait(PATIENCE_SECONDS)
        return Answer(status=500)


Route = Answer | Callable[[Asked], Answer]


class LocalSite:
    """`routes` maps a decoded path to its answer; those in `first` are used up before it."""

    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        self.routes: dict[str, Route] = {}
        self.first: dict[str, list[Route]] = {}
        self.log: list[Asked] = []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                with suppress(ConnectionError):  # the crawler hangs up when killed or overfed
                    site._serve(self)

            def log_message(self, *arguments: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def paths(self) -> list[str]:
        return [asked.path for asked in self.log]

    def _serve(self, handler: BaseHTTPRequestHandler) -> None:
        url = urlsplit(handler.path)
        query = dict(parse_qsl(url.query))
        asked = Asked(unquote(url.path), query, dict(handler.headers), time.monotonic())
        self.log.append(asked)
        if self.first.get(asked.path):
            route = self.first[asked.path].pop(0)
        else:
            route = self.routes.get(asked.path, Answer(status=404))
        answer = route(asked) if callable(route) else route
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        handler.send_response_only(answer.status)
        usual = {"Content-Type": "text/html; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (usual | answer.headers).items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body)

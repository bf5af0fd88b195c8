import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kg.core.errors import KgError
from kg.workspace.server.jars import Jar, install_jars

CONTENT = b"a jar" * 10_000
SHA256 = hashlib.sha256(CONTENT).hexdigest()
CORE, BROWSER = Jar("test.kg:core:1", SHA256), Jar("test.kg:neo4j-browser:1", SHA256)


@pytest.fixture
def mirror(monkeypatch):
    """Maps a jar's name to the bytes that the mirror sends for it."""
    sent = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = sent.get(self.path.rpartition("/")[2])
            self.send_response(404 if body is None else 200)
            self.send_header("Content-Length", str(0 if body is None else len(CONTENT)))
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("KG_MAVEN_MIRROR", f"http://127.0.0.1:{server.server_port}")
        yield sent
        server.shutdown()


@pytest.mark.parametrize("bad", [CONTENT[:999], CONTENT.upper()], ids=["cut short", "altered"])
def test_a_bad_download_is_not_kept_and_the_next_try_carries_on(mirror, tmp_path, bad):
    mirror[CORE.filename] = bad
    with pytest.raises(KgError, match="Run the command again"):
        install_jars([CORE], tmp_path)
    assert not list(tmp_path.rglob("*.jar"))

    mirror[CORE.filename] = CONTENT
    assert [path.read_bytes() for path in install_jars([CORE], tmp_path)] == [CONTENT]


def test_a_damaged_jar_is_fetched_again(mirror, tmp_path):
    mirror[CORE.filename] = CONTENT
    (tmp_path / CORE.filename).write_bytes(CONTENT[:10])

    assert install_jars([CORE], tmp_path)[0].read_bytes() == CONTENT


def test_the_server_does_without_browser(mirror, tmp_path, capsys):
    mirror[CORE.filename] = CONTENT

    assert install_jars([CORE, BROWSER], tmp_path) == [tmp_path / CORE.filename]
    assert "Browser could not be downloaded" in capsys.readouterr().err

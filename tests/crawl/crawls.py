"""Runs `kg crawl` in processes of its own, as Twisted allows one crawl in each."""

import multiprocessing
import os
import time
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path

from kg.cli.main import main
from kg.ingest.page import Outcome, Page, Reject
from kg.ingest.sources import read_source
from tests.crawl.local_site import PATIENCE_SECONDS

# Imports take longer than the crawls, so every process is forked from one that has made them.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "pytest",
        "kg.ingest.crawl.baike",
        "kg.ingest.crawl.mediawiki",
        "kg.ingest.crawl.run",
        "kg.ingest.readers.html_pages",
        "kg.ingest.readers.wiki.dump",
        "scrapy.core.downloader.handlers.http11",
        "scrapy.core.engine",
        "scrapy.downloadermiddlewares.cookies",
        "scrapy.extensions.remote_control",
    ]
)


@dataclass
class Printed:
    stdout: str
    stderr: str


def _kg(arguments: list[str], logs: list[Path]) -> None:
    for descriptor, log in enumerate(logs, start=1):
        with log.open("wb") as stream:
            os.dup2(stream.fileno(), descriptor)
    os.environ.update(KG_CONTACT="crawler@example.org", no_proxy="*")
    main(arguments)


class Crawls:
    """One command at a time, always against one local site and into one folder."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.output = folder / "pages"
        self.command = ["crawl", *command, "--output", str(self.output), "--delay", "0"]
        self._logs = [folder / "stdout", folder / "stderr"]
        self._process: BaseProcess | None = None

    def start(self, *arguments: str) -> BaseProcess:
        for log in self._logs:
            log.write_bytes(b"")
        self._process = _PROCESSES.Process(
            target=_kg, args=([*self.command, *arguments], self._logs)
        )
        self._process.start()
        return self._process

    def run(self, *arguments: str, status: int = 0) -> Printed:
        return self.wait(self.start(*arguments), status=status)

    def wait(self, process: BaseProcess, *, status: int) -> Printed:
        process.join(PATIENCE_SECONDS)
        printed = self._printed()
        assert "Traceback" not in printed.stderr, printed.stderr
        assert process.exitcode == status, printed.stderr
        return printed

    def wait_for_message(self, text: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text not in self._printed().stderr:
            assert time.monotonic() < deadline, self._printed().stderr
            time.sleep(0.02)

    def files(self) -> list[Path]:
        return [path for path in self.output.iterdir() if path.name != ".crawl"]

    def outcomes(self) -> list[Outcome]:
        outcomes = list(read_source(self.output))
        assert not [outcome for outcome in outcomes if isinstance(outcome, Reject)]
        return outcomes

    def pages(self) -> list[Page]:
        return [outcome for outcome in self.outcomes() if isinstance(outcome, Page)]

    def titles(self) -> list[str]:
        return sorted(page.title for page in self.pages())

    def close(self) -> None:
        if self._process and self._process.is_alive():
            self._process.kill()
            self._process.join()

    def _printed(self) -> Printed:
        return Printed(*(log.read_text("utf-8", errors="replace") for log in self._logs))

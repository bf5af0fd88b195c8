"""Download the pinned Neo4j jars. They are GPL, so they are never shipped with kg."""

import hashlib
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from kg.core.errors import KgError
from kg.core.progress import progress, say
from kg.workspace.home import exclusive

NEO4J_VERSION = "5.26.30"


@dataclass(frozen=True)
class Jar:
    coordinate: str
    sha256: str

    @property
    def filename(self) -> str:
        return "-".join(self.coordinate.split(":")[1:]) + ".jar"

    @property
    def is_browser(self) -> bool:
        return ":neo4j-browser:" in self.coordinate

    def matches(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


def pinned_jars() -> list[Jar]:
    lines = files(__package__).joinpath("jars.lock").read_text().splitlines()
    return [Jar(*line.split()) for line in lines if not line.startswith("#")]


def cache_folder() -> Path:
    return Path(os.environ.get("KG_CACHE") or user_cache_path("kg")).absolute()


def install_jars(jars: list[Jar], folder: Path) -> list[Path]:
    """Return the paths of `jars`, after fetching any that are missing or damaged."""
    folder.mkdir(parents=True, exist_ok=True)
    with exclusive(folder / "download.lock", "another kg command to download Neo4j"):
        missing = [jar for jar in jars if not jar.matches(folder / jar.filename)]
        if missing:
            say(f"Downloading {len(missing)} files of Neo4j {NEO4J_VERSION} to {folder}")
            _download_all(missing, folder)
    return [path for jar in jars if (path := folder / jar.filename).is_file()]


def _download_all(jars: list[Jar], folder: Path) -> None:
    from jgo.maven import MavenContext  # slow to import, and seldom needed

    # jgo writes in place and trusts what it finds, so it gets a folder that starts empty.
    staging = folder / "partial"
    shutil.rmtree(staging, ignore_errors=True)
    mirror = os.environ.get("KG_MAVEN_MIRROR", "").rstrip("/")
    context = MavenContext(
        repo_cache=staging, remote_repos={"mirror": mirror} if mirror else None, timeout=60
    )
    pool = ThreadPoolExecutor(max_workers=6)
    try:
        downloads = pool.map(lambda jar: _download(jar, context, folder), jars)
        for _ in progress(downloads, "Downloading", total=len(jars)):
            pass
    finally:
        pool.shutdown(cancel_futures=True)
        shutil.rmtree(staging, ignore_errors=True)


def _download(jar: Jar, context: Any, folder: Path) -> None:
    group, name, version, *classifier = jar.coordinate.split(":")
    artifact = context.project(group, name).at_version(version).artifact("".join(classifier))
    try:
        fetched = artifact.resolve()
        if jar.matches(fetched):
            fetched.replace(folder / jar.filename)
            return
        cause = "its SHA-256 sum is not the pinned one"
    except RuntimeError:
        cause = "the repository does not have it"
    except OSError as error:
        # The error's own text holds the mirror's address, which may hold a password.
        cause = error.strerror or type(error).__name__
    (folder / jar.filename).unlink(missing_ok=True)
    if not jar.is_browser:
        raise KgError(
            f"Could not download {jar.filename}: {cause}. Run the command again to carry on, "
            "set KG_MAVEN_MIRROR to a mirror of Maven Central, or use another server with --uri."
        )
    say(f"Neo4j Browser could not be downloaded ({cause}). Everything else works without it.")

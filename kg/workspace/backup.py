"""A backup's file: a zip of Neo4j's dump and the models, with a manifest of their SHA-256 sums."""

import json
import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from pydantic import BaseModel

from kg.core.checksums import sha256
from kg.core.errors import KgError
from kg.core.files import replacing
from kg.cypher.schema import FORMAT_VERSION

BACKUP_FORMAT = 1
DUMP = "neo4j.dump"
# Of the home. The snapshot and the ledger are made again from the graph.
MODEL_PARTS = ("runs", "text", "embeddings.safetensors")
_MANIFEST = "manifest.json"
_MOST_MANIFEST_BYTES = 16 * 2**20


class _Formats(BaseModel):
    backup_format: int
    graph_format: int


class _Manifest(_Formats):
    files: dict[str, str]


def model_paths(home: Path) -> list[Path]:
    """The models in a home, relative to it. Other files in `runs` and `text` are the user's."""
    folders = (folder for part in MODEL_PARTS for folder in home.glob(f"{part}/[!.]*"))
    found = [folder for folder in folders if any(folder.rglob("*.safetensors"))]
    found += [home / part for part in MODEL_PARTS if (home / part).is_file()]
    return sorted(path.relative_to(home) for path in found)


def write_backup(path: Path, dump: Path, home: Path) -> None:
    found = (
        file for part in model_paths(home) for file in [home / part, *(home / part).rglob("*")]
    )
    files = {file.relative_to(home).as_posix(): file for file in found if file.is_file()}
    files = {DUMP: dump} | {name: file for name, file in files.items() if "/." not in name}
    sums = {name: sha256(file) for name, file in files.items()}
    manifest = _Manifest(backup_format=BACKUP_FORMAT, graph_format=FORMAT_VERSION, files=sums)
    with replacing(path) as partial:
        partial.touch(mode=0o600)
        with zipfile.ZipFile(partial, "w", strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps(manifest.model_dump(), indent=1))
            for name, file in files.items():
                archive.write(file, name)
    if path.is_file():
        path.chmod(0o600)


def unpack_backup(path: Path, folder: Path) -> None:
    """Refuses a file that is not whole, and writes nothing outside `folder`."""
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = _read_manifest(path, archive)
            if (
                sum(archive.getinfo(name).file_size for name in manifest.files)
                > shutil.disk_usage(folder).free
            ):
                raise KgError(f"{folder} has too little free space to unpack {path}.")
            for name, expected in manifest.files.items():
                parts = PurePosixPath(name).parts
                if not parts or parts[0] not in (DUMP, *MODEL_PARTS) or ".." in parts:
                    raise _damaged(path, f"{name[:100]} does not belong in it")
                if sha256(Path(archive.extract(name, folder))) != expected:
                    raise _damaged(path, f"{name} has changed")
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
        raise _damaged(path, "it cannot be read as one") from error


def _read_manifest(path: Path, archive: zipfile.ZipFile) -> _Manifest:
    with archive.open(_MANIFEST) as stream:
        content = stream.read(_MOST_MANIFEST_BYTES)
    formats = _Formats.model_validate_json(content)
    if formats.backup_format > BACKUP_FORMAT or formats.graph_format > FORMAT_VERSION:
        raise KgError(
            f"{path} has backup format {formats.backup_format} and graph format "
            f"{formats.graph_format}. "
            f"This version of kg reads {BACKUP_FORMAT} and {FORMAT_VERSION}. Upgrade kg."
        )
    manifest = _Manifest.model_validate_json(content)
    if DUMP not in manifest.files:
        raise _damaged(path, "it has no graph")
    return manifest


def _damaged(path: Path, problem: str) -> KgError:
    return KgError(f"{path} is damaged, or is no kg backup: {problem}. Nothing was changed.")

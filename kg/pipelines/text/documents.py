"""The documents in the graph. Each is known by its path."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kg.core.errors import KgError
from kg.core.progress import say
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.pipelines.graph.load import source_name


class StoredDocument(NamedTuple):
    path: str
    characters: int
    mentions: int


def list_documents(graph: Graph) -> list[StoredDocument]:
    require_state(graph)
    return [StoredDocument(*row) for row in graph.read("documents/list")]


def forget_documents(graph: Graph, files: Sequence[Path | str]) -> None:
    """A string is the name that a text was extracted under."""
    from kg.pipelines.text.store import remove_document
    from kg.pipelines.text.types import prune_types

    present = {document.path for document in list_documents(graph)}
    paths = {file: stored_path(file) for file in files}
    if missing := [file for file, path in paths.items() if path not in present]:
        raise KgError(f"Nothing was extracted from {missing[0]}. `kg documents` lists what was.")
    for file, path in paths.items():
        remove_document(graph, path)
        say(f"Removed what was extracted from {file}.")
    prune_types(graph)


def stored_path(document: Path | str) -> str:
    return source_name(document) if isinstance(document, Path) else document

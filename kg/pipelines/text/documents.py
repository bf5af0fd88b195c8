"""The documents in the graph. Each is known by its path."""

from collections.abc import Sequence
from pathlib import Path

from kg.core import ids
from kg.core.errors import KgError
from kg.core.progress import say
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.pipelines.graph.load import source_name
from kg.pipelines.text.store import remove_document


def document_id(file: Path) -> str:
    return ids.digest("document", source_name(file))


def forget_documents(graph: Graph, files: Sequence[Path]) -> None:
    require_state(graph)
    present = {row["path"] for row in graph.read("documents/list")}
    if missing := [file for file in files if source_name(file) not in present]:
        raise KgError(f"Nothing was extracted from {missing[0]}. `kg documents` lists what was.")
    for file in files:
        remove_document(graph, document_id(file))
        say(f"Removed what was extracted from {file}.")

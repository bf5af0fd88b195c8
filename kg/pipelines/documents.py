"""The documents in the graph. Each is known by its path."""

from collections.abc import Sequence
from pathlib import Path

from cypher import ids
from cypher.documents import remove_document
from cypher.errors import KgError
from cypher.graph import Graph
from cypher.progress import say
from cypher.schema import require_state
from kg.pipelines.load import source_name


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

"""What sources are called in the graph."""

from pathlib import Path

from kg.core.errors import KgError
from kg.core.terminal import printable
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state


def source_name(source: Path) -> str:
    return printable(str(source.resolve()))


def lasting_name(source: object) -> str | None:
    """None for a pipe or for records in memory: nothing would mean the same source next time."""
    path = Path(source).resolve() if isinstance(source, Path | str) else None
    return source_name(path) if path and (path.is_file() or path.is_dir()) else None


def find_source(graph: Graph, source: Path | str) -> tuple[str, int]:
    """The name and the number of pages of a loaded source, given its name or its path."""
    require_state(graph)
    loaded = {row["source"]: row["pages"] for row in graph.read("load/sources")}
    for name in (str(source), source_name(Path(source))):
        if name in loaded:
            return name, loaded[name]
    raise KgError(f"Nothing was loaded from {name}. `kg sources` lists what was.")

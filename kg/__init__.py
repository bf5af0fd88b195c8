"""Turn encyclopedia pages into a Neo4j knowledge graph with fine-grained types.

`kg.open` gives a `Graph`, whose methods do what the commands do. `kg.read` parses pages without
a graph. `kg.SAMPLE` is the path of some pages to try them on.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from kg.core.errors import KgError

__all__ = ["SAMPLE", "Graph", "KgError", "open", "read"]

SAMPLE = Path(__file__).parent / "sample" / "pages.jsonl"

if TYPE_CHECKING:
    from kg.api import Graph, open, read
else:

    def __getattr__(name):
        """The API is imported on first use, so that commands and workers do not wait for it."""
        if name not in __all__:
            raise AttributeError(f"module 'kg' has no attribute {name!r}")
        return getattr(import_module("kg.api"), name)

    def __dir__():
        return __all__

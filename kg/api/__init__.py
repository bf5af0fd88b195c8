"""The Python API. Like the command line, it is a thin layer over the pipelines.

The examples in its docstrings use a `graph` that was built from `kg.SAMPLE`.
"""

from kg.api.graph import Graph, open
from kg.api.sources import read

__all__ = ["Graph", "open", "read"]

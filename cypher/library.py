"""The `.cypher` files, by name."""

from functools import cache
from importlib.resources import files


@cache
def query_text(name: str) -> str:
    """The text of `queries/<name>.cypher`."""
    return files(__package__).joinpath("queries", f"{name}.cypher").read_text(encoding="utf-8")


def without_comments(query: str) -> str:
    return "\n".join(line for line in query.splitlines() if not line.lstrip().startswith("//"))

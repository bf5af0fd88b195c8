"""Decide whether a user's own query may run. Neo4j's read mode alone lets too much through."""

import re
from collections.abc import Iterator
from typing import Any

import neo4j

from kg.cypher.library import query_text

# What may stand before a query: comments, PROFILE or EXPLAIN, and CYPHER with its options.
_PREFIX = re.compile(
    r"\s+|//[^\n]*|/\*.*?\*/|(?P<mode>EXPLAIN|PROFILE)\b"
    r"|CYPHER\b|\d[\d.]*\b|\w+\s*=\s*\w+",
    re.IGNORECASE | re.DOTALL,
)
_PROCEDURE = re.compile(r"([^(]+)\(")
# Neo4j marks these as reading, or as neither reading nor writing, though they change the server.
_CHANGING = re.compile(
    r"db\.(?:checkpoint|clearQueryCaches|prepareForReplanning|resample\w*|stats\.(?:collect|stop|clear))"
    r"|apoc\.(?:export|periodic|trigger|systemdb|log|cypher|load|import|custom)\..*"
)
_HARMLESS = re.compile(
    r"dbms\.(?:components|info|list\w+|showCurrentUser|queryJmx|routing\.getRoutingTable)|db\.(?:info|ping)"
)


def changes_nothing(session: neo4j.Session, cypher: str, parameters: dict[str, Any]) -> bool:
    """Judged by the plan that the server makes for the query, without running it."""
    bare, modes = _without_modes(cypher)
    summary = session.run(f"EXPLAIN {bare}", parameters).consume()
    if "EXPLAIN" in modes and "PROFILE" not in modes:
        return True
    steps = list(_steps(summary.plan or {}))
    called = [
        found[1]
        for kind, details in steps
        if kind == "ProcedureCall" and (found := _PROCEDURE.match(details))
    ]
    if any(kind.startswith("Terminate") for kind, _ in steps) or any(
        map(_CHANGING.fullmatch, called)
    ):
        return False
    if called:
        # A write to the graph beside them is refused when it runs, in a reading transaction.
        mode_of = dict(map(tuple, session.run(query_text("schema/procedures"))))
        return all(mode_of.get(n) in ("READ", "DEFAULT") or _HARMLESS.fullmatch(n) for n in called)
    return summary.query_type == "r" or bare[_prefix_end(bare) :].upper().startswith("SHOW")


def _prefixes(cypher: str) -> Iterator[re.Match[str]]:
    position = 0
    while found := _PREFIX.match(cypher, position):
        yield found
        position = found.end()


def _prefix_end(cypher: str) -> int:
    return max((found.end() for found in _prefixes(cypher)), default=0)


def _without_modes(cypher: str) -> tuple[str, set[str]]:
    prefixes = list(_prefixes(cypher))
    kept = "".join(" " * len(found[0]) if found["mode"] else found[0] for found in prefixes)
    return kept + cypher[len(kept) :], {
        found["mode"].upper() for found in prefixes if found["mode"]
    }


def _steps(plan: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield plan.get("operatorType", "").partition("@")[0], plan.get("args", {}).get("Details", "")
    for child in plan.get("children", []):
        yield from _steps(child)

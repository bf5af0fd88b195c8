"""The names of nodes that a graph's files know by an id or an IRI."""

import re
import sqlite3
from functools import lru_cache
from urllib.parse import unquote

from kg.ingest.readers.graphs.neo4j_import import NODE_ID
from kg.ingest.readers.graphs.triples import Kind

BLANK_ID = "blank:"
W3C = "http://www.w3.org/"
_LANGUAGES = ["zh-cn", "zh-hans", "zh", "", "en"]
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")
_IRI = re.compile(r"[a-z][a-z0-9+.-]*://|urn:", re.IGNORECASE)


def language_rank(language: str) -> int:
    known = (code for code in (language, language.partition("-")[0]) if code in _LANGUAGES)
    return next(map(_LANGUAGES.index, known), len(_LANGUAGES))


def local_name(node: str) -> str:
    """The name that an id itself suggests; "" for a blank node."""
    if node.startswith((NODE_ID, BLANK_ID)):
        return node.partition("\t")[2] if node.startswith(NODE_ID) else ""
    if not _IRI.match(node):
        return node
    # AC/DC keeps its slash.
    name = node.partition("/resource/")[2] or re.split("[/#]", node.rstrip("/#"))[-1]
    return unquote(name.rpartition(":")[2] if node.startswith("urn:") else name).replace("_", " ")


def class_name(node: str) -> str:
    """The name of a class with no label: SoccerPlayer is Soccer Player."""
    return _WORD_BREAK.sub(" ", local_name(node))


def is_any_class(node: str) -> bool:
    """Whether a class says nothing, as everything is an owl:Thing."""
    return node.startswith(W3C) and node.endswith(("#Thing", "#NamedIndividual", "#Resource"))


class NodeNames:
    """Looks labels up in the table of triples, which must be indexed."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.label = lru_cache(maxsize=100_000)(self._label)

    def _label(self, node: str) -> tuple[str, str]:
        """A node's best label and that label's language, or two empty strings."""
        labels = self._database.execute(
            "SELECT value, language, attribute FROM triple"
            f" WHERE entity = ? AND kind = {Kind.LABEL} AND trim(value) != ''",
            [node],
        ).fetchall()
        own = local_name(node)
        # A label that the IRI spells out is in the graph's own language.
        labels.sort(key=lambda row: (row[0] != own, language_rank(row[1]), row[2], row[0]))
        return (labels[0][0], labels[0][1]) if labels else ("", "")

    def name(self, node: str) -> str:
        return self.label(node)[0] or local_name(node)

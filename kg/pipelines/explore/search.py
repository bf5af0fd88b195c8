"""Full-text search, through a Lucene index that is made when it is first needed."""

import re
from typing import Any

from neo4j.exceptions import Neo4jError

from kg.core.errors import KgError
from kg.cypher.graph import Graph, is_refused_write
from kg.cypher.schema import require_state
from kg.ingest.labels.text import in_script_of
from kg.ingest.normalise.text import lookup_key

_LONGEST_QUERY = 200
_MOST_WORDS = 20
_EXCERPT = 40


def lucene_query(text: str) -> str:
    """The index has a token for each Chinese character, so a word is a phrase of any length.
    Within quotes nothing but a quote or a backslash is syntax, and the index holds neither."""

    def clause(word: str) -> str:
        phrases = " ".join(f'"{spelling}"' for spelling in _spellings(word))
        return f"+(key:({phrases})^4 title:({phrases})^2 abstract:({phrases}))"

    words = re.sub(r'["\\]', " ", text).split()
    return " ".join(clause(word) for word in words if any(map(str.isalnum, word)))


def search_entities(graph: Graph, text: str, limit: int) -> list[list[Any]]:
    """Those with exactly that name come first."""
    if len(text) > _LONGEST_QUERY or not 0 < len(text.split()) <= _MOST_WORDS:
        raise KgError(
            f"Give 1 to {_MOST_WORDS} words, of at most {_LONGEST_QUERY} characters in all."
        )
    require_state(graph)
    found = [row["id"] for row in graph.read("lookup/entities", keys=[lookup_key(text)])]
    if query := lucene_query(text):
        if _has_index(graph):
            matches = graph.read("search/text", lucene=query, limit=limit)
        else:
            words = [[word.lower() for word in _spellings(word)] for word in text.split()]
            matches = graph.read("search/scan", words=words, limit=limit)
        found += [row["id"] for row in matches]
    rows = graph.read("search/describe", ids=list(dict.fromkeys(found))[:limit])
    return [
        [title, types, _excerpt(abstract, text.split()[0]), id]
        for id, title, types, abstract in rows
    ]


def _spellings(word: str) -> list[str]:
    return list(dict.fromkeys([word, lookup_key(word), in_script_of("體", lookup_key(word))]))


def _has_index(graph: Graph) -> bool:
    """Makes it if need be. A read-only database that has none is searched by reading it all."""
    try:
        if not graph.read("search/has_text_index"):
            graph.run_script("search/text_index")
    except Neo4jError as error:
        if is_refused_write(error):
            return False
        raise
    return True


def _excerpt(abstract: str, word: str) -> str:
    start = max(abstract.casefold().find(word.casefold()) - _EXCERPT // 2, 0)
    return (
        "…" * bool(start)
        + abstract[start : start + _EXCERPT]
        + "…" * (len(abstract) > start + _EXCERPT)
    )

"""Full-text search, through a Lucene index that is made when it is first needed."""

import re
from typing import Any

from kg.core.errors import KgError
from kg.cypher.graph import Graph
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
        spellings = dict.fromkeys([word, lookup_key(word), in_script_of("體", lookup_key(word))])
        phrases = " ".join(f'"{spelling}"' for spelling in spellings)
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
    graph.run_script("search/text_index")
    found = [row["id"] for row in graph.read("lookup/entities", keys=[lookup_key(text)])]
    if query := lucene_query(text):
        found += [row["id"] for row in graph.read("search/text", lucene=query, limit=limit)]
    rows = graph.read("search/describe", ids=list(dict.fromkeys(found))[:limit])
    return [
        [title, types, _excerpt(abstract, text.split()[0]), id]
        for id, title, types, abstract in rows
    ]


def _excerpt(abstract: str, word: str) -> str:
    start = max(abstract.casefold().find(word.casefold()) - _EXCERPT // 2, 0)
    return (
        "…" * bool(start)
        + abstract[start : start + _EXCERPT]
        + "…" * (len(abstract) > start + _EXCERPT)
    )

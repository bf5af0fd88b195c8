"""Count the database hits of everything that a command asks of Neo4j."""

from collections import Counter
from contextlib import contextmanager

import neo4j
import pytest

from kg.cypher import graph
from kg.cypher.library import query_text


def operators(plan):
    yield plan
    for child in plan.get("children", []):
        yield from operators(child)


def database_hits(plan):
    return sum(operator.get("dbHits", 0) for operator in operators(plan))


@contextmanager
def profiled():
    """Yields the hits by query name, which fill in as the queries run."""
    hits, names = Counter(), {}

    def profile(name):
        names[text := f"PROFILE {query_text(name)}"] = name
        return text

    def counting(run):
        def counted(self, text, parameters=None, **options):
            result = run(self, text, parameters, **options)
            if text not in names:
                return result
            records = list(result)
            hits[names[text]] += database_hits(result.consume().profile)
            return records

        return counted

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph, "query_text", profile)
        for owner in (neo4j.Session, neo4j.ManagedTransaction):
            patch.setattr(owner, "run", counting(owner.run))
        yield hits

"""Look things up in the graph. An entity is given by its title, name, alias or id."""

from typing import Annotated, Any, Literal

import pandas as pd
from neo4j.time import Date, DateTime, Time
from pydantic import Field

from kg.api.session import Part, command, own_random_state
from kg.api.values import Count, EdgeSource, frame
from kg.pipelines.explore.listing import (
    all_types,
    entity_types,
    query_result,
    search_results,
    similar_results,
    type_members,
)
from kg.pipelines.explore.lookup import Types
from kg.pipelines.explore.paths import find_paths, find_walks
from kg.pipelines.explore.show import FACT_COLUMNS, TYPE_COLUMNS, describe_entity
from kg.pipelines.typing.explain import Explanation, explain_entity
from kg.pipelines.typing.reasons import TypeReason
from kg.settings import FANOUT

_EVIDENCE = ("type", "confidence", "kind", "evidence", "weight")


class Lookups(Part):
    @command
    def types(self, entity: str | None = None) -> pd.DataFrame:
        """The types of all entities so named: entity, type, confidence, source, supertypes, id.

        With no entity, all of the graph's types: type, members, parents, flags.

        >>> graph.types("神雕侠侣").type.tolist()
        [...'武侠小说'...]
        """
        with self._workspace.graph() as graph:
            return frame(*(all_types(graph) if entity is None else entity_types(graph, entity)))

    @command
    def show(self, entity: str) -> dict[str, Any]:
        """An entity's id, title, url, abstract, aliases and sources, with its types and its facts.

        The last two are DataFrames.

        >>> graph.show("神雕侠侣")["facts"].query("attribute == '作者'").value.tolist()
        ['金庸']
        """
        with self._workspace.graph() as graph:
            found = describe_entity(graph, entity)
        return vars(found) | {
            "types": pd.DataFrame(found.types, columns=list(TYPE_COLUMNS)),
            "facts": pd.DataFrame(_native(found.facts), columns=list(FACT_COLUMNS)),
        }

    @command
    def tree(self) -> str:
        """The hierarchy of types as a drawing, with the number of each one's direct members.

        >>> "── 武侠小说" in graph.tree()
        True
        """
        with self._workspace.graph() as graph:
            return "\n".join(Types(graph).tree())

    @command
    def members(
        self, type: str, *, direct: bool = False, source: EdgeSource | None = None
    ) -> pd.DataFrame:
        """The entities of a type: entity, type, confidence, source.

        Those of its subtypes are included, unless `direct`. `source` keeps only edges from there.

        >>> "神雕侠侣" in set(graph.members("小说").entity)
        True
        """
        with self._workspace.graph() as graph:
            return frame(*type_members(graph, type, direct=direct, source=source))

    @command
    def explain(
        self, entity: str, type: str | None = None, *, top: Count = 10, run: str | None = None
    ) -> pd.DataFrame:
        """Why an entity has its types and not others: type, confidence, written, why, words.

        With a type, the evidence for it: type, confidence, kind, evidence, weight. A weight is how
        far the log-odds fall without that piece of the page; statements and paths have none.

        >>> graph.explain("神雕侠侣").query("written").type.tolist()
        [...'武侠小说'...]
        >>> "作者=金庸" in set(graph.explain("神雕侠侣", "武侠小说").evidence)
        True
        """
        with self._workspace.graph() as graph:
            found = explain_entity(graph, self._session.runs, entity, type, run=run, top=top)
        if type is None and isinstance(found, list):
            return pd.DataFrame(found, columns=list(TypeReason.__annotations__))
        return _evidence(found).astype({"weight": float})

    @command
    def query(self, cypher: str, /, **parameters: Any) -> pd.DataFrame:
        """Run a Cypher query that only reads. A DataFrame as a parameter is a list of its rows.

        >>> graph.query("MATCH (e:Entity {name: $name}) RETURN count(e) AS n", name="李白")
           n
        0  2
        """
        values = {
            name: value.to_dict("records") if isinstance(value, pd.DataFrame) else value
            for name, value in parameters.items()
        }
        with self._workspace.graph() as graph, query_result(graph, cypher, values) as table:
            return frame(table.columns, map(_native, table.rows))

    @command
    def search(self, words: str, *, limit: Annotated[Count, Field(le=10_000)] = 20) -> pd.DataFrame:
        """The entities with all of `words` in a name or abstract: entity, types, abstract, id.

        >>> graph.search("杨过 小龙女").entity.tolist()
        ['神雕侠侣']
        """
        with self._workspace.graph() as graph:
            return frame(*search_results(graph, words, limit))

    @command
    @own_random_state()
    def similar(
        self, entity: str, *, limit: Annotated[Count, Field(le=10_000)] = 10
    ) -> pd.DataFrame:
        """The entities whose embeddings are nearest to this one's: entity, similarity, types, id.

        >>> len(graph.similar("神雕侠侣", limit=3))
        3
        """
        with self._workspace.graph_to_change() as graph:
            return frame(*similar_results(graph, self._workspace.home, entity, limit))

    @command
    def walks(
        self,
        entity: str | None = None,
        *,
        metapath: Literal["EVAVE", "EVATAVE"] | None = None,
        count: Annotated[Count, Field(le=1_000_000)] = 5,
        length: Annotated[Count, Field(le=10_000)] | None = None,
    ) -> pd.DataFrame:
        """`count` random walks of each metapath, from an entity or anywhere: metapath, names, ids.

        `length` is in edges. By default a walk makes one round.

        >>> graph.walks("神雕侠侣", metapath="EVAVE", count=1).names[0]
        ['神雕侠侣', ...]
        """
        with self._workspace.graph() as graph:
            return frame(*find_walks(graph, entity, metapath, count=count, length=length))

    @command
    def paths(
        self,
        entity: str,
        type: str,
        *,
        scheme: Literal[1, 2] | None = None,
        limit: Annotated[Count, Field(le=1_000_000)] = 20,
        fanout: Annotated[Count, Field(le=1000)] = FANOUT,
    ) -> pd.DataFrame:
        """Up to `limit` paths of each scheme from an entity to a type: scheme, names, ids.

        `fanout` is the most neighbours to follow from a hub.

        >>> graph.paths("神雕侠侣", "武侠小说", scheme=1).names[0]
        ['神雕侠侣', ..., '武侠小说']
        """
        with self._workspace.graph() as graph:
            return frame(*find_paths(graph, entity, type, scheme, limit=limit, fanout=fanout))


def _evidence(found: Explanation | list[TypeReason]) -> pd.DataFrame:
    if isinstance(found, list):
        rows = ((r.type, r.confidence, "statement", r.words or r.why, None) for r in found)
        return frame(_EVIDENCE, rows)
    pieces = [("statement", found.words, None)] if found.words else []
    pieces += [(piece["kind"], piece["evidence"], piece["weight"]) for piece in found.evidence]
    pieces += [("path", path, None) for path in found.paths]
    pieces = pieces or [("statement", "no one piece of the page moves the score", None)]
    return frame(_EVIDENCE, ((found.type, found.confidence, *piece) for piece in pieces))


def _native(value: Any) -> Any:
    """With Python's dates and times in place of the driver's."""
    if isinstance(value, list):
        return list(map(_native, value))
    if isinstance(value, dict):
        return {key: _native(item) for key, item in value.items()}
    return value.to_native() if isinstance(value, Date | DateTime | Time) else value

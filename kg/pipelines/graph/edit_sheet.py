"""Verdicts from a plain table of entity, type and verdict."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kg.core.errors import KgError
from kg.core.terminal import one_line
from kg.cypher.graph import Graph
from kg.ingest.normalise.text import lookup_key
from kg.ingest.sheets import filled_rows, opened
from kg.pipelines.explore.lookup import find_entity
from kg.pipelines.graph.edit import Judge, keep_judgements
from kg.pipelines.graph.edit_log import Edit
from kg.pipelines.graph.review_sheet import VOTE_OF
from kg.workspace.home import Home

_HEADINGS = (
    {"entity", "title", "name", "实体", "名称", "标题", "词条"},
    {"type", "类型", "类别"},
    {"verdict", "vote", "right", "correct", "判定", "判断", "结论", "对错"},
)
_MOST_PROBLEMS = 10


def import_verdicts(graph: Graph, home: Home, path: Path) -> list[Edit]:
    """One row that cannot be used fails the whole file, and nothing is changed."""
    judge = Judge(graph)
    entity_id = cache(lambda name: find_entity(graph, name).id)
    judgements, problems = [], []
    for place, (entity, type_, verdict) in _rows(path):
        try:
            if not entity or not type_:
                raise KgError("Give an entity and a type.")
            if (vote := VOTE_OF.get(lookup_key(verdict))) is None:
                raise KgError(
                    one_line(f"{verdict[:40]!r} is no verdict. Write right, wrong or unsure.")
                )
            if vote != "unsure":
                judgements.append(judge.judgement(entity_id(entity), type_, right=vote == "right"))
        except KgError as error:
            problems.append(f"{place}: {error}")
            if len(problems) == _MOST_PROBLEMS:
                break
    if problems:
        raise KgError("\n".join([*problems, "Nothing was changed."]))
    if not judgements:
        raise KgError(
            f"{path} has no verdicts. Write an entity, a type and right or wrong in each row."
        )
    return keep_judgements(graph, home, judgements)


def _rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """A table with only two columns lists right types. An empty verdict is not yet decided."""
    columns: list[int | None] = []
    with opened(path) as document:
        for place, cells in filled_rows(document):
            if not columns:
                keys = list(map(lookup_key, cells))
                columns = [
                    next((n for n, k in enumerate(keys) if k in names), None) for names in _HEADINGS
                ]
                if None not in columns[:2]:
                    if columns[2] is None and len(list(filter(None, cells))) > 2:
                        raise KgError(f"{place}: name the column of right and wrong `verdict`.")
                    continue
                columns = [0, 1, 2]
            entity, type_, verdict = (
                cells[n] if n is not None and n < len(cells) else None for n in columns
            )
            yield (
                place,
                [entity or "", type_ or "", "right" if verdict is None else verdict or "unsure"],
            )

"""Somebody else's (entity, type) pairs: a table, or N-Triples as DBpedia publishes them."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from kg.core.errors import KgError
from kg.core.formulas import from_inert_cell
from kg.ingest.page import Reject
from kg.ingest.readers.document import Document
from kg.ingest.readers.graphs.nodes import class_name, is_any_class, local_name
from kg.ingest.readers.graphs.rdf import read_ntriples
from kg.ingest.readers.graphs.triples import Triple
from kg.ingest.readers.tables.delimited import Row
from kg.ingest.sheets import filled_rows, opened

# The likeliest first.
_ENTITY_COLUMNS = "entity title name term word 实体 实体名称 标题 名称 词条 术语 词语 词"
_TYPE_COLUMNS = "type class category label 类型 实体类型 类别 分类 标签"
_ROWS_ABOVE_HEADER = 30
_TRIPLE = re.compile(r"^\s*<[^<>]+>\s+<[^<>]+>\s+\S.*\.\s*$", re.MULTILINE)


def read_type_list(path: Path) -> Iterator[tuple[str, str]]:
    with opened(path) as document:
        pairs = (
            _from_triples(document) if _TRIPLE.search(document.head_text) else _from_table(document)
        )
        first = next(pairs, None)
        if first is None:
            raise KgError(
                f"{path} has no types. Give a table with the columns entity and type, or N-Triples "
                "with rdf:type."
            )
        yield first
        yield from pairs


def _from_table(document: Document) -> Iterator[tuple[str, str]]:
    rows = filled_rows(document)
    head = list(islice(rows, _ROWS_ABOVE_HEADER))
    # With no header, they are the first two columns in use.
    used = sorted({number for row in head for number, cell in enumerate(row.cells) if cell})
    entity, type_ = used[:2] if len(used) > 1 else (0, 1)
    for number, row in enumerate(head):
        if columns := _columns(row):
            (entity, type_), head = columns, head[number + 1 :]
            break
    for place, cells in chain(head, rows):
        if len(cells) <= max(entity, type_) or not cells[entity] or not cells[type_]:
            raise KgError(
                f"{place}: expected an entity and a type. Rows that hold something else go above "
                "a header with the columns entity and type."
            )
        yield from_inert_cell(cells[entity]), from_inert_cell(cells[type_])


def _columns(row: Row) -> tuple[int, int] | None:
    cells = [cell.casefold() for cell in row.cells]
    entity, type_ = (
        next((cells.index(name) for name in names.split() if name in cells), None)
        for names in (_ENTITY_COLUMNS, _TYPE_COLUMNS)
    )
    return None if entity is None or type_ is None else (entity, type_)


def _from_triples(document: Document) -> Iterator[tuple[str, str]]:
    for fact in read_ntriples(document):
        if isinstance(fact, Reject):
            raise KgError(f"{fact.place}: this line {fact.reason}.")
        if isinstance(fact, Triple) and fact.attribute == "types" and not is_any_class(fact.value):
            yield local_name(fact.entity), class_name(fact.value)

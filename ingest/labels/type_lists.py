"""Somebody else's (entity, type) pairs: a table, or N-Triples as DBpedia publishes them."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from rdflib import OWL, RDF
from rdflib.exceptions import ParserError
from rdflib.plugins.parsers.ntriples import NTGraphSink, W3CNTriplesParser

from kg.core.errors import KgError
from kg.core.formulas import from_inert_cell
from kg.ingest.page import Reject
from kg.ingest.readers.document import Document
from kg.ingest.readers.tables.delimited import Row
from kg.ingest.sheets import filled_rows, opened

# The likeliest first.
_ENTITY_COLUMNS = "entity title name term word 实体 实体名称 标题 名称 词条 术语 词语 词"
_TYPE_COLUMNS = "type class category label 类型 实体类型 类别 分类 标签"
_ROWS_ABOVE_HEADER = 30
_TRIPLE = re.compile(r"^\s*<[^<>]+>\s+<[^<>]+>\s+\S.*\.\s*$", re.MULTILINE)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")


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


class _TypeSink(NTGraphSink):
    def __init__(self) -> None:
        self.pairs: list[tuple[str, str]] = []

    def triple(self, s: Any, p: Any, o: Any) -> None:
        if p == RDF.type and o != OWL.Thing:
            # AC/DC keeps its slash; a class is the last part of its address.
            entity = s.partition("/resource/")[2] or _last_part(s)
            type_ = _WORD_BREAK.sub(" ", _last_part(o))
            self.pairs.append((_readable(entity), _readable(type_)))


def _last_part(address: str) -> str:
    return re.split("[/#]", address)[-1]


def _readable(name: str) -> str:
    return unquote(name).replace("_", " ")


def _from_triples(document: Document) -> Iterator[tuple[str, str]]:
    sink = _TypeSink()
    parser = W3CNTriplesParser(sink)
    for line in document.lines():
        if isinstance(line, Reject):
            raise KgError(f"{line.place}: {line.reason}")
        try:
            parser.parsestring(line[1])
        except (ParserError, ValueError) as error:
            raise KgError(f"{document.place}:{line[0]}: this line is not a triple.") from error
        yield from sink.pairs
        sink.pairs.clear()

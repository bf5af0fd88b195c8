"""Edge lists: which columns are the entity, the attribute and the value."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from kg.ingest.page import Note
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.fields.columns import TITLE_NAMES, column_key, title_candidates
from kg.ingest.readers.fields.pages import COLUMNS, unread
from kg.ingest.readers.fields.values import unpacked
from kg.ingest.readers.graphs.triples import triple
from kg.ingest.record import RecordError, as_text, as_texts

Columns = tuple[int, ...]  # of the entity, the attribute and the value

_NODE = "(?:entity|node|name|id|实体|节点|结点|人物|名称)?"
_ENTITY = re.compile(
    rf"(?:head|source|src|from|start|subject|subj|sub|头|起始|开始|源){_NODE}"
    r"|entity|实体|主语|主体|起点|[sh]|\D+1|(?:entity|node|实体|节点|人物)[a一]"
)
_VALUE = re.compile(
    rf"(?:tail|target|dst|to|end|object|obj|尾|目标|结束|终止){_NODE}"
    r"|value|attributevalue|值|属性值|宾语|客体|终点|[ot]|\D+2|(?:entity|node|实体|节点|人物)[b二]"
)
_RELATION = re.compile(
    r"(?:relation|relationship|rel|predicate|edge|关系)(?:name|type|label|名|名称|类型)?"
    r"|attributename|property|属性|属性名|属性名称|谓语|谓词|[pr]"
)
# These name the relation only beside two columns that are plainly an edge's ends.
_MAYBE_RELATION = ("attribute", "type", "label", "link", "类型")
_ABSTRACT_AND_TAGS = ("baiducard", "baidutag")
_CLEARLY_FEWER = 0.8


def edge_columns(keys: Sequence[str]) -> Columns:
    """The three columns of an edge list with this header, or () if it heads something else."""

    def matching(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, key in enumerate(keys) if pattern.fullmatch(key)]

    filled = [column for column, key in enumerate(keys) if key]
    relations, entities, values = matching(_RELATION), matching(_ENTITY), matching(_VALUE)
    if relations and not values:  # 实体,关系,实体 and Entity,AttributeName,Attribute
        values = entities[1:] or [column for column in filled if keys[column] == "attribute"]
    attribute = relations or [keys.index(key) for key in _MAYBE_RELATION if key in keys]
    if entities and attribute and values:
        columns = entities[0], attribute[0], values[0]
        # A table of flights has a name beside its "from", "to" and "type".
        is_table = any(keys[c] in TITLE_NAMES and c not in columns for c in filled)
        is_numbered = (
            keys[columns[0]].endswith("1") and keys[columns[0]][:-1] != keys[columns[2]][:-1]
        )
        return () if is_table or is_numbered else columns
    if len(filled) != 3 or not (relations or (values and "attribute" in keys)):
        return ()
    first, second = (column for column in filled if column != attribute[0])
    if first in values or second in entities:
        first, second = second, first
    # 姓名,关系,电话 is a table of people, while 名称,属性,值 and 姓名,关系,姓名 are facts.
    if title_candidates(keys) and not values and keys[first] != keys[second]:
        return ()
    return first, attribute[0], second


def names_a_relation(keys: Sequence[str]) -> bool:
    return any(map(_RELATION.fullmatch, keys))


def asked_columns(option: str) -> list[str]:
    """The three names or numbers in the value of --triple-columns."""
    asked = [column_key(name) for name in re.split("[,，]", option)]
    if len(set(asked)) != 3 or len(asked) != 3 or not all(asked) or "0" in asked:
        raise RecordError(
            "--triple-columns takes three columns, for the entity, the attribute and the value: "
            "names such as head,relation,tail, or numbers from 1 such as 1,3,2"
        )
    return asked


def chosen_columns(names: Sequence[str], option: str) -> Columns:
    keys, asked = [column_key(name) for name in names], asked_columns(option)
    if all(key.isdecimal() for key in asked):
        if max(map(int, asked)) > len(names):
            raise RecordError(
                f"has only {len(names)} columns, too few for --triple-columns {option}"
            )
        return tuple(int(key) - 1 for key in asked)
    if missing := [key for key in asked if key not in keys]:
        listed = ", ".join(filter(None, names))[:200]
        raise RecordError(f'has no column "{missing[0]}"; give --triple-columns three of: {listed}')
    return tuple(keys.index(key) for key in asked)


class EdgeLayout:
    def __init__(self, names: Sequence[str], columns: Columns, file: str) -> None:
        self.columns = columns
        self._names = [name.strip() or f"column {n}" for n, name in enumerate(names, 1)]
        self._unread = {
            column: unread(file, name, "which is no part of a triple")
            for column, name in enumerate(self._names)
            if column not in columns
        }

    def notes(self) -> Iterator[Note]:
        for part, column in zip(("entity", "attribute", "value"), self.columns, strict=True):
            yield Note(COLUMNS, f'{part} from "{self._names[column]}"')

    def check_named(self, rows: list[list[str]]) -> None:
        """Refuse edges between numbered nodes, which would give entities called 1 and 2."""
        ends = [row[c].strip() for row in rows for c in self.columns[::2] if c < len(row)]
        if ends and all(end.isdecimal() for end in ends):
            raise RecordError(
                "has numbers for both ends of its edges. If they are IDs, put the table of nodes "
                "in the same folder, and head the columns :ID there and :START_ID, :END_ID and "
                ":TYPE here. If they are names, give --triple-columns"
            )

    def read(self, values: Sequence[Any], place: str) -> Iterator[Found]:
        entity, attribute, value = (values[column] for column in self.columns)
        ends = [as_text(entity, "entity"), as_text(attribute, "attribute")]
        for text in as_texts(unpacked("", value), "value"):
            yield triple([*ends, text], place)
        for column in [column for column in self._unread if values[column]]:
            yield self._unread.pop(column)


def are_bare_triples(rows: list[list[str]]) -> bool:
    """Whether rows are triples with no header, rather than a table of three columns."""
    triples = _triples(rows)
    if not triples or len(triples) < 0.6 * len(rows):
        return False
    # A header's words do not come again below it, unless the whole header does.
    first, others = triples[0], [row for row in triples if row != triples[0]]
    if any(row[1].lower() in _ABSTRACT_AND_TAGS for row in triples[:1]):
        return True
    first_recurs = any(row[0] == first[0] or row[1] == first[1] for row in others)
    return first_recurs and len({row[0] for row in triples}) <= len(others)


def check_order(rows: list[list[str]]) -> None:
    """Relations repeat more than values do, so refuse rows in which it is the other way round."""
    _, attributes, values = (set(column) for column in zip(*_triples(rows), strict=True))
    if len(values) < len(attributes) * _CLEARLY_FEWER:
        raise RecordError(
            "has no header, and its third column repeats as a relation does. Give "
            "--triple-columns 1,3,2 if the relation is last, or 1,2,3 if it is in the middle"
        )


def _triples(rows: list[list[str]]) -> list[list[str]]:
    triples = ([cell.strip() for cell in row[:3]] for row in rows if not any(row[3:]))
    return [row for row in triples if len(row) == 3 and all(row)]

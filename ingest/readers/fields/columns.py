"""What a table's header says: which row it is, and which column holds what."""

from dataclasses import dataclass

from kg.ingest.normalise.text import clean_attribute, lookup_key
from kg.ingest.readers.tables.triples import ABSTRACT_ATTRIBUTES, TAG_ATTRIBUTES

# The best name first. A second column with one of these names is an ordinary attribute.
_FIELD_NAMES = {
    "title": "title 标题 词条 词条名 词条名称 条目 entity 实体 实体名 实体名称 name 名称 "
    "名字 姓名 中文名 中文名称 书名 片名",
    "abstract": "abstract 摘要 summary 简介 description 描述 概述 介绍",
    "url": "url 网址 链接 link",
    "types": "types type 类型 类别",
    "tags": "tags tag 标签 词条标签 categories category 分类 开放分类",
    "aliases": "aliases",
}
_TRIPLE_NAMES = (
    "entity 实体 subject 主语 head 头实体 s",
    "attributename 属性 属性名 predicate 谓语 property relation 关系 p attribute",
    "value attributevalue 值 属性值 object 宾语 tail 尾实体 o attribute",
)
MAX_TITLE_ROWS = 30


@dataclass(frozen=True)
class Header:
    index: int  # among the rows that were searched
    names: list[str]
    fields: dict[str, int]  # the column of title, abstract and so on; empty for triples
    triple_columns: tuple[int, ...] = ()  # of entity, attribute and value


def column_key(name: str) -> str:
    return lookup_key(clean_attribute(name)).replace(" ", "")


def find_header(rows: list[list[str]], title_column: str | None) -> Header | None:
    """The first row that names a title column, or the three columns of triples."""
    rows = rows[:MAX_TITLE_ROWS]
    widths = [sum(bool(cell.strip()) for cell in row) for row in rows]
    for index, row in enumerate(rows):
        keys = [column_key(cell) for cell in row]
        if not title_column and (columns := _triple_columns(keys)):
            return Header(index, row, {}, columns)
        fields = _fields(keys, title_column)
        # "Title: Novels of 1963" above the table is narrower than the header that follows it.
        is_caption = any(
            width > max(widths[index], 2)
            and "title" in _fields(list(map(column_key, later)), title_column)
            for later, width in zip(rows[index + 1 :], widths[index + 1 :], strict=True)
        )
        if "title" in fields and not is_caption:
            return Header(index, [cell.strip() for cell in row], fields)
    return None


def _triple_columns(keys: list[str]) -> tuple[int, ...]:
    entity, attribute, value = _TRIPLE_NAMES
    # Among more columns, "name" heads a table of entities that have a property and a value.
    if sum(map(bool, keys)) == 3:
        entity += f" {_FIELD_NAMES['title']}"
    columns: list[int] = []
    for names in (entity, attribute, value):
        found = (keys.index(name) for name in names.split() if name in keys)
        columns += [column for column in found if column not in columns][:1]
    return tuple(columns) if len(columns) == 3 else ()


def _fields(keys: list[str], title_column: str | None) -> dict[str, int]:
    fields: dict[str, int] = {}
    for field, names in _FIELD_NAMES.items():
        wanted = [column_key(title_column)] if field == "title" and title_column else names.split()
        columns = (keys.index(name) for name in wanted if name in keys)
        if (column := next((c for c in columns if c not in fields.values()), None)) is not None:
            fields[field] = column
    return fields


def are_bare_triples(rows: list[list[str]]) -> bool:
    """Whether rows with no header are triples, rather than a table of three columns."""
    triples = [row[:3] for row in rows if len(row) >= 3 and not any(row[3:])]
    if not triples or len(triples) < 0.6 * len(rows):
        return False
    entities, attributes, _ = zip(*triples, strict=True)
    names = [name.strip().lower() for name in attributes]
    if any(name.startswith("baidu") for name in {*names} & (ABSTRACT_ATTRIBUTES | TAG_ATTRIBUTES)):
        return True
    # The first row of a table is a header, whose words do not come again below it.
    first_recurs = entities[0] in entities[1:] or attributes[0] in attributes[1:]
    return first_recurs and len(set(entities)) < len(entities)

"""Which column holds the title, the abstract, the types and so on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from kg.ingest.normalise.text import clean_attribute, lookup_key
from kg.ingest.record import FIELDS, RecordError

# The best name first. A second column with one of these names is an ordinary attribute.
_FIELD_NAMES = {
    "abstract": "abstract 摘要 summary 简介 description 描述 概述 介绍 desc intro introduction",
    "url": "url 网址 链接 link",
    "types": "types type 类型 类别",
    "tags": "tags tag 标签 词条标签 categories category 分类 开放分类",
    "aliases": "aliases",
    "infobox": "infobox",
    "links": "links",
    "redirect": "redirect",
}
_FIELD_KEYS = {key for names in _FIELD_NAMES.values() for key in names.split()}
# The name under which the key of {"林青": {...}} joins its record.
KEY = "(key)"
# These can only mean the thing that the row is about.
_ENTRY_NAMES = ["词条", "词条名", "词条名称", "条目", "entity", "实体", "实体名", "实体名称"]
# These may also name something else in the row: a job's title, or a book's author.
_PLAIN_NAMES = [
    "title", "标题", "name", "名称", "名字", "姓名", "书名", "片名", "剧名", "歌名", "题名", "人名",
    "fullname", "entityname", "lemmatitle",
]  # fmt: skip
# An infobox repeats the title under these.
_INFOBOX_NAMES = ["中文名", "中文名称"]
TITLE_NAMES = [*_ENTRY_NAMES, *_PLAIN_NAMES, *_INFOBOX_NAMES]
_QUALIFIED_NAME = re.compile(
    r"(?!first|last|middle|given|family|sur|nick|file|user|job|sub|英文|外文|文件|其他)"
    r".+(?:name|title|名称|姓名|名字)|(?:电影|影片|作品|歌曲|公司|学校|景点|药品|疾病|商品|菜|地)名"
)
_ROW_ID = re.compile(r"|.*id|no\.?|#|index|rank|unnamed:0|序号|.*编号|.*代码|排名|学号|工号")
# A column is no rival for the title if it has at most this share of the other's distinct values.
_CLEARLY_FEWER = 0.8


class NoTitle(RecordError):
    """No column is named like a title."""


class UnclearTitle(RecordError):
    """Several columns could be the title."""


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    return re.sub(r"[ *-]", "", lookup_key(clean_attribute(name)))


def title_candidates(keys: Sequence[str]) -> list[int]:
    """The columns that may hold the title, the likeliest first."""

    def named(names: list[str]) -> list[int]:
        return [keys.index(name) for name in names if name in keys]

    if KEY in keys:
        return [keys.index(KEY)]
    if "title" in keys and "infobox" in keys:  # a page record
        return [keys.index("title")]
    plain = named(_PLAIN_NAMES)
    if (entry := named(_ENTRY_NAMES)[:1]) and not named(["title", "标题"]):
        return entry
    # 电影名称 names the row only where it leads it. "Director name", further on, does not.
    leading = next((k for k in keys if k not in _FIELD_KEYS and not _ROW_ID.fullmatch(k)), "")
    if leading not in TITLE_NAMES and _QUALIFIED_NAME.fullmatch(leading):
        plain.append(keys.index(leading))
    return plain + entry or named(_INFOBOX_NAMES)[:1]


class TitleStatistics:
    """What the first rows show of the columns that could be the title."""

    def __init__(self, rows: Iterable[tuple[Sequence[str], Sequence[object]]] = ()) -> None:
        values: defaultdict[str, set[str]] = defaultdict(set)
        self._agreement: Counter[frozenset[str]] = Counter()
        for names, cells in rows:
            keys = [column_key(name) for name in names]
            filled = {
                keys[column]: text
                for column in title_candidates(keys)
                if column < len(cells) and (text := str(cells[column] or "").strip())
            }
            for key, text in filled.items():
                values[key].add(text)
            for (one, a), (other, b) in combinations(filled.items(), 2):
                self._agreement[frozenset([one, other])] += 1 if a in b or b in a else -1
        self._distinct = Counter({key: len(texts) for key, texts in values.items()})

    def contenders(self, keys: list[str]) -> list[str]:
        """Those of `keys` that the data cannot rule out. A title seldom repeats."""
        most = max(self._distinct[key] for key in keys)
        first, *rest = [k for k in keys if not most or self._distinct[k] > most * _CLEARLY_FEWER]
        # Two columns that say the same, as 三体（小说） and 三体 do, are no rivals.
        return [first, *(key for key in rest if self._agreement[frozenset([first, key])] <= 0)]


def find_title(names: Sequence[str], title_column: str | None, statistics: TitleStatistics) -> int:
    keys = [column_key(name) for name in names]
    listed = ", ".join(name.strip() for name in names if name.strip())[:200]
    if title_column:
        # A folder may hold page records beside the table that the option is meant for.
        if (key := column_key(title_column)) in keys or is_page_record(names):
            return keys.index(key if key in keys else "title")
        raise NoTitle(f'has no column "{title_column}"; give --title-column one of: {listed}')
    candidates = title_candidates(keys)
    if not candidates:
        raise NoTitle(
            f'has no title column among: {listed}. Name one "title", or give --title-column. '
            "If each row is a fact, name its entity, attribute and value with --triple-columns"
        )
    contenders = statistics.contenders([keys[column] for column in candidates])
    if len(contenders) > 1:
        choices = " or ".join(f'"{names[keys.index(key)].strip()}"' for key in contenders)
        raise UnclearTitle(f"could take its titles from {choices}; choose with --title-column")
    return keys.index(contenders[0])


def find_fields(names: Sequence[str], title: int) -> dict[str, int]:
    """The column of each field of a page that `names` has."""
    keys = [column_key(name) for name in names]
    fields = {"title": title}
    for field, wanted in _FIELD_NAMES.items():
        columns = (keys.index(key) for key in wanted.split() if key in keys)
        if (column := next((c for c in columns if c != title), None)) is not None:
            fields[field] = column
    # In a table of products, these two would be ordinary attributes.
    if is_page_record(names):
        fields |= {key: keys.index(key) for key in ("template", "revision") if key in keys}
    return fields


def is_page_record(names: Sequence[str]) -> bool:
    return "title" in names and ("infobox" in names or FIELDS.issuperset(names))

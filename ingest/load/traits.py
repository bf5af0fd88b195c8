"""What a record is compared by when sources are merged."""

import re
from collections.abc import Iterable
from functools import cached_property

from kg.ingest.labels import head_phrases, likely_root, type_key
from kg.ingest.load.records import Record
from kg.ingest.normalise.text import lookup_key, split_title
from kg.ingest.normalise.urls import url_key

_LEAD_CHARS = 1000
_HAN_RUN = re.compile(r"[\u3400-\u9fff]{2,}")
_WORD = re.compile(r"[^\W\d\u3400-\u9fff]{3,}|\d{2,}")
# What any two pages share, whatever they are about.
_COMMONPLACE = re.compile(
    r"中华人民共和国|中国|行政单位|乡镇级|下辖|位于|一[个种部位名款]|出生|毕业|著名|英语|简称|又[称名]|汉族"
    r"|政治人物|人物|[县省市]人|行政区划|有限公司|股份|面积|平方|具有|可以|需要|包括|通常|主要"
    r"|[的是在于为和与及年月日]"
    r"|\b(?:the|and|was|were|are|for|from|with|who|which|that|his|her|its|has|had|also|known|born)\b"
)
_NAME_ATTRIBUTES = re.compile(r".*(?:名|名称|name|title)|编号|序号|id|no\.?")
BROAD_ATTRIBUTES = {
    "性别",
    "国籍",
    "民族",
    "语言",
    "国家",
    "gender",
    "sex",
    "nationality",
    "country",
    "language",
}
_BIRTH_ATTRIBUTES = re.compile(
    r"出生(?:日期|时间|年月|年份?)?|生日|生年|born|birth ?(?:date|year)|date of birth"
)
_YEAR = re.compile(r"(?<!\d)\d{3,4}(?!\d)")
_BIRTH = re.compile(
    r"\((?:[^()\d]{0,30}|\d{1,2} [a-z]+ |[a-z ]+ \d{1,2}, )(\d{3,4})[^()]{0,15}?[-–—~]"
    r"|(\d{4})年[\d月日 ]{0,8}出?生|(?:生于|born )(?:\d{1,2} [a-z]+ |[a-z]+ \d{1,2}, |in )?(\d{4})"
)
_MEDIA = {
    "film": re.compile(r"电影|影片|[情剧作怖幻录]片|\bfilm\b"),
    "series": re.compile(r"电视剧|连续剧|剧集|影集|\b(?:television|tv) series"),
    "cartoon": re.compile(r"动画|\banime\b"),
    "comic": re.compile(r"漫画|\b(?:manga|comic)"),
    "book": re.compile(r"小说|图书|书籍|\b(?:novel|book)\b"),
    "song": re.compile(r"歌曲|单曲|\b(?:song|single)\b"),
    "album": re.compile(r"专辑|\balbum\b"),
    "game": re.compile(r"游戏|\bgame\b"),
}
_LONG_NAME = re.compile(r"[\u3400-\u9fff].{4}")


def title_key(title: str) -> tuple[str, ...]:
    return tuple(map(lookup_key, split_title(title)))


class Traits:
    """What a record is compared by."""

    def __init__(self, record: Record) -> None:
        self._record, self._page = record, record.page
        self.title = title_key(record.title)
        self.names = {record.key, *record.linked_keys}
        self.address = url_key(record.url) if record.has_address else ""
        self._lead = lookup_key(self._page.abstract[:_LEAD_CHARS])
        self.has_prose = bool(self._lead)
        self.facts = {
            key: set(map(lookup_key, values))
            for name, values in self._page.infobox.items()
            if not _NAME_ATTRIBUTES.fullmatch(key := lookup_key(name))
        }
        telling = (values for name, values in self.facts.items() if name not in BROAD_ATTRIBUTES)
        self.values = {value for values in telling for value in values} - self.names

    @cached_property
    def lead(self) -> set[str]:
        return self._words([self._lead])

    @cached_property
    def words(self) -> set[str]:
        others = [self.title[1], *self.values, *map(lookup_key, self._page.tags)]
        return self.lead | self._words(others)

    @cached_property
    def clues(self) -> set[str]:
        """Whatever may single it out among many namesakes."""
        facts = "\0".join(sorted(self.values))
        return {*self.words, *self.values, *self._lead.split("。"), facts, self.address} - {""}

    @cached_property
    def root(self) -> str | None:
        return likely_root(self._page)

    @cached_property
    def media(self) -> set[str]:
        """Of a work. Its label is surer than its first sentence, which may name what it adapts."""
        for text in (self.title[1], self._lead.replace(". ", "。").partition("。")[0]):
            if found := {name for name, words in _MEDIA.items() if words.search(text)}:
                return found
        return set()

    @property
    def has_a_long_name(self) -> bool:
        """Few things share one."""
        return bool(_LONG_NAME.search(self.title[0]))

    @cached_property
    def types(self) -> set[str]:
        return {type_key(t) for given in self._page.types for t in (given, *head_phrases(given))}

    @cached_property
    def birth_year(self) -> int | None:
        stated = (
            v for name in self.facts if _BIRTH_ATTRIBUTES.fullmatch(name) for v in self.facts[name]
        )
        years = [year for value in sorted(stated) for year in _YEAR.findall(value)]
        if (
            not years
            and self.root in (None, "person")
            and (found := _BIRTH.search(self._lead[:120]))
        ):
            years = list(filter(None, found.groups()))
        return int(years[0]) if years else None

    def _words(self, texts: Iterable[str]) -> set[str]:
        """Chinese has no spaces, so each pair of characters counts as a word."""
        text = _COMMONPLACE.sub(
            " ", " ".join(text[:_LEAD_CHARS] for text in texts).replace(self._record.key, " ")
        )
        pairs = (run[n : n + 2] for run in _HAN_RUN.findall(text) for n in range(len(run) - 1))
        return {*pairs, *_WORD.findall(text)}

"""Weigh the evidence that two records of one name describe the same thing.

The weights were set on model-labelled pairs of Baidu Baike and Chinese Wikipedia pages;
bench/merging.py measures them.
"""

import re
from collections.abc import Iterable
from functools import cached_property

from kg.ingest.labels import head_phrases, type_key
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
_BROAD_ATTRIBUTES = {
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
_NUMBERED = re.compile(r"(.*\D)\d+(?:\.html?)?")
# The share of words that two pages need in common. Many people share a name, as do many works,
# whereas two pages on a species or a concept of one name are nearly always on the same one.
_NEEDED = {"person": 0.15, "character": 0.12, "work": 0.15, "organization": 0.12, "place": 0.06}
_NEEDED_OTHERWISE = -0.01
_NEEDED_WITHOUT_ROOTS = 0.08
_NEEDED_ACROSS_ROOTS = 0.3
_NEEDED_AMONG_NAMESAKES = 0.2
_NEEDED_WITHIN_A_SITE = 0.6
_A_SHARED_FACT = 0.1


def title_key(title: str) -> tuple[str, ...]:
    return tuple(map(lookup_key, split_title(title)))


class Profile:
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
        telling = (values for name, values in self.facts.items() if name not in _BROAD_ATTRIBUTES)
        self.values = {value for values in telling for value in values} - self.names

    @cached_property
    def lead(self) -> set[str]:
        return self._words([self._lead])

    @cached_property
    def words(self) -> set[str]:
        others = [self.title[1], *self.values, *map(lookup_key, self._page.tags)]
        return self.lead | self._words(others)

    @cached_property
    def traits(self) -> set[str]:
        """Whatever may single it out among many namesakes."""
        facts = "\0".join(sorted(self.values))
        return {*self.words, *self.values, *self._lead.split("。"), facts, self.address} - {""}

    @cached_property
    def root(self) -> str | None:
        return None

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


def contradict(one: Profile, other: Profile) -> bool:
    """Whether they cannot be one thing, however much else they share."""
    numbered = [_NUMBERED.fullmatch(profile.address) for profile in (one, other)]
    if (
        numbered[0]
        and numbered[1]
        and numbered[0][1] == numbered[1][1]
        and one.address != other.address
    ):
        return True  # the site itself numbers them apart
    if one.birth_year and other.birth_year and abs(one.birth_year - other.birth_year) > 2:
        return True
    agreeing, differing = _compare_facts(one, other)
    if one.has_prose and other.has_prose:
        return False
    unlike_types = one.types and other.types and not one.types & other.types
    return differing > agreeing or (bool(unlike_types) and not one.values & other.values)


def likeness(one: Profile, other: Profile, among_namesakes: bool) -> float:
    """Above 0 for records that are taken to be of one thing, and higher the surer that is."""
    if contradict(one, other):
        return 0
    agreeing, differing = _compare_facts(one, other)
    shared = max(len(one.values & other.values), agreeing)
    evidence = max(_overlap(one, other), _overlap(other, one)) + _A_SHARED_FACT * min(shared, 5)
    evidence -= _A_SHARED_FACT * max(differing - agreeing - 1, 0) / 2
    same_site = one.address and one.address.partition("/")[0] == other.address.partition("/")[0]
    roots = {one.root, other.root} - {None}
    two_sites_on_a_person = one.address and other.address and "person" in roots
    labels_differ = one.title[1] != other.title[1]
    if same_site and one.address != other.address:
        needed = _NEEDED_WITHIN_A_SITE
    elif len(roots) > 1:
        needed = _NEEDED_ACROSS_ROOTS
    elif among_namesakes or (labels_differ and one.title[1] and other.title[1]):
        needed = _NEEDED_AMONG_NAMESAKES
    elif not ((one.has_prose and other.has_prose) or labels_differ or two_sites_on_a_person):
        # Two tables keyed by one name, with nothing against it, are about the same thing.
        return max(evidence, 0) + 0.01
    elif one.root and other.root:
        needed = _NEEDED.get(one.root, _NEEDED_OTHERWISE)
    else:
        needed = max(_NEEDED.get(one.root or other.root or "", 0), _NEEDED_WITHOUT_ROOTS)
    return evidence - needed


def _overlap(one: Profile, other: Profile) -> float:
    """The share of one's lead that the other has anywhere. A very short lead proves little."""
    own = one.lead or one.words
    return len(own & other.words) / (len(own) + 3)


def _compare_facts(one: Profile, other: Profile) -> tuple[int, int]:
    """Of the attributes that both have, how many telling ones agree, and how many differ."""
    agreeing = differing = 0
    for name in one.facts.keys() & other.facts.keys():
        ours, theirs = sorted(one.facts[name])[:20], sorted(other.facts[name])[:20]
        if any(a in b or b in a for a in ours for b in theirs):
            agreeing += name not in _BROAD_ATTRIBUTES
        else:
            differing += 1
    return agreeing, differing

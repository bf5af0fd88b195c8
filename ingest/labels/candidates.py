"""Every type that a page suggests for itself. These are to be verified, not believed."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import filterfalse
from math import log

from kg.ingest.labels import chinese, english
from kg.ingest.labels.candidate import Candidate, Rule, candidates_of
from kg.ingest.labels.cues import attribute_key, cues
from kg.ingest.labels.definitions import defined_types
from kg.ingest.labels.sentences import read_label
from kg.ingest.labels.taxa import classified_types, is_ancestors_rank
from kg.ingest.labels.taxonomy import ROOTS, Category, taxonomy
from kg.ingest.labels.text import fold, has_han, spelling
from kg.ingest.labels.type_attributes import attribute_types, listed_items, sure_phrases
from kg.ingest.normalise.text import split_title
from kg.ingest.page import Page

_MOST_TAGS = 40
_CUE_CHARS = 400
_CLEAR = 3
_EACH_FURTHER_VOTE = 0.7
# A definition that names the wrong type mostly still has the right root. A wrong tag does not.
_WEIGHTS = {
    Rule.DEFINITION: 1.4,
    Rule.LABEL: 1.4,
    Rule.APPOSITION: 1.2,
    Rule.NAME_ENDING: 1.2,
    Rule.TAG: 0.8,
}
# Categories that say what a page is about or has to do with, and not what it is.
_TOPIC = re.compile(
    r"^非|学会$|消歧义|列表|小作品|条目|[出逝][生世]$|建立$|.姓$|文化$|历史$|^科学百科|(?:改编|题材|背景|相关)(?:作品)?$"
    r"|(?i:^(?:lists? of|articles|pages|wikipedia|redirects)\b|\b(?:births|deaths|stubs)$)"
)
_WHERE = re.compile(".|群岛|山脉|高原|盆地|半岛|平原|年代")
_NAME_FIRST = re.compile(r"(?:Lake|Mount|Cape|River|Fort|Operation|Hurricane|Typhoon)(?= [A-Z])")
_TEMPLATE_WORD = re.compile(r"(?i)^infobox[ _]*|[ _]*(?:infobox|[信资][息讯]框?)$")


def page_candidates(page: Page) -> list[Candidate]:
    name, label = split_title(page.title)
    found = list(filterfalse(is_ancestors_rank, defined_types(page.abstract, name)))
    for phrase in read_label(label, name):
        found += candidates_of(phrase, Rule.NAMED_LABEL if phrase.in_name else Rule.LABEL, label)
    alive = (c.senses[0] for c in found if c.senses and c.senses[0].root == "organism")
    found += classified_types(page, next((c for c in alive if c.key != "物种"), None))
    found += _from_infobox(page, sure_types=attribute_types(page, sure_phrases(label, name)))
    found += (candidate for tag in page.tags[:_MOST_TAGS] for candidate in _from_tag(tag))
    found += _from_template(page.template)
    found += _from_name(name)
    if len(name) == 1 and any(taxonomy()["词语"] in candidate.senses for candidate in found):
        found.append(Candidate("", (taxonomy()["汉字"],), Rule.NAME_ENDING, name))
    heard = cues().heard_in(page.abstract[:_CUE_CHARS].lstrip())
    found += (Candidate("", (category,), Rule.WORDING, words) for category, words in heard)
    return list(dict.fromkeys(found))


def root_votes(
    candidates: Sequence[Candidate],
    reliability: Callable[[Rule, Category], float] = lambda rule, _: rule.prior,
) -> dict[str, float]:
    """The log-odds that each root gains. A rule votes once, however many candidates it gives."""
    strength: dict[Rule, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for candidate in candidates:
        rule = candidate.rule
        for place, sense in enumerate(candidate.senses):
            right = reliability(rule, sense)
            odds = log((len(ROOTS) - 1) * right / (1 - right))
            odds *= _WEIGHTS.get(rule, 1)
            odds *= 0.5 if candidate.loose else 0.3 if place else 1
            strength[rule][sense.root] = max(strength[rule][sense.root], odds)
    votes: dict[str, float] = defaultdict(float)
    voters: Counter[str] = Counter()
    cast = (vote for by_root in strength.values() for vote in by_root.items())
    for root, odds in sorted(cast, key=lambda vote: -vote[1]):
        votes[root] += odds * _EACH_FURTHER_VOTE ** voters[root]
        voters[root] += 1
    if alike := person_like_root(candidates, votes):
        votes[alike] += votes.get("person", 0)
    return votes


def person_like_root(candidates: Sequence[Candidate], votes: Mapping[str, float]) -> str | None:
    """A character or a band has all the marks of a person, so those say nothing against it."""
    # An actor's later sentences speak of roles too.
    said = (c.senses[0].root for c in candidates if c.senses and c.rule is not Rule.LATER_SENTENCE)
    if votes.get("character", 0) > _CLEAR and "character" in said:
        return "character"
    first = next((c for c in candidates if c.rule is Rule.DEFINITION and c.senses), None)
    return "organization" if first and first.senses[0].is_under(taxonomy()["表演团体"]) else None


def likely_category(page: Page) -> Category | None:
    """What the page says it is, apart from its name, without a trained model."""
    candidates = [found for found in page_candidates(page) if found.rule.source != "name"]
    if not (root := _clear_root(candidates)):
        return None
    ranked = sorted(candidates, key=lambda candidate: (candidate.loose, -candidate.rule.prior))
    senses = [sense for candidate in ranked for sense in candidate.senses if sense.root == root]
    return next((sense for sense in senses if sense.depth), senses[0])


def likely_root(page: Page) -> str | None:
    """One of ROOTS, if the page's own words clearly point at it."""
    # Only a corpus can tell whether a last character means anything: 林小舟 is no boat.
    return _clear_root([c for c in page_candidates(page) if c.rule is not Rule.LAST_CHARACTER])


def _clear_root(candidates: list[Candidate]) -> str | None:
    votes = root_votes(candidates)
    best, second, *_ = [*sorted(votes.values(), reverse=True), 0, 0]
    return max(votes, key=votes.__getitem__) if best - second > _CLEAR else None


def _from_infobox(page: Page, sure_types: Iterable[tuple[str, str]]) -> Iterator[Candidate]:
    for type_, attribute in sure_types:
        for phrase in read_label(type_):
            yield from candidates_of(phrase, Rule.TYPE_ATTRIBUTE, f"{attribute}={type_}")
    for attribute, values in page.infobox.items():
        key = attribute_key(attribute)
        is_occupation = key in cues().occupations
        if is_occupation or key in cues().kinds or key.endswith(("类型", "类别", "type")):
            rule = Rule.OCCUPATION if is_occupation else Rule.KIND_ATTRIBUTE
            for item in listed_items(values):
                for phrase in read_label(item if has_han(item) else item.lower()):
                    if not is_occupation or any(s.root == "person" for s in phrase.senses):
                        yield from candidates_of(phrase, rule, f"{attribute}={item}")
    told = cues().told_by(page.infobox)
    if not told:
        for category, attributes in cues().told_by(page.infobox, fewest=1):
            yield Candidate("", category.lineage[:1], Rule.ONE_ATTRIBUTE, attributes[0])
    for category, attributes in told:
        if len(attributes) == len(told[0][1]) or category.is_under(told[0][0]):
            yield Candidate("", (category,), Rule.ATTRIBUTES, ", ".join(attributes))


@lru_cache(maxsize=100_000)
def _from_tag(tag: str) -> tuple[Candidate, ...]:
    if _TOPIC.search(fold(tag)):
        return ()
    if has_han(tag):
        phrases = chinese.read_label(tag)[-1:]
        # 大熊座 and 安庆市 are where the subject is. 广东机场 is what it is.
        phrases = [p for p in phrases if not (p.before and _WHERE.fullmatch(p.head))]
    else:
        # Wikipedia names a category of things in the plural, and a topic in the singular.
        noun = english.noun_phrase(tag).lower()
        phrases = english.read_label(tag[:1].lower() + tag[1:])
        phrases = [p for p in phrases if not noun.endswith(p.head.lower()) or noun == p.head]
    return tuple(found for phrase in phrases for found in candidates_of(phrase, Rule.TAG, tag))


def _from_template(template: str) -> Iterator[Candidate]:
    for phrase in read_label(_TEMPLATE_WORD.sub("", template).replace("_", " ").lower()):
        # Templates are shared in both languages, so this is no spelling that the corpus uses.
        yield Candidate("", phrase.senses, Rule.TEMPLATE, template, phrase.loose)


def _from_name(name: str) -> Iterator[Candidate]:
    known = taxonomy()
    if (own := known.find(name)) and own.parent:
        # The page on mosques is about a kind of building, but that on soldiers about no person.
        parent = known["概念"] if own.root == "person" else own.parent
        yield Candidate("", (parent,), Rule.OWN_NAME, name)
        return
    if has_han(name):
        stem = re.sub(r"[\dA-Za-z -]+$", "", name)  # 小行星574
        word = chinese.name_ending(name) or (stem if len(stem) > 1 and known.find(stem) else "")
        spelt = name[-len(word) :] if name.endswith(stem[-1:]) else word
    elif first := _NAME_FIRST.match(name):
        word = spelt = first[0].lower()
    else:
        phrases = english.read_label(name)
        word = spelt = phrases[-1].head if phrases else ""
    if senses := known.senses.get(spelling(word)):
        loose = spelling(word) not in known.names
        rule = Rule.NAME_ENDING if len(word) > 1 else Rule.LAST_CHARACTER
        yield Candidate(spelt, senses, rule, name, loose)

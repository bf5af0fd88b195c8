"""The first sentence of an abstract, and the words in it that say what the subject is."""

import re
from collections.abc import Iterator

from kg.ingest.labels import chinese, english
from kg.ingest.labels.lexicon import CHINESE, Phrase
from kg.ingest.labels.text import MAX_PHRASE, fold, has_han, without_asides, without_quoted

_MAX_SENTENCE = 1000
_MARK = re.compile(
    r"[(（《「“\[]|[)）》」”\]]|[。！？\n]|[.!?](?=\s+[\"“(]?[A-Z\u3400-\u9fff]|\s*$)"
)
_ABBREVIATION = re.compile(
    r"(?:\.|\b[A-Z]|\b(?:Mr|Mrs|Ms|Dr|St|Mt|Jr|Sr|Lt|Gen|Col|Capt|Sgt|Prof|Rev|vs?|No|Vol|Bros|ca?))$"
)
_COPULA = re.compile(r"\b(?:is|was|are|were) (?:(?:an?|one of the|the) |(?=\d{4} ))")
_SORT_OF = re.compile(
    r"^(?:type|kind|form|sort|species|genus|breed|variety|first|second|last) of (?:an? |the )?"
)
_ZH_COPULA = re.compile(r"(?<![于但也还就凡的])是|^[系为]|(?<=》)(?:[系为]|(?=由))")
# All before these is about makers, dates and places.
_ZH_LEAD = re.compile(
    r".*(?:[的の]|执导|主演(?!员)|出品|创作(?![型歌人])|所著|演唱(?![家会])|[一首][部款种首本位名个座所家条张篇档])"
)
# Clauses that go on to other things: a school, a work of the subject's, its source, its plot.
_ZH_OTHER = re.compile(r"于|代表作|著有|作品有|获|[又别原本][名称]|简称|师从|收录|^由|^其")
_ZH_SOURCE = re.compile(
    r"(?:改编自|取材[自于]|根据)(?!.*(?:改编|[而拍]成|拍摄|制作|创作|执导|主演|的.*)的)"
)
_ZH_PLOT = re.compile(r"^.{0,8}(?:讲述|描写|描述)")


def read_label(text: str, name: str = "") -> list[Phrase]:
    """The types in a noun phrase of either language, said of the entity called `name`."""
    if len(text) > 2 * MAX_PHRASE:
        return []
    return chinese.read_label(text, name) if has_han(text) else english.read_label(text)


def first_sentence(abstract: str) -> str:
    """The first sentence. Stops inside brackets, titles and abbreviations do not end it."""
    text = abstract.lstrip()[:_MAX_SENTENCE]
    depth, inside_brackets = 0, 0
    for mark in _MARK.finditer(text):
        if mark[0] in "(（《「“[":
            depth += 1
        elif mark[0] in ")）》」”]":
            depth = max(0, depth - 1)
        elif _ends_sentence(text, mark):
            if not depth:
                return text[: mark.end()].strip()
            inside_brackets = inside_brackets or mark.end()
    # A bracket that never closes must not swallow the whole abstract.
    return (text[:inside_brackets] if depth and inside_brackets else text).strip()


def _ends_sentence(text: str, mark: re.Match[str]) -> bool:
    if mark[0] == ".":
        return not _ABBREVIATION.search(text[max(0, mark.start() - 6) : mark.start()])
    if mark[0] in "!?":  # before the verb, they belong to a title
        return _COPULA.search(text, 0, mark.start()) is not None
    return True


def defining_phrase(abstract: str) -> str:
    """The words of the first sentence that say what its subject is, or ""."""
    sentence = without_asides(first_sentence(abstract))
    copula = _COPULA.search(sentence)
    if copula:
        rest = _SORT_OF.sub("", " ".join(sentence[copula.end() :].split()))
        phrase = english.noun_phrase(re.split(r"[;:]| [–—] |(?:,| and) (?:an?|the) ", rest)[0])
        return re.sub(r"(?:[ ,.!?]| and\b)+$", "", phrase[: 2 * MAX_PHRASE])
    return _chinese_definition(sentence) if has_han(sentence) else ""


def _chinese_definition(sentence: str) -> str:
    callings: list[str] = []
    genres = unknown = ""
    for phrase, asserted in _candidates(sentence):
        # The 的 tells the label reader that 动画公司 is a common noun here.
        types = [p for p in read_label("的" * asserted + phrase) if asserted or not p.in_name]
        if types and types[-1].category.root == "person":
            callings.append(phrase)
        elif callings:
            break
        elif types:
            return unknown or genres + phrase
        elif fold(phrase) in CHINESE.genres:  # 是一部剧情，历史，战争电影
            genres += phrase + "，"
        elif asserted and not (unknown or genres or "《" in phrase):
            unknown = phrase
    return "、".join(callings) or unknown or genres.rstrip("，")


def _candidates(sentence: str) -> Iterator[tuple[str, bool]]:
    """The noun phrase that ends each clause about the subject, and whether 是 asserts it."""
    # After 是, a long modifier may run over commas: 是由甲执导，根据乙改编的电影.
    awaits_noun = False
    for clause in re.split(r"[，,；;。！？]", without_quoted(sentence)):
        clause = clause.strip()[-MAX_PHRASE:]
        folded = fold(clause)
        copula = _ZH_COPULA.search(folded)
        awaits_noun = awaits_noun or copula is not None
        start = copula.end() if copula else 0
        if _ZH_PLOT.search(folded, 0, copula.start() if copula else len(folded)):
            return
        lead = _ZH_LEAD.match(folded, start)
        completes = awaits_noun and lead is not None
        if _ZH_SOURCE.search(folded) or (not completes and _ZH_OTHER.search(folded[start:])):
            continue
        if phrase := clause[lead.end() if lead else start :].strip(" ."):
            yield phrase, completes or copula is not None
            awaits_noun = awaits_noun and not completes

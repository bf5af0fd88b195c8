"""The first sentence of an abstract, and the words in it that say what the subject is."""

import re

from ingest.labels import chinese, english
from ingest.labels.lexicon import CHINESE
from ingest.labels.text import MAX_PHRASE, fold, has_han, without_asides, without_quoted

_MAX_SENTENCE = 1000
_MARK = re.compile(
    r"[(（《「“\[]|[)）》」”\]]|[。！？\n]|[.!?](?=\s+[\"“(]?[A-Z\u3400-\u9fff]|\s*$)"
)
_ABBREVIATION = re.compile(
    r"(?:\b[A-Z]|\b(?:Mr|Mrs|Ms|Dr|St|Mt|Jr|Sr|Lt|Gen|Col|Capt|Sgt|Prof|Rev|vs?|No|Vol|Bros|ca?))$"
)
_COPULA = re.compile(r"\b(?:is|was|are|were) (?:(?:an?|one of the|the) |(?=\d{4} ))")
_SORT_OF = re.compile(
    r"^(?:type|kind|form|sort|species|genus|breed|variety|first|second|last) of (?:an? |the )?"
)
_ZH_COPULA = re.compile(r"(?<![于但也还就凡的])是|^[系为]|(?<=》)[系为]|は、?")
# All before these is about makers, dates and places.
_ZH_LEAD = re.compile(
    r".*(?:[的の]|执导|主演(?!员)|出品|创作(?![型歌人])|所著|演唱(?![家会])|[一首][部款种首本位名个座所家条张篇档])"
)
# Clauses that go on to other things: where the subject studied, or what it is adapted from.
_ZH_OTHER = re.compile(
    r"于|改编自|根据|讲述|代表作|著有|作品有|获|[又别原本][名称]|简称|师从|收录|(?:^|》)由|^其"
)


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
        phrase = english.noun_phrase(re.split(r"[;:]| [–—] ", rest)[0])
        return re.sub(r"(?:[ ,.!?]| and\b)+$", "", phrase[: 2 * MAX_PHRASE])
    return _chinese_definition(sentence) if has_han(sentence) else ""


def _chinese_definition(sentence: str) -> str:
    clauses = re.split(r"[，,；;。！？]", without_quoted(sentence))
    callings: list[str] = []
    genres = unknown = ""
    after_copula = False
    for clause in (clause.strip()[-MAX_PHRASE:] for clause in clauses):
        folded = fold(clause)
        copula = _ZH_COPULA.search(folded)
        after_copula = after_copula or copula is not None
        start = copula.end() if copula else 0
        lead = _ZH_LEAD.match(folded, start)
        phrase = clause[lead.end() if lead else start :].strip(" .")
        # After 是, a long modifier may run over commas: 是由甲执导，根据乙改编的电影.
        completes = lead is not None and (copula is not None or (after_copula and not unknown))
        if not completes and _ZH_OTHER.search(folded[start:]):
            continue
        types = chinese.read_label(("的" if lead else "") + phrase)
        if after_copula and not unknown and fold(phrase) in CHINESE.genres:
            genres += phrase + "，"  # 是一部剧情，历史，战争电影
            continue
        if types and types[-1].kind.group == "person":
            callings.append(phrase)
        elif callings:
            break
        elif types and not unknown:
            return genres + phrase
        elif (copula or completes) and not unknown and "《" not in phrase:
            unknown = phrase
    return "、".join(callings) or unknown or genres.rstrip("，")

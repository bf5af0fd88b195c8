"""Candidates from the sentences that open an abstract."""

import re
from collections.abc import Iterator

import rjieba

from kg.ingest.labels import chinese, english
from kg.ingest.labels.candidate import Candidate, Rule, candidates_of
from kg.ingest.labels.cues import cues
from kg.ingest.labels.lexicon import CHINESE
from kg.ingest.labels.sentences import first_sentence
from kg.ingest.labels.taxonomy import taxonomy
from kg.ingest.labels.text import (
    MAX_PHRASE,
    fold,
    has_han,
    quoted_names,
    without_asides,
    without_quoted,
)

_SENTENCES = 5
_HATNOTE = re.compile("^本(?:文|条目)介绍的是")

_ZH_COPULA = re.compile(
    r"是指|(?<![于但就凡的不可总])是+|(?<![称名改成作因以分认较最更译为行转升列划降并封评选])为(?![了期]|主[的要]|主$)"
    r"|^[现也]?属于?(?=.*(?:单位|植物|动物|[鱼鸟]类|药|公司|企业)$)|^即"
    r"|(?:^|(?<=》))(?:系(?![统列])指?|[泛特通]?指(?![导挥数标定出])的?是?|乃|(?=由))"
)
# Before 是, these still speak of the page's subject.
_ZH_SUBJECT = re.compile(
    r"(?:[它他她其这此]|[该本此][^的]{0,2}|《》)?(?:也|又|曾|现|还|亦|即|原|同时|一般|通常|目前|曾经|主要)*"
)
_ZH_AFTER_NAME = re.compile("为|即|系|指|属于?(?=.*的一[种个])|(?=由.+的)")
# With no 是 before it, this still ends in what the subject is: 位于某省的一座城市.
_ZH_ONE = re.compile("的一[种个座条家所部名位][^的]{1,8}$")
_ZH_OFFICE = re.compile(
    r"(?:[现曾历时后前原]|先后|曾先后|曾经)?[担出就历]任|[现曾时历]任|官[至拜]|历官|封为"
)
_ZH_VERB = re.compile(
    r"[于在由有以从被把将了]|[又别原本俗简亦古旧全也通][名称叫]|代表作|获|师从|收录|毕业|出生|祖籍|籍贯|包括|入|^[其属距东南西北]"
    r"|[之的][子女妻父母弟兄孙]|参[加与演]|主[演编]|隶|地处|[下共]辖|喜|擅|爱好|从事|研究[^员生专]|[父母妻][亲子]"
)
_ZH_ABOUT_OTHERS = re.compile(r"^.{0,8}(?:讲述|描写|描述|叙述|改编自|取材)")
# The modifier goes on in the next clause: 是以鸡蛋为主料, 是由某某导演.
_ZH_UNFINISHED = re.compile(
    r"以[^的]+为[^的]{0,4}$|由[^的]*(?:[执导主]演|编剧|制作|作[词曲]|监制)$"
)
_ZH_NUMBER = re.compile(r"\d[年月日号]?$")

_EN_COPULA = re.compile(
    r"(?<!which )(?<!that )(?<!who )"
    r"\b(?:is|was|are|were|refers? to|denotes|means|forms?(?= an? )|comprises|constitutes?)"
    r"(?: (?:\w+ly|also|often|now|sometimes|both|either)\b,?)*"
    r"(?: (?:defined|described|regarded|classified|recognized|understood) (?:\w+ly )?as"
    r"| considered(?: to be)?)? "
)
_EN_SUBJECT = re.compile(r"(?:It|He|She|They) (?:\w+ly |also )?")
_EN_OFFICE = re.compile(
    r"\b(?:(?:serv\w+(?: \w+ (?:times|terms))?|reigned|active|worked) as|who was|and later) (?=\S)"
)
_EN_ARTICLE = re.compile(
    r"(?:(?:one|any(?: one)?|each|either) of (?:the |several |an? )?|(?:an?|the|any) )"
)
# These pass the kind on to what follows "of".
_EN_SORT_OF = re.compile(
    r"((?:[\w-]+,? ){0,4}?(type|kind|form|sort|species|subspecies|genus|breed|variety|family|order"
    r"|class|clade|phylum|group|subfamily|superfamily|suborder|category|style|series|set|piece|member|largest"
    r"|smallest|first|second|third|fourth|last|oldest|one)s?) of (?:an? |the )?"
)


def defined_types(abstract: str, name: str) -> Iterator[Candidate]:
    rest, found, root = _HATNOTE.sub("是", abstract.lstrip()), False, ""
    for number in range(_SENTENCES):
        if not (sentence := first_sentence(rest)):
            return
        rest = rest[len(sentence) :].lstrip()
        sentence = without_asides(sentence)
        is_chinese = has_han(sentence) and not _EN_COPULA.search(sentence)
        for candidate in (_chinese if is_chinese else _english)(sentence, name, not number):
            # A later sentence is the definition if no earlier one gave any.
            is_late = number > (not found) and candidate.rule is not Rule.OFFICE
            # What follows the first kind, under another root, is a figure of speech: 案件的主角.
            roots = [sense.root for sense in candidate.senses]
            is_late = is_late or bool(root and roots and root not in roots)
            if roots and not (root or candidate.loose or candidate.rule is Rule.LATER_SENTENCE):
                root = roots[0]
            if not is_late or (candidate.senses and not candidate.new):
                yield candidate._replace(rule=Rule.LATER_SENTENCE) if is_late else candidate
            defines = candidate.senses and candidate.rule is Rule.DEFINITION
            found = found or (bool(defines) and not number)


def _chinese(sentence: str, name: str, is_first: bool) -> Iterator[Candidate]:
    # After 是, a long modifier may run over commas: 是由甲执导，根据乙改编的电影.
    awaits_noun, on_subject, genres = False, True, ""
    names = iter(quoted_names(sentence))
    for place, clause in enumerate(re.split(r"[，,；;。！？：:]", without_quoted(sentence))):
        quote = re.sub("《》", lambda _: next(names, ""), clause).strip()[-MAX_PHRASE:]
        clause = clause.strip()[-MAX_PHRASE:]
        folded, opens = fold(clause), is_first and not place
        copula, office = _ZH_COPULA.search(folded), _ZH_OFFICE.search(folded)
        copula = copula or (
            _ZH_AFTER_NAME.match(folded, len(name)) if clause.startswith(name) else None
        )
        if _ZH_ABOUT_OTHERS.search(folded, 0, copula.start() if copula else len(folded)):
            if not awaits_noun or "的" not in folded:
                return
            copula = None
        if office and not (copula and copula.start() < office.start()):
            rule, text = Rule.OFFICE, clause[office.end() :]
        elif copula:
            subject = folded[: copula.start()]
            on_subject = _is_subject(subject, fold(name), opens)
            awaits_noun = on_subject
            rule, text = Rule.DEFINITION, clause[copula.end() :]
        elif (awaits_noun and re.search("[的之]", folded)) or (
            is_first and place < 2 and _ZH_ONE.search(folded)
        ):
            rule, text = Rule.DEFINITION, clause
        elif not _ZH_VERB.search(folded) and (is_first or "的" not in folded):
            rule, text = Rule.APPOSITION, clause.removeprefix(name) if opens else clause
            if opens and text == clause:  # another form of the name, or a bare definition
                rule = Rule.LATER_SENTENCE
        else:
            continue
        if fold(text) in CHINESE.genres and awaits_noun:  # 是一部剧情，历史，战争电影
            genres += text
            continue
        if not on_subject or (awaits_noun and _ZH_UNFINISHED.search(fold(text))):
            continue
        phrases = chinese.read_label(genres + text) if not _ZH_NUMBER.search(text) else []
        if not phrases and "或" in text:
            phrases = chinese.read_label(text.partition("或")[0])
        if rule is Rule.OFFICE:
            phrases = [phrase for phrase in phrases if phrase.category.root == "person"]
        elif rule is Rule.APPOSITION and phrases and _starts_with_verb(text):
            phrases = []
        elif rule is Rule.APPOSITION:
            phrases = [phrase for phrase in phrases if not phrase.in_name]
        for phrase in phrases:
            yield from candidates_of(phrase, rule, quote)
        if rule is Rule.DEFINITION and not phrases and re.search("的|一[种个类项]", text):
            yield from _unknown_chinese(text, quote)
        awaits_noun = awaits_noun and not (phrases or "的" in text)


def _is_subject(words: str, name: str, opens: bool) -> bool:
    if opens:  # under any name, unless the page is about its tomb or its house
        rest = taxonomy().find(name.removeprefix(words)) if len(words) > 1 else None
        return rest is None or rest.key not in ("墓葬", "故居", "纪念馆")
    return bool(_ZH_SUBJECT.fullmatch(words.strip().removeprefix(name)))


def _starts_with_verb(text: str) -> bool:
    """Then the last noun is its object, unless 的 makes a modifier of the verb."""
    (_, tag), *rest = rjieba.tag(fold(text))
    return tag == "v" and len(rest) > 1 and "的" not in text


def _unknown_chinese(text: str, quote: str) -> Iterator[Candidate]:
    word, tag = rjieba.tag(fold(text[-10:]))[-1]
    if tag == "n" and len(word) > 1 and word not in cues().relational:
        yield Candidate(text[-len(word) :], (), Rule.DEFINITION, quote, new=True)


def _english(sentence: str, name: str, is_first: bool) -> Iterator[Candidate]:
    sentence = " ".join(sentence.split())
    copula = _EN_COPULA.search(sentence)
    subject = sentence[: copula.start()] if copula else ""
    own = re.sub("^(?:the|an?) ", "", subject.lower()).strip()
    is_own = _EN_SUBJECT.fullmatch(subject) or own in (name.lower(), f"{name.lower()}s")
    if copula and (is_first or is_own):
        yield from _predicate(sentence[copula.end() :], Rule.DEFINITION)
    if is_first or _EN_SUBJECT.match(sentence):
        for office in _EN_OFFICE.finditer(sentence):
            for candidate in _predicate(sentence[office.end() :], Rule.OFFICE):
                if any(sense.root == "person" for sense in candidate.senses):
                    yield candidate


def _predicate(text: str, rule: Rule) -> Iterator[Candidate]:
    """The types in the words after "is"."""
    text = re.split(r"[;:]| [–—] |—|, (?:an?|the|one) ", text[: 2 * MAX_PHRASE])[0]
    text = re.sub(r"\b(and|or) (?:an?|the) ", r"\1 ", text)
    article = _EN_ARTICLE.match(text)
    rest = text[article.end() :] if article else text
    sort = _EN_SORT_OF.match(rest)
    if sort and english.noun_phrase(sort[1]) != sort[1]:
        sort = None
    phrases = english.read_label(rest)
    quote = text[: len(text) - len(rest) + len(english.noun_phrase(rest))]
    if sort and not any(" of " in phrase.head for phrase in phrases):
        inner = rest[sort.end() :]
        quote = text[: len(text) - len(inner) + len(english.noun_phrase(inner))]
        members = english.read_label(inner)
        alive = all(phrase.category.root == "organism" for phrase in members)
        if sort[2] in ("group", "member", "series", "set") and not alive:
            members = [
                phrase
                for phrase in members
                if phrase.category.root in ("object", "concept", "event")
            ]
        # The rank of a taxon is a type of it. "Type" and "member" are none.
        ranks = [p for p in phrases if alive and any(s.root == "organism" for s in p.senses)]
        named = [phrase for phrase in phrases if " " in phrase.head]
        phrases, rest = [*members, *(ranks or named)], inner
    elif re.match(r" of\b", rest[len(english.noun_phrase(rest)) :]):
        phrases = [p for p in phrases if not (p.loose and p.head in cues().relational)]
    if phrases and phrases[-1].head in ("species", "genus", "family", "breed"):
        phrases += english.read_label(phrases[-1].before)[-1:]  # a cat species
    if not article and not re.search(r"^[A-Z\d]|s$", english.noun_phrase(rest)):
        phrases = [phrase for phrase in phrases if not phrase.loose]
    for phrase in phrases:
        yield from candidates_of(phrase, rule, quote)
    words = english.noun_phrase(rest).split()
    if article and not phrases and words and re.fullmatch("[a-z]{3,}", noun := words[-1]):
        is_noun = english.is_modifier(noun) and not re.search("[^s]s$|ing$", noun)
        if is_noun and noun not in cues().relational and not taxonomy().find(noun):
            yield Candidate(noun, (), rule, quote, new=True)

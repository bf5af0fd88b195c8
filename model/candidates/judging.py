"""Weigh one page's candidates against its root, against each other and against similar pages."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from kg.ingest.labels import type_key
from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.model.candidates.finding import Finding, Neighbours
from kg.model.candidates.reliability import Reliability, contradicts, witnesses

_MOST = 0.99
# Factors on a candidate's odds.
_LOOSE = 0.6
_NEW = 0.6
_UNRELATED = 0.25
_LIKE_ITS_NEIGHBOURS = 3
_CONTRADICTED = 0.3  # the most odds that it keeps
_INCIDENTAL = (Rule.LATER_SENTENCE, Rule.LAST_CHARACTER, Rule.KIND_ATTRIBUTE, Rule.TAG)
# Evidence from one page is far from independent, so a second rule adds only this much of its own.
_SECOND_RULE = 0.6


def judge(
    candidates: Sequence[Candidate],
    roots: Mapping[str, float],
    reliability: Reliability,
    neighbours: Neighbours | None,
    new_types: Mapping[str, str] | None,
) -> list[Finding]:
    """`new_types` has the parent of each type beyond the taxonomy. With None, any may be one."""
    likeliest = max(roots, key=roots.__getitem__)
    found: dict[str, dict[Rule, Finding]] = defaultdict(dict)
    for candidate in candidates:
        key = type_key(candidate.name) if candidate.new else ""
        senses = candidate.senses
        if key and new_types is not None:
            if key not in new_types:
                senses, key = (senses, "") if candidate.rule is not Rule.TAXON else ((), "")
                if not senses:
                    continue
                candidate = candidate._replace(name="")
            else:
                senses = (taxonomy()[new_types[key]],)
        sense = _sense(senses or (taxonomy()[likeliest],), candidates, roots, neighbours)
        share, doubt = reliability(candidate.rule, sense), ""
        if share < candidate.rule.prior / 1.3:
            doubt = "most pages with this word say that they are something else"
        odds = share / (1 - share) * (_NEW if key else 1)
        if candidate.loose or sense is not (senses or (sense,))[0]:
            odds, doubt = odds * _LOOSE, doubt or "the word has other senses"
        # 府 ends the names of prefectures, but also those of mansions.
        odds *= _LOOSE**2 if candidate.loose and candidate.rule is Rule.LAST_CHARACTER else 1
        if contradicts(said := witnesses(candidates, sense.root), sense):
            odds, doubt = min(odds, _CONTRADICTED), f"the page says that it is {_a(said[0])}"
        elif candidate.loose or candidate.rule in _INCIDENTAL:
            odds *= _UNRELATED if _is_unrelated(candidates, sense) else 1
        if neighbours:
            odds *= 1 + (_LIKE_ITS_NEIGHBOURS - 1) * neighbours.share(sense) * bool(sense.depth)
        if sense.root != likeliest:
            doubt = f"the page is about {_a(taxonomy()[likeliest])}"
        finding = Finding(
            key or sense.key,
            sense,
            odds / (1 + odds),
            candidate.rule.source,
            candidate.quote,
            candidate.name,
            doubt,
        )
        by_rule = found[finding.key]
        if candidate.rule not in by_rule or by_rule[candidate.rule].confidence < finding.confidence:
            by_rule[candidate.rule] = finding
    return sorted(_joined(found, roots), key=lambda finding: -finding.confidence)


def _joined(
    found: Mapping[str, Mapping[Rule, Finding]], roots: Mapping[str, float]
) -> Iterator[Finding]:
    """One finding for each type. The rules that found its subtypes count for it too."""
    for own in found.values():
        best = max(own.values(), key=lambda finding: finding.confidence)
        if best.is_root:
            yield best._replace(confidence=min(_MOST, roots[best.category.root]), doubt="")
            continue
        support = {rule: finding.confidence for rule, finding in own.items()}
        for rule, other in (item for by_rule in found.values() for item in by_rule.items()):
            if other.implies(best):
                support[rule] = max(support.get(rule, 0), other.confidence)
        first, *others = sorted(support.values(), reverse=True)
        wrong = 1 - first
        for confidence in others:
            wrong *= 1 - _SECOND_RULE * confidence
        spelling = next((finding.spelling for finding in own.values() if finding.spelling), "")
        confidence = min(_MOST, (1 - wrong) * roots[best.category.root])
        yield best._replace(confidence=confidence, spelling=spelling)


def _is_unrelated(candidates: Sequence[Candidate], sense: Category) -> bool:
    """Whether the page clearly names its kind, in another branch. People have many callings."""
    said = witnesses(candidates, sense.root)
    said += (c.senses[0] for c in candidates if c.rule is Rule.NAME_ENDING and not c.loose)
    branches = {other.lineage[1] for other in said if other.root == sense.root and other.depth}
    is_divided = sense.depth and sense.root not in ("person", "organism", "character")
    return bool(is_divided and branches and sense.lineage[1] not in branches)


def _sense(
    senses: Sequence[Category],
    candidates: Sequence[Candidate],
    roots: Mapping[str, float],
    neighbours: Neighbours | None,
) -> Category:
    """The sense that fits the page best; of equals, the first."""
    if len(senses) == 1:
        return senses[0]
    plain = [c.senses[0] for c in candidates if len(c.senses) == 1]

    def fit(sense: Category) -> float:
        named = any(other.is_under(sense) or sense.parent is other for other in plain)
        return roots[sense.root] * (1 + named + (neighbours.share(sense) if neighbours else 0))

    return max(senses, key=fit)


def _a(category: Category) -> str:
    name = category.english[0]
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"

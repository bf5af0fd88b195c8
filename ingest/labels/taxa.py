"""Candidates from an organism's classification: 科=兰科 makes it one of the 兰科植物."""

import re
from collections.abc import Iterator

from kg.ingest.labels import english
from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.cues import attribute_key
from kg.ingest.labels.sentences import first_sentence
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import fold, without_asides
from kg.ingest.page import Page

_RANKS = ("界", "门", "亚门", "总纲", "纲", "亚纲", "目", "亚目", "科")
_ENGLISH_RANKS = ("kingdom", "phylum", "class", "order", "family")
_FAMILY_NOUNS = ("植物", "动物", "真菌", "鱼类", "鸟类", "昆虫")
_FAMILY = re.compile(
    r"(?:^|[为是，,：:属于目])([^\x00-\x7f为是，。：、的属目纲门亚总学]{1,7}科)(?![学技])"
)
_TAXON = re.compile(r"([\u3400-\u9fff]+?)[亚总]?[界门纲目科](?![\u3400-\u9fff])")


def classified_types(page: Page, kingdom: Category | None) -> Iterator[Candidate]:
    """`kingdom` is what the abstract calls the subject, if that is an organism."""
    rows = {attribute_key(name): values[0] for name, values in page.infobox.items() if values}
    ranks = [rank for rank in (*_RANKS, *_ENGLISH_RANKS) if rank in rows]
    group, family = None, ""
    for rank in ranks if len(ranks) > 1 else ():
        taxon = _TAXON.match(fold(without_asides(rows[rank][:40])))
        names = english.singulars(rows[rank]) if rank in _ENGLISH_RANKS else _common_names(taxon)
        for name in names if rank != "亚目" else ():
            category = taxonomy().find(name)
            if category and category.root == "organism" and category.is_under(group or category):
                yield Candidate(name, (group := category,), Rule.TAXON, f"{rank}={rows[rank]}")
                break
        if taxon and rank == "科":
            family = without_asides(rows[rank][:40])[: taxon.end()]
    own = re.search("(?:亚|总)?[门纲目科族属]$", fold(page.title))
    if own and (group or kingdom) and (ranked := _ranks(own[0])):
        yield Candidate("", ranked, Rule.TAXON, page.title)
    quote = f"科={family}"
    if (
        not family
        and (group or kingdom)
        and (said := _FAMILY.search(fold(without_asides(first_sentence(page.abstract)))))
    ):
        family = quote = said[1]
    if family and family != page.title and (nearest := group or kingdom):
        lineage = [step for step in nearest.lineage if step.key in _FAMILY_NOUNS]
        for noun in lineage[-1:]:
            names = [family + step.key for step in lineage] + [family[:-1]] * (noun.key != "植物")
            known = [c for c in map(taxonomy().find, names) if c and c.is_under(noun)]
            # A herb is one kind of plant, and its family another.
            parent = known[0] if known else group or noun
            name = "" if known else family + noun.key
            yield Candidate(name, (parent,), Rule.TAXON, quote, new=not known)


def is_ancestors_rank(candidate: Candidate) -> bool:
    """Whether a rank is that of a taxon above the subject: 属 in 某某属, but not in 一个属."""
    is_rank = (
        len(candidate.name) < 3 and candidate.name[-1:] in "门纲目科族属" and _ranks(candidate.name)
    )
    is_own = candidate.rule is Rule.DEFINITION and re.search(
        f"一个?[^的]{{0,6}}的?{candidate.name}$", candidate.quote
    )
    return bool(is_rank and not is_own)


def _ranks(word: str) -> tuple[Category, ...]:
    return tuple(s for s in taxonomy().senses.get(word, ()) if s.is_under(taxonomy()["分类单元"]))


def _common_names(taxon: re.Match[str] | None) -> list[str]:
    """鸟纲 is 鸟类, 哺乳纲 is 哺乳动物, and 辐鳍鱼纲 is at least 鱼."""
    if not taxon or taxon[0].endswith("科"):
        return []
    stem, names = taxon[1], [f"{taxon[0]}昆虫", f"{taxon[0]}动物", f"{taxon[1]}类"]
    if taxon[0].endswith(("目", "亚纲")):  # not all of the 蔷薇目 are 蔷薇
        return names
    return [*names, stem + "动物", stem + "植物", stem, stem[-2:], stem[-1:]]

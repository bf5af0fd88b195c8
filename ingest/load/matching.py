"""Weigh the evidence that two records of one name describe the same thing.

The weights were set on model-labelled pairs of Baidu Baike and Chinese Wikipedia pages;
bench/merging.py measures them.
"""

import re

from kg.ingest.load.traits import BROAD_ATTRIBUTES, Traits

_NUMBERED = re.compile(r"(.*\D)\d+(?:\.html?)?")
# The share of words that two pages need in common. Many people share a name, as do many works,
# whereas two pages on a species or a concept of one name are nearly always on the same one.
_NEEDED = {"person": 0.15, "character": 0.12, "work": 0.15, "organization": 0.12, "place": 0.06}
_NOTHING = -0.01
_NEEDED_WITHOUT_ROOTS = 0.08
_NEEDED_ACROSS_ROOTS = 0.3
# A film shares many words with its book, and with the person that it is about.
_NEEDED_FOR_AN_ADAPTATION = 0.6
_NEEDED_AMONG_NAMESAKES = 0.2
_NEEDED_WITHIN_A_SITE = 0.6
_A_SHARED_FACT = 0.1


def contradict(one: Traits, other: Traits) -> bool:
    """Whether they cannot be one thing, however much else they share."""
    numbered = [_NUMBERED.fullmatch(traits.address) for traits in (one, other)]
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


def likeness(one: Traits, other: Traits, among_namesakes: bool) -> float:
    """Above 0 for records that are taken to be of one thing, and higher the surer that is."""
    if contradict(one, other):
        return 0
    agreeing, differing = _compare_facts(one, other)
    shared = max(len(one.values & other.values), agreeing)
    shared += bool(one.birth_year) and one.birth_year == other.birth_year
    against = max(differing - agreeing - 1, 0) / 2
    words = max(_overlap(one, other), _overlap(other, one))
    evidence = words + _A_SHARED_FACT * (min(shared, 5) - against)
    return evidence - _needed(one, other, among_namesakes)


def may_add_to(bare: Traits, full: Traits) -> bool:
    """Whether a record that has little but its title can be trusted to mean this page."""
    return not _on_one_site(bare, full) and not _two_sites_on_a_person(bare, full)


def _needed(one: Traits, other: Traits, among_namesakes: bool) -> float:
    roots = {root for root in (one.root, other.root) if root}
    labels = one.title[1], other.title[1]
    if _on_one_site(one, other):
        return _NEEDED_WITHIN_A_SITE
    if len(roots) > 1:
        return _NEEDED_FOR_AN_ADAPTATION if "work" in roots else _NEEDED_ACROSS_ROOTS
    if "work" in roots and one.media and other.media and not one.media & other.media:
        return _NEEDED_FOR_AN_ADAPTATION
    if among_namesakes or (all(labels) and labels[0] != labels[1]):
        return _NEEDED_AMONG_NAMESAKES
    is_a_row = not (one.has_prose and other.has_prose) and labels[0] == labels[1]
    if is_a_row and not _two_sites_on_a_person(one, other):
        return _NOTHING  # a table is keyed by its names
    needed = _NEEDED.get(one.root or other.root or "", _NOTHING)
    if not (one.root and other.root):
        needed = max(needed, _NEEDED_WITHOUT_ROOTS)
    return needed / 2 if one.has_a_long_name and "work" not in roots else needed


def _on_one_site(one: Traits, other: Traits) -> bool:
    """A site that has two pages of one name has mostly found them to be two things."""
    sites = {traits.address.partition("/")[0] for traits in (one, other)}
    return one.address != other.address and len(sites) == 1


def _two_sites_on_a_person(one: Traits, other: Traits) -> bool:
    return bool(one.address and other.address) and "person" in (one.root, other.root)


def _overlap(one: Traits, other: Traits) -> float:
    """The share of one's lead that the other has anywhere. A very short lead proves little."""
    own = one.lead or one.words
    return len(own & other.words) / (len(own) + 3)


def _compare_facts(one: Traits, other: Traits) -> tuple[int, int]:
    """Of the attributes that both have, how many telling ones agree, and how many differ."""
    agreeing = differing = 0
    for name in one.facts.keys() & other.facts.keys():
        ours, theirs = sorted(one.facts[name])[:20], sorted(other.facts[name])[:20]
        if any(a in b or b in a for a in ours for b in theirs):
            agreeing += name not in BROAD_ATTRIBUTES
        else:
            differing += 1
    return agreeing, differing

"""What an attribute's values can stand for: 导演=X is a person, never the film X."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from kg.ingest.labels.candidates import page_candidates, root_votes
from kg.ingest.labels.names import category_of
from kg.ingest.normalise.attributes import bundled_name
from kg.ingest.page import Page

Roots = frozenset[str]
_LONGEST_ENDING = 20
# A page rules a root out only if it says something clear, and says little for that root.
_CLEAR_VOTE = 3.5
_POSSIBLE_SHARE = 0.4


@cache
def _ranges() -> dict[str, Roots]:
    table = tomllib.loads(files(__package__).joinpath("ranges.toml").read_text("utf-8"))
    return {
        ending.replace("_", " "): frozenset(roots.split())
        for roots, endings in table.items()
        for ending in endings.split()
    }


def attribute_range(attribute: str) -> Roots | None:
    """The roots that its values may refer to, or None if they may be anything."""
    name = bundled_name(attribute).rstrip("0123456789 ")[-_LONGEST_ENDING:]
    for start, letter in enumerate(name):
        ending = name[start:]
        is_inside_a_word = start and letter.isascii() and name[start - 1].isalpha()
        # 科 is a family, but 学科 is not.
        if not is_inside_a_word and (len(ending) > 1 or not start):
            singular = ending.removesuffix("(s)").removesuffix("s")
            if found := _ranges().get(ending) or _ranges().get(singular):
                return found
    return None


def page_roots(page: Page, confirmed: Iterable[str] = ()) -> Roots:
    """The roots that it may be under, or none if nothing says. A verdict outranks the page."""
    if found := _roots_of(confirmed):
        return found
    # A name's ending misleads too often: 宝贝计划 is a film, and no plan.
    votes = root_votes([c for c in page_candidates(page) if c.rule.source != "name"])
    best = max(votes.values(), default=0)
    stated = {root for root in votes if best > _CLEAR_VOTE and votes[root] > _POSSIBLE_SHARE * best}
    return _roots_of(page.types) | stated


def _roots_of(types: Iterable[str]) -> Roots:
    return frozenset(category.root for category in map(category_of, types) if category)


def only_fitting(namesakes: Iterable[str], wanted: Roots, roots: Mapping[str, Roots]) -> str | None:
    """The namesake that is left when those under other roots are ruled out, if that is one."""
    left = [entity for entity in namesakes if not roots[entity] or roots[entity] & wanted]
    return left[0] if len(left) == 1 else None

"""A page's seed types: given, from its title's label, and from attributes that mean "type"."""

from dataclasses import dataclass
from typing import Literal

from kg.ingest.labels.candidates import likely_category
from kg.ingest.labels.type_attributes import attribute_types, is_vague, sure_phrases
from kg.ingest.normalise.text import split_title
from kg.ingest.page import Page

# Finer types would tell no more of what a given type means.
_STATED_DEPTH = 2


@dataclass(frozen=True)
class Seed:
    """A type that a page claims. `attribute` is the infobox attribute it came from, if any.

    A "stated" one makes no edge. It is what a page with given types says that it is, and shows what
    the user means by them: "War", on pages that are films, is no event.
    """

    type: str
    source: Literal["given", "title", "infobox", "stated"]
    attribute: str = ""


def seed_types(page: Page) -> list[Seed]:
    """Every seed of `page`, unfiltered. One type may come from several sources."""
    name, label = split_title(page.title)
    labelled = sure_phrases(label, name)
    seeds = [Seed(given, "given") for given in page.types]
    seeds += [Seed(phrase.type, "title") for phrase in labelled if not is_vague(phrase.type)]
    seeds += [Seed(found, "infobox", name) for found, name in attribute_types(page, labelled)]
    if page.types and (category := likely_category(page)):
        seeds.append(Seed(category.lineage[: _STATED_DEPTH + 1][-1].key, "stated"))
    return list(dict.fromkeys(seeds))

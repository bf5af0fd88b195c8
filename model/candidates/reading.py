"""What the verifier takes from one page. Making it is most of the verifier's work."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.candidates import page_candidates
from kg.ingest.labels.cues import attribute_key
from kg.ingest.labels.taxonomy import Category
from kg.ingest.normalise.text import split_title
from kg.ingest.page import Page

# Such a page is about no one thing, and is like no other. Only its name can say what all are.
_DISAMBIGUATION = re.compile("这是一个消歧义页|.{1,80} may (?:also )?refer to:")
_TEXT_CHARS = 1000
_VALUE_CHARS = 20
_MOST_FACTS = 60


# A page, and the types that the user gave it.
Vouched = tuple[Page, Sequence[Category]]


class Reading(NamedTuple):
    name: str
    candidates: list[Candidate]
    has_subject: bool = True
    label: str = ""
    text: str = ""
    tags: Sequence[str] = ()
    # The infobox and whatever else is compared whole, each marked with what it is.
    facts: Sequence[str] = ()


def read_page(page: Page, given: Sequence[Category] = ()) -> Reading:
    """`given` is the user's word on the page, which joins its candidates."""
    name, label = split_title(page.title)
    vouched = [Candidate("", (home,), Rule.GIVEN, home.key) for home in given]
    if _DISAMBIGUATION.match(page.abstract):
        return Reading(name, page_candidates(replace(page, abstract="")) + vouched, False)
    candidates = page_candidates(page)
    facts = list(_facts(page, name, candidates))
    text = page.abstract[:_TEXT_CHARS]
    return Reading(name, candidates + vouched, True, label, text, page.tags, facts)


def read_pages(pages: Sequence[Vouched]) -> list[Reading]:
    return [read_page(*page) for page in pages]


def without_given(reading: Reading) -> Reading:
    return reading._replace(candidates=[c for c in reading.candidates if c.rule is not Rule.GIVEN])


def _facts(page: Page, name: str, candidates: list[Candidate]) -> Iterator[str]:
    if name.isascii():
        yield from (f"name-suffix:{name[-size:]}" for size in (3, 4))
        yield f"name-case:{name[1:].islower()}"
    if page.template:
        yield f"template:{page.template}"
    yield from (f"head:{c.name}" for c in candidates if c.rule is Rule.DEFINITION)
    for attribute, values in list(page.infobox.items())[:_MOST_FACTS]:
        yield f"attribute:{(key := attribute_key(attribute))}"
        for value in values[:5]:
            if len(value) <= _VALUE_CHARS:
                yield f"fact:{key}={value}"

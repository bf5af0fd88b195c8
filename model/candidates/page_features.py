"""A page as named features, for the models that verify its candidates."""

from itertools import pairwise

from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.cues import attribute_key
from kg.ingest.normalise.text import lookup_key, split_title
from kg.ingest.page import Page
from kg.model.data.features import name_shape, tokens

_ABSTRACT_CHARS = 300
_VALUE_CHARS = 20
_MOST_FACTS = 60


def page_features(page: Page, candidates: list[Candidate]) -> list[str]:
    name, label = split_title(page.title)
    ending = tokens(name)
    found = [f"name-end:{' '.join(ending[-size:])}" for size in (1, 2)]
    found += [f"name-start:{' '.join(ending[:1])}", f"name-shape:{name_shape(name)}{len(ending)}"]
    if name.isascii():
        found += [f"name-suffix:{name[-size:].lower()}" for size in (3, 4)]
        found.append(f"name-case:{name[1:].islower()}")
    found += [f"template:{page.template}"] * bool(page.template)
    found += [f"head:{lookup_key(c.name)}" for c in candidates if c.rule is Rule.DEFINITION]
    for tag in page.tags:
        found += [f"tag:{lookup_key(tag)}", f"tag-end:{' '.join(tokens(tag)[-2:])}"]
    for attribute, values in list(page.infobox.items())[:_MOST_FACTS]:
        key = attribute_key(attribute)
        found.append(f"attribute:{key}")
        found += [f"fact:{key}={value}" for value in values[:5] if len(value) <= _VALUE_CHARS]
    is_spaced = page.abstract[:20].isascii()
    words = tokens(f"{label} {page.abstract[: _ABSTRACT_CHARS * (1 + is_spaced)]}")
    # A character says little by itself, and a pair of words is too rare.
    return found + (words if is_spaced else list(map("".join, pairwise(words))))

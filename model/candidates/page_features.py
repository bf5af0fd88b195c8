"""Pages as features, for the models that verify their candidates."""

from collections.abc import Sequence

import numpy as np

from kg.model.candidates.reading import Reading
from kg.model.data.features import name_shape
from kg.model.data.hashing import Bags, hashed, hashed_tokens, offsets_of
from kg.model.data.vocabulary import Features

_ABSTRACT_CHARS = 300


def page_features(pages: Sequence[Reading]) -> Features:
    name = hashed_tokens([page.name for page in pages])
    shapes = hashed([name_shape(page.name) for page in pages])
    tags = hashed_tokens([tag for page in pages for tag in page.tags])
    tag_offsets = offsets_of([len(page.tags) for page in pages])
    facts = hashed([fact for page in pages for fact in page.facts])
    # A character says little by itself, and a pair of words is too rare.
    spaced, unspaced = [], []
    for page in pages:
        is_spaced = page.text[:20].isascii()
        words = f"{page.label} {page.text[: _ABSTRACT_CHARS * (1 + is_spaced)]}"
        spaced.append(words if is_spaced else "")
        unspaced.append("" if is_spaced else words)
    features = [
        *(name.last(size).joined().marked("name end") for size in (1, 2)),
        name.first(1).joined().marked("name start"),
        Bags.of_each(name.sizes.astype(np.uint64)).marked(shapes),
        tags.joined().marked("tag").grouped(tag_offsets),
        tags.last(2).joined().marked("tag end").grouped(tag_offsets),
        Bags(facts, offsets_of([len(page.facts) for page in pages])),
        hashed_tokens(spaced),
        hashed_tokens(unspaced).pairs(),
    ]
    return [part.only(np.array([page.has_subject for page in pages])) for part in features]

"""Some pages as features, in views that a model can weigh apart."""

import re
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kg.core.snapshot import Ints
from kg.ingest.labels import defining_phrase, first_sentence
from kg.model.data.hashing import Bags, Hashes, chained, hashed, hashed_tokens, offsets_of
from kg.model.data.pages import Pages
from kg.model.data.sparse import expand
from kg.model.data.vocabulary import Features

VIEWS = ("attributes", "facts", "wording", "lead", "text", "citations", "links")
ABSTRACT_CHARS = 1500

_SCRIPTS = [
    (re.compile(f"[{letters}]+"), letters[0] if letters != r"\d" else "0")
    for letters in (
        "a-z",
        "A-Z",
        r"\d",
        "\u3041-\u309f",
        "\u30a1-\u30ff",
        "\u4e00-\u9fff",
        "\uac00-\ud7af",
    )
]
_VALUE_CHARS = 100
_LINKS_A_PAGE, _FACTS_A_LINK = 50, 15
_LARGEST_COUNT = 30


class Block:
    """Each text is tokenised once, for all the views and for finding the names of types."""

    def __init__(self, pages: Pages, entities: Ints) -> None:
        self.entities, self._pages, self._snapshot = entities, pages, pages.snapshot
        self._facts = pages.facts[entities]
        self._abstracts = self._snapshot.abstracts.take(entities)
        self._names = self._snapshot.bare_names.take(entities)
        starts = self._snapshot.tag_offsets[entities]
        counts = self._snapshot.tag_offsets[entities + 1] - starts
        self._tags = self._snapshot.tag_names.take(expand(starts, counts)[1])
        # Where each page's tags and values start.
        self.tag_offsets, self.value_offsets = offsets_of(counts), self._facts.indptr

    @cached_property
    def characters(self) -> Ints:
        return self._abstracts.lengths()

    @cached_property
    def abstract(self) -> Bags:
        return hashed_tokens(self._abstracts, ABSTRACT_CHARS)

    @cached_property
    def sentence(self) -> Bags:
        return hashed_tokens(self._sentences)

    @cached_property
    def definition(self) -> Bags:
        return hashed_tokens([text and defining_phrase(text) for text in self._sentences])

    @cached_property
    def name(self) -> Bags:
        return hashed_tokens(self._names)

    @cached_property
    def tags(self) -> Bags:
        """A list for each tag."""
        return hashed_tokens(self._tags)

    @cached_property
    def values(self) -> Bags:
        """A list for each fact."""
        return hashed_tokens(self._snapshot.values.names.take(self._facts.indices), _VALUE_CHARS)

    @cached_property
    def _sentences(self) -> list[str]:
        return [text and first_sentence(text) for text in self._abstracts]

    @cached_property
    def _attribute_of_facts(self) -> Hashes:
        return self._attribute_of(self._facts.indices)

    def features(self, view: str) -> Features:
        found: Features = getattr(self, f"_{view}_view")()
        return found

    def _attributes_view(self) -> Features:
        """Synonyms share one feature, but the wording still tells a 歌曲时长 from a 片长."""
        own = self._snapshot.value_attribute[self._facts.indices]
        words = hashed_tokens(self._snapshot.attributes.names.take(own)).marked("word")
        return [
            Bags(self._attribute_of_facts, self.value_offsets),
            words.grouped(self.value_offsets),
        ]

    def _facts_view(self) -> Features:
        sizes = np.minimum(np.diff(self.value_offsets), _LARGEST_COUNT)
        return [
            Bags(self._attribute_of_facts, self.value_offsets),
            Bags(self._fact_hashes(self._facts.indices), self.value_offsets),
            Bags(hashed(self._tags), self.tag_offsets).marked("tag"),
            _numbers(sizes).marked("size"),
        ]

    def _wording_view(self) -> Features:
        name, values = self.name, self.values
        of_values = (values, values.pairs(), values.marked(self._attribute_of_facts))
        return [
            *(grams.marked("name") for grams in (name, name.pairs())),
            *(name.last(size).joined().marked("name end") for size in (1, 2)),
            Bags.of_each(hashed(list(map(name_shape, self._names)))).marked("name shape"),
            *(grams.grouped(self.value_offsets) for grams in of_values),
        ]

    def _lead_view(self) -> Features:
        defining = self.definition.marked("definition")
        return [self.sentence, self.sentence.pairs(), defining, defining.pairs()]

    def _text_view(self) -> Features:
        return [self.abstract, self.abstract.pairs()]

    def _citations_view(self) -> Features:
        degrees = np.minimum(self._pages.degrees[self.entities], _LARGEST_COUNT)
        steps = (degrees + 1) // 3
        passed = Bags(expand(0 * steps, steps)[1].astype(np.uint64), offsets_of(steps))
        row, values = _first_columns(self._pages.referring, self.entities, 2**31)
        value, others = _first_columns(self._pages.holders, values, _LINKS_A_PAGE)
        is_other = others != self.entities[row[value]]
        value, others = value[is_other], others[is_other]
        offsets = np.searchsorted(row[value], np.arange(len(self.entities) + 1))
        return [
            _numbers(degrees).marked("degree"),
            passed.marked("degree over"),
            Bags(self._attribute_of(values)[value], offsets),
            Bags(hashed(self._snapshot.entities.names.take(others)), offsets).marked("cited by"),
        ]

    def _links_view(self) -> Features:
        row, others = _first_columns(self._pages.links, self.entities, _LINKS_A_PAGE)
        other, values = _first_columns(self._pages.facts, others, _FACTS_A_LINK)
        offsets = np.searchsorted(row[other], np.arange(len(self.entities) + 1))
        return [Bags(self._fact_hashes(values), offsets)]

    def _attribute_of(self, values: Ints) -> Hashes:
        places, attributes = pd.factorize(self._snapshot.value_attribute[values])
        names = self._snapshot.attributes.names.take(attributes)
        return np.asarray(hashed(list(map(self._pages.canonical_name, names)))[places])

    def _fact_hashes(self, values: Ints) -> Hashes:
        places, distinct = pd.factorize(values)
        texts = hashed(self._snapshot.values.names.take(distinct))
        return np.asarray(chained(self._attribute_of(distinct), texts)[places])


def _numbers(numbers: Ints) -> Bags:
    return Bags.of_each(numbers.astype(np.uint64))


def _first_columns(matrix: csr_array, rows: Ints, most: int) -> tuple[Ints, Ints]:
    """Up to `most` columns of each of `rows`, each with the place of its row among those."""
    starts = matrix.indptr[rows].astype(np.int64)
    owner, position = expand(starts, np.minimum(matrix.indptr[rows + 1] - starts, most))
    return owner, matrix.indices[position]


def name_shape(name: str) -> str:
    """The scripts of a name in order: a person's is written unlike a company's."""
    for pattern, mark in _SCRIPTS:
        name = pattern.sub(mark, name)
    return name[:6]

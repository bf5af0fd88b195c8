"""The verifier on the pages of a graph, where the user may have typed or judged some of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, eye_array

from kg.core.snapshot import LABEL_SOURCES, Ints, Snapshot, binary, columns
from kg.ingest.labels.candidate import Candidate, Rule
from kg.ingest.labels.names import category_of, type_key
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.page import Page
from kg.model.candidates.finding import Finding
from kg.model.candidates.verifier import Reading, read_page
from kg.model.data.labels import ancestors_of

_RIVALS = 0.25


def page_of(snapshot: Snapshot, entity: int) -> Page:
    infobox: dict[str, list[str]] = defaultdict(list)
    for value in columns(snapshot.facts, entity).tolist():
        attribute = snapshot.attributes.names[snapshot.value_attribute.item(value)]
        infobox[attribute].append(snapshot.values.names[value])
    return Page(
        title=snapshot.entities.names[entity],
        abstract=snapshot.abstracts[entity],
        infobox=infobox,
        tags=snapshot.tags(entity),
        template=snapshot.templates[entity],
    )


@dataclass(frozen=True)
class KnownTypes:
    """What the graph already says of its pages, in the taxonomy's terms."""

    snapshot: Snapshot
    # The names of the types that were judged wrong, by entity id.
    rejected: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def categories(self) -> list[Category | None]:
        return [taxonomy().find(key) for key in self.snapshot.categories]

    @cached_property
    def keys(self) -> list[str]:
        """The key that a finding of each type has."""
        named = zip(self.snapshot.categories, self.snapshot.types.names, strict=True)
        # The user's 战争, on films, is not the taxonomy's.
        return [
            key or ("own:" if category_of(name) else "") + type_key(name) for key, name in named
        ]

    @cached_property
    def above(self) -> csr_array:
        """Each type with all its supertypes."""
        ancestors = ancestors_of(self.snapshot.subtype_of)
        return binary(ancestors + eye_array(ancestors.shape[0]))

    @cached_property
    def reached(self) -> list[set[Category]]:
        """For each type, the types of the taxonomy that its members have."""
        rows = (columns(self.above, type_).tolist() for type_ in range(len(self.categories)))
        return [set(filter(None, (self.categories[above] for above in row))) for row in rows]

    def homes(self, types: Iterable[int]) -> list[Category]:
        """The finest type of the taxonomy above each of `types` that has one."""
        reached = filter(None, (self.reached[type_] for type_ in types))
        return [max(found, key=lambda c: (c.depth, c.key)) for found in reached]

    def types(self, entity: int, sources: Sequence[str] = LABEL_SOURCES) -> list[int]:
        labels = self.snapshot.labels
        span = slice(labels.indptr[entity], labels.indptr[entity + 1])
        found = zip(labels.indices[span].tolist(), labels.data[span].tolist(), strict=True)
        return [type_ for type_, source in found if LABEL_SOURCES[int(source) - 1] in sources]

    @cached_property
    def in_own_scheme(self) -> Ints:
        """The pages that the user typed with types such as /film/actor, and none of the taxonomy's.

        Types of another scheme would be noise beside those.
        """
        given = binary(self.snapshot.labels == 1 + LABEL_SOURCES.index("given"))
        placed = np.array(list(map(bool, self.categories)), dtype=np.float32)
        return np.flatnonzero((given.sum(axis=1) > 0) & (given @ placed == 0))

    def has_rivals(self, type_: int, kind: Category) -> bool:
        """Whether typed pages of this `kind` fairly often have another type than this one.

        If the only schools with a seed are 公立大学, a model of them calls every school one.
        """
        if (type_, kind) not in self._rivals:
            related = {*columns(self.above, type_).tolist(), *self.above[:, [type_]].nonzero()[0]}
            others = [
                t for t, found in enumerate(self.reached) if kind in found and t not in related
            ]
            self._rivals[type_, kind] = self._sizes[others].sum() >= _RIVALS * self._sizes[type_]
        return self._rivals[type_, kind]

    @cached_property
    def _rivals(self) -> dict[tuple[int, Category], bool]:
        return {}

    @cached_property
    def _sizes(self) -> Ints:
        return np.bincount(self.snapshot.labels.indices, minlength=len(self.categories))

    def is_rejected(self, entity: int, key: str, category: Category) -> bool:
        """A page that is no novel is no 武侠小说 either."""
        return any(
            type_key(name) == key or ((wrong := category_of(name)) and category.is_under(wrong))
            for name in self.rejected.get(self.snapshot.entities.ids[entity], ())
        )

    def read(self, entity: int) -> Reading:
        """The page, with the user's word on it among its candidates."""
        reading = read_page(page_of(self.snapshot, entity))
        vouched = self.homes(self.types(entity, ("given", "review")))
        candidates = [Candidate("", (home,), Rule.GIVEN, home.key) for home in vouched]
        return reading._replace(candidates=[*reading.candidates, *candidates])

    def teach(self, entity: int) -> Reading:
        """As `read`, without the candidates that were judged wrong."""
        reading = self.read(entity)
        kept = [
            candidate
            for candidate in reading.candidates
            if not any(self.is_rejected(entity, "", sense) for sense in candidate.senses[:1])
        ]
        return reading._replace(candidates=kept)


def finest(findings: Sequence[Finding]) -> list[Finding]:
    return [found for found in findings if not any(other.implies(found) for other in findings)]


def without_given(reading: Reading) -> Reading:
    return reading._replace(candidates=[c for c in reading.candidates if c.rule is not Rule.GIVEN])

"""The verifier on the pages of a graph, where the user may have typed or judged some of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import numpy as np
from scipy.sparse import csr_array, eye_array

from kg.core.snapshot import LABEL_SOURCES, Ints, Snapshot, binary, columns
from kg.ingest.labels.names import category_of, type_key
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.page import Page
from kg.model.candidates.finding import Finding
from kg.model.candidates.reading import Reading, Vouched
from kg.model.data.labels import ancestors_of

_RIVALS = 0.25


def pages_of(snapshot: Snapshot, entities: Ints) -> Iterator[Page]:
    facts = snapshot.facts[entities]
    attributes = snapshot.attributes.names.take(snapshot.value_attribute[facts.indices])
    stated = zip(
        attributes.tolist(), snapshot.values.names.take(facts.indices).tolist(), strict=True
    )
    fields = (snapshot.entities.names, snapshot.abstracts, snapshot.templates)
    columns = (
        entities.tolist(),
        np.diff(facts.indptr).tolist(),
        *(f.take(entities).tolist() for f in fields),
    )
    for entity, count, title, abstract, template in zip(*columns, strict=True):
        infobox: dict[str, list[str]] = {}
        for attribute, text in islice(stated, count):
            infobox.setdefault(attribute, []).append(text)
        tags = snapshot.tags(entity)
        yield Page(title=title, abstract=abstract, infobox=infobox, tags=tags, template=template)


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
        span = slice(labels.indptr.item(entity), labels.indptr.item(entity + 1))
        if span.start == span.stop:
            return []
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
        return bool(self.rejected) and any(
            type_key(name) == key or ((wrong := category_of(name)) and category.is_under(wrong))
            for name in self.rejected.get(self.snapshot.entities.ids[entity], ())
        )

    def job(self, entities: Ints) -> list[Vouched]:
        """The pages, each with the user's word on it, for `read_pages`."""
        pages = zip(entities.tolist(), pages_of(self.snapshot, entities), strict=True)
        return [(page, self.homes(self.types(e, ("given", "review")))) for e, page in pages]

    def without_rejected(self, entity: int, reading: Reading) -> Reading:
        if self.snapshot.entities.ids[entity] not in self.rejected:
            return reading
        kept = [
            candidate
            for candidate in reading.candidates
            if not any(self.is_rejected(entity, "", sense) for sense in candidate.senses[:1])
        ]
        return reading._replace(candidates=kept)


def finest(findings: Sequence[Finding]) -> list[Finding]:
    return [found for found in findings if not any(other.implies(found) for other in findings)]

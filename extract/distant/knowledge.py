"""What the graph knows of names: who has each, what kind of thing it is, and which values name."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array

from kg.core.snapshot import BY_TAXONOMY, Ints, Snapshot, binary, columns
from kg.extract.distant.name_index import Entries, NameIndex
from kg.extract.facts.kinds import OWN_NAME, Kind, kind_of, usual_kind
from kg.extract.text import is_unspaced
from kg.ingest.labels.candidates import likely_category
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import has_han
from kg.ingest.normalise.text import lookup_key
from kg.model.candidates.stated import KnownTypes, pages_of
from kg.model.data.labels import ancestors_of
from kg.model.data.pages import Pages

# The kind of a name that the graph has no type for.
UNTYPED = "name"

_NAME = re.compile(r"[^\W\d_][^，。；！？：;!?:/（）()\[\]\n]{1,39}")
_LONGEST_UNSPACED = 15
_NAMELIKE_SHARE = 0.7
# 语言 and 职业 repeat a few words, where 导演 has many.
_DISTINCT_SHARE = 0.08
_REFERRING_SHARE = 0.2
_FEWEST_FACTS = 3
_VALUES_SAMPLED = 200


def as_name(value: str) -> str:
    """The name that a value's text is, or ""."""
    name = value.strip("《》")
    if not _NAME.fullmatch(name) or sum(map(str.isdigit, name)) > 2:
        return ""
    fits = len(name) <= _LONGEST_UNSPACED if is_unspaced(name[0]) else name[0].isupper()
    return name if fits else ""


@dataclass(frozen=True)
class Knowledge:
    snapshot: Snapshot
    aliases: dict[int, list[str]]
    predicted: csr_array

    @cached_property
    def pages(self) -> Pages:
        return Pages(self.snapshot)

    @cached_property
    def _roots(self) -> csr_array:
        """Each entity's most general types, weighted by their size. The taxonomy's nine roots
        are too general."""
        edges = self.snapshot.subtype_of
        above = ancestors_of(binary(binary(edges) - (edges == BY_TAXONOMY)))
        reach = (self.snapshot.labels + self.predicted) @ (above + eye_array(above.shape[0]))
        roots = binary(reach @ diags_array((np.diff(above.indptr) == 0).astype(np.float32)))
        roots.data = roots.sum(axis=0)[roots.indices]
        return roots

    def kinds(self, entity: int) -> list[str]:
        """The largest first."""
        roots = self._roots
        sizes = roots.data[roots.indptr[entity] : roots.indptr[entity + 1]]
        return [
            self.snapshot.types.names[t]
            for t in columns(roots, entity)[np.argsort(-sizes, kind="stable")]
        ]

    def names(self, entity: int) -> list[str]:
        return [self.snapshot.bare_names[entity], *self.aliases.get(entity, ())]

    @cached_property
    def types(self) -> KnownTypes:
        return KnownTypes(self.snapshot)

    @cached_property
    def canonical(self) -> Callable[[str], str]:
        return lru_cache(maxsize=10_000)(self.pages.canonical_name)

    @cached_property
    def relation_names(self) -> list[str]:
        """For each attribute, one name that it shares with its synonyms in the same language."""
        names, uses = self.snapshot.attributes.names, self.snapshot.facts.sum(axis=0)
        sizes = np.bincount(self.snapshot.value_attribute, uses, len(names))
        groups: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for attribute in np.argsort(-sizes, kind="stable").tolist():
            groups[self.canonical(name := names[attribute]), has_han(name)].append(name)
        # The canonical names are Chinese, and a graph's only spelling stays as it is.
        shared = {
            name: head if chinese and len(spellings) > 1 else spellings[0]
            for (head, chinese), spellings in groups.items()
            for name in spellings
        }
        return [shared[name] for name in names]

    def infobox(self, entity: int) -> dict[str, list[str]]:
        """The page's values by relation."""
        snapshot, found = self.snapshot, defaultdict(list)
        for value in columns(snapshot.facts, entity).tolist():
            relation = self.relation_names[snapshot.value_attribute[value]]
            found[relation].append(snapshot.values.names[value])
        return dict(found)

    @cached_property
    def _categories(self) -> dict[int, Category | None]:
        return {}

    def category(self, entity: int) -> Category | None:
        """What the page is, by its types or else by its own words."""
        if entity not in self._categories:
            types = [*self.types.types(entity), *columns(self.predicted, entity).tolist()]
            found = next(iter(self.types.homes(types)), None)
            found = found or likely_category(next(pages_of(self.snapshot, np.array([entity]))))
            self._categories[entity] = found or (
                taxonomy()["work"] if self.is_work(entity) else None
            )
        return self._categories[entity]

    def root(self, entity: int) -> str | None:
        return category.root if (category := self.category(entity)) else None

    def is_work(self, entity: int) -> bool:
        return f"《{self.snapshot.bare_names[entity]}》" in self.snapshot.abstracts[entity]

    @cached_property
    def naming_attributes(self) -> set[int]:
        """The attributes whose values are entities."""

        def count() -> list[int]:
            return list(filter(self._is_naming, range(len(self.snapshot.attributes))))

        return set(self.snapshot.counts("naming-attributes", count))

    def _is_naming(self, attribute: int) -> bool:
        snapshot, values = self.snapshot, self._used_values(attribute)
        facts = self.uses[values].sum()
        if facts < _FEWEST_FACTS or OWN_NAME.search(snapshot.attributes.names[attribute]):
            return False
        sample, referred = self._sample(values)
        varied = len(values) >= min(_DISTINCT_SHARE * facts, 1000) and len(values) > 2
        namelike = np.mean([bool(as_name(snapshot.values.names[value])) for value in sample])
        return bool(namelike >= _NAMELIKE_SHARE and (varied or 2 * len(referred) > len(sample)))

    @cached_property
    def kind_of_values(self) -> Callable[[int], str]:
        """For a naming attribute, the kind that the pages which it refers to usually are."""

        def find(attribute: int) -> str:
            sample, referred = self._sample(self._used_values(attribute))
            kinds = Counter(kind for entity in referred for kind in self.kinds(entity))
            kind, count = (kinds.most_common(1) or [(UNTYPED, 0)])[0]
            usual = count >= max(_REFERRING_SHARE * len(sample), 0.8 * len(referred))
            return kind if usual else UNTYPED

        return cache(find)

    @cached_property
    def uses(self) -> Ints:
        """How many pages have each value, apart from the facts that seeded types."""
        return np.bincount(self.pages.facts.indices, minlength=len(self.snapshot.values))

    def _values_of(self, attribute: int) -> Ints:
        attributes = self.snapshot.value_attribute
        ends = np.array([attribute, attribute + 1], attributes.dtype)
        return np.arange(*attributes.searchsorted(ends))

    def _used_values(self, attribute: int) -> Ints:
        values = self._values_of(attribute)
        return values[self.uses[values] > 0]

    def _sample(self, values: Ints) -> tuple[list[int], list[int]]:
        """Some of `values`, and the entities that those refer to."""
        sample = values[:: 1 + len(values) // _VALUES_SAMPLED].tolist()
        return sample, [e for value in sample for e in columns(self.snapshot.refers_to, value)[:1]]

    def named_values(self, values: Ints) -> Iterator[tuple[int, int, str]]:
        """Those that are names, each with its attribute and the name."""
        snapshot = self.snapshot
        for value, attribute in zip(
            values.tolist(), snapshot.value_attribute[values].tolist(), strict=True
        ):
            if attribute in self.naming_attributes and (
                name := as_name(snapshot.values.names[value])
            ):
                yield value, attribute, name

    @cached_property
    def values_naming(self) -> Callable[[str], list[int]]:
        """For a name's key, the values that are that name and refer to no page."""

        def find(key: str) -> list[int]:
            values = np.array([value for _, value in self._unreferred.find([key])], np.int64)
            return [v for v, _, name in self.named_values(values) if lookup_key(name) == key]

        return cache(find)

    @cached_property
    def _unreferred(self) -> NameIndex:
        snapshot = self.snapshot

        def entries() -> Entries:
            unreferred = snapshot.holder_counts() * (np.diff(snapshot.refers_to.indptr) == 0)
            found = self.named_values(np.flatnonzero(unreferred))
            return ((lookup_key(name), value) for value, _, name in found)

        return NameIndex(snapshot, "unreferred-names", entries)

    @cached_property
    def _value_kind(self) -> Callable[[int], Kind]:
        def find(attribute: int) -> Kind:
            sample = islice(self.named_values(self._values_of(attribute)), _VALUES_SAMPLED)
            return usual_kind([(name, self.snapshot.values.names[v]) for v, _, name in sample])

        return cache(find)

    def kind_named(self, name: str) -> Kind:
        """A name that is a value is of the kind that its attribute usually has."""
        attributes = self.snapshot.value_attribute[self.values_naming(lookup_key(name))]
        kinds = Counter(map(self._value_kind, attributes.tolist()))
        return kinds.most_common(1)[0][0] if kinds else kind_of(name)

    def typed_terms(self) -> dict[str, list[str]]:
        """The names of typed entities, as a dictionary."""
        terms: dict[str, list[str]] = defaultdict(list)
        for entity in np.flatnonzero(np.diff(self._roots.indptr)).tolist():
            for name in filter(as_name, self.names(entity)):
                terms[name] += self.kinds(entity)[:1]
        return dict(terms)

    def sample_with_abstracts(self, most: int) -> list[int]:
        """Ids are hashes, so the first pages are a fair sample."""
        return list(np.flatnonzero(np.diff(self.snapshot.abstracts.offsets))[:most].tolist())

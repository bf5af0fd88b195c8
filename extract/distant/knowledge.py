"""What the graph knows of names: who has each, what kind of thing it is, and which values name."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array

from kg.core.snapshot import BY_TAXONOMY, Ints, Snapshot, binary, columns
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
    def naming_attributes(self) -> dict[int, str]:
        """The attributes whose values are entities, each with the kind that those usually are."""
        snapshot, uses, found = self.snapshot, self.pages.facts.sum(axis=0), {}
        ends = np.searchsorted(snapshot.value_attribute, np.arange(len(snapshot.attributes) + 1))
        for attribute, label in enumerate(snapshot.attributes.names):
            values = ends[attribute] + np.flatnonzero(uses[ends[attribute] : ends[attribute + 1]])
            if uses[values].sum() < _FEWEST_FACTS or OWN_NAME.search(label):
                continue
            sample = values[:: 1 + len(values) // _VALUES_SAMPLED].tolist()
            referred = [e for value in sample for e in columns(snapshot.refers_to, value)[:1]]
            varied = (
                len(values) >= min(_DISTINCT_SHARE * uses[values].sum(), 1000) and len(values) > 2
            )
            namelike = np.mean([bool(as_name(snapshot.values.names[value])) for value in sample])
            if namelike >= _NAMELIKE_SHARE and (varied or 2 * len(referred) > len(sample)):
                kinds = Counter(kind for entity in referred for kind in self.kinds(entity))
                kind, count = (kinds.most_common(1) or [(UNTYPED, 0)])[0]
                usual = count >= max(_REFERRING_SHARE * len(sample), 0.8 * len(referred))
                found[attribute] = kind if usual else UNTYPED
        return found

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
    def values_naming(self) -> dict[str, list[int]]:
        """The values that are names and refer to no page, by the name's key."""
        snapshot, found = self.snapshot, defaultdict(list)
        unreferred = snapshot.facts.sum(axis=0) * (np.diff(snapshot.refers_to.indptr) == 0)
        for value, _, name in self.named_values(np.flatnonzero(unreferred)):
            found[lookup_key(name)].append(value)
        return dict(found)

    @cached_property
    def _value_kinds(self) -> dict[int, Kind]:
        names: dict[int, list[tuple[str, str]]] = defaultdict(list)
        for value, attribute, name in self.named_values(np.arange(len(self.snapshot.values))):
            if len(names[attribute]) < _VALUES_SAMPLED:
                names[attribute].append((name, self.snapshot.values.names[value]))
        return {attribute: usual_kind(sample) for attribute, sample in names.items()}

    def kind_named(self, name: str) -> Kind:
        """A name that is a value is of the kind that its attribute usually has."""
        values = self.values_naming.get(lookup_key(name), [])
        kinds = Counter(
            self._value_kinds[a] for a in self.snapshot.value_attribute[values].tolist()
        )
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

"""The graph as integer arrays, for code that must not touch the driver."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.core.counts import Counts
from kg.core.texts import Texts

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]

# A type has an attribute when this many of its entities have it.
MIN_SUPPORT = 3
BY_TAXONOMY = 2
# Where a known type came from, the most trusted first.
LABEL_SOURCES = ("review", "given", "title", "infobox")


@dataclass(frozen=True)
class Nodes:
    """The nodes of one label, in order of id."""

    ids: Texts
    names: Texts

    @classmethod
    def of(cls, ids: Iterable[str], names: Iterable[str]) -> "Nodes":
        return cls(Texts.of(ids), Texts.of(names))

    def __len__(self) -> int:
        return len(self.ids)

    def find(self, ids: Iterable[str]) -> Ints:
        """The position of each id, or -1."""
        return self.ids.find(ids)

    def position(self, id: str) -> int:
        """As `find`, without reading every id."""
        place = bisect_left(self.ids, id)
        return place if place < len(self) and self.ids[place] == id else -1


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """Each matrix has a row for the start of an edge and a column for its end."""

    revision: str
    entities: Nodes  # named by title
    values: Nodes
    attributes: Nodes
    types: Nodes
    bare_names: Texts
    abstracts: Texts
    tag_names: Texts
    tag_offsets: Ints  # where each entity's tags start
    templates: Texts  # of the entities' infoboxes
    spellings: list[list[str]]
    categories: list[str]  # the type of the taxonomy that each type is, or ""
    value_attribute: Ints  # never decreases
    facts: csr_array
    seed_facts: csr_array  # the facts that seed types were read from
    labels: csr_array  # 1 + the position in LABEL_SOURCES; predictions are left out
    rejected: csr_array
    describes: csr_array  # holds the support
    subtype_of: csr_array  # holds BY_TAXONOMY where only the taxonomy says so
    refers_to: csr_array
    # The user's own, as CanonicalAttributes takes them.
    attribute_synonyms: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def counts(self) -> Counts:
        """Not a field, so that a changed copy of a stored snapshot does not take its counts."""
        return Counts()

    @cached_property
    def offsets(self) -> dict[str, int]:
        """Where each kind starts when all nodes are numbered in one row: A, E, T, then V.

        This is the order of PyG's embedding table.
        """
        sizes = [0, len(self.attributes), len(self.entities), len(self.types)]
        return dict(zip("AETV", np.cumsum(sizes).tolist(), strict=True))

    @cached_property
    def nodes(self) -> Nodes:
        kinds = (self.attributes, self.entities, self.types, self.values)
        return Nodes(Texts.join(k.ids for k in kinds), Texts.join(k.names for k in kinds))

    @cached_property
    def of_attribute(self) -> csr_array:
        shape = (len(self.values), len(self.attributes))
        return edge_matrix(np.arange(len(self.values)), self.value_attribute, shape)

    def holder_counts(self) -> Ints:
        """How many entities have each value."""
        return np.bincount(self.facts.indices, minlength=len(self.values))

    def tags(self, entity: int) -> list[str]:
        return self.tag_names[self.tag_offsets[entity] : self.tag_offsets[entity + 1]]

    def fact_name(self, value: int) -> str:
        return f"{self.attributes.names[self.value_attribute[value]]}={self.values.names[value]}"


def empty_snapshot() -> Snapshot:
    parts: dict[Any, Any] = {
        Nodes: Nodes.of([], []),
        Texts: Texts.of([]),
        csr_array: csr_array((0, 0)),
    }
    found = {part.name: parts[part.type] for part in fields(Snapshot) if part.type in parts}
    numbers = {"tag_offsets": np.zeros(1, int), "value_attribute": np.zeros(0, int)}
    return Snapshot(**{**found, **numbers, "revision": "", "spellings": [], "categories": []})


def edge_matrix(starts: Any, ends: Any, shape: tuple[int, int], data: Any = None) -> csr_array:
    data = np.ones(len(starts), np.float32) if data is None else data
    positions = (np.asarray(starts, dtype=np.int32), np.asarray(ends, dtype=np.int32))
    return csr_array((np.asarray(data, dtype=np.float32), positions), shape=shape)


def binary(matrix: Any) -> csr_array:
    """1 where `matrix` is positive, with sorted indices and no stored zeros."""
    result = csr_array(matrix > 0, dtype=np.float32)
    result.sort_indices()
    return result


def columns(matrix: csr_array, row: int) -> Ints:
    found: Ints = matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]
    return found


def entries(matrix: csr_array, rows: Ints, cols: Ints) -> Floats:
    """`matrix[rows, cols]` as a flat array, which SciPy does not return for no positions."""
    return np.asarray(matrix[rows, cols]) if len(rows) else np.zeros(0, dtype=np.float32)

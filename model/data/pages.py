"""What a model may read of each entity.

That leaves out the title's label and the facts that seed types came from: a model that read them
would only learn to copy them.
"""

from collections.abc import Callable
from functools import cached_property
from zlib import crc32

import numpy as np
from scipy.sparse import csr_array, diags_array

from kg.core.counts import Counted
from kg.core.snapshot import Ints, Snapshot, binary
from kg.ingest.normalise.attributes import CanonicalAttributes


def _counted(count: Callable[["Pages"], Counted]) -> cached_property[Counted]:
    """A property that is kept with the snapshot."""
    return cached_property(lambda own: own.snapshot.counts(count.__name__, lambda: count(own)))


class Pages:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot

    @_counted
    def facts(self) -> csr_array:
        return binary(self.snapshot.facts - self.snapshot.seed_facts)

    @_counted
    def attributes(self) -> csr_array:
        return self._attributes_of(self.facts)

    @_counted
    def all_attributes(self) -> csr_array:
        """With the attributes of the hidden facts: what DESCRIBES was counted from."""
        return self._attributes_of(self.snapshot.facts)

    def _attributes_of(self, facts: csr_array) -> csr_array:
        """Quicker than the product with `of_attribute`."""
        own = self.snapshot.value_attribute[facts.indices].astype(facts.indices.dtype)
        shape = (facts.shape[0], len(self.snapshot.attributes))
        found = csr_array((np.ones(len(own), np.float32), own, facts.indptr.copy()), shape)
        found.sum_duplicates()
        found.data[:] = 1
        return found

    @_counted
    def links(self) -> csr_array:
        """From each entity to the others that its values refer to."""
        links = csr_array(self.facts @ self.snapshot.refers_to)
        return binary(links - diags_array(links.diagonal()))

    @_counted
    def holders(self) -> csr_array:
        """From each value to the entities that have it."""
        return csr_array(self.facts.T)

    @_counted
    def referring(self) -> csr_array:
        """From each entity to the values that refer to it."""
        return csr_array(self.snapshot.refers_to.T)

    @_counted
    def cited_as(self) -> csr_array:
        """The attributes whose values refer to each entity."""
        return self._attributes_of(self.referring)

    @_counted
    def name_hashes(self) -> Ints:
        """Folds go by name, so a page's does not change with the graph, and copies share it."""
        return np.fromiter(map(crc32, self.snapshot.bare_names.encoded()), np.int64)

    @_counted
    def degrees(self) -> Ints:
        """Each page's facts, and the facts that refer to it: how much is known of it."""
        incoming = self.facts.sum(axis=0) @ self.snapshot.refers_to
        return np.asarray(self.facts.sum(axis=1) + incoming, dtype=np.int64)

    @cached_property
    def canonical_name(self) -> CanonicalAttributes:
        return CanonicalAttributes(self.snapshot.attribute_synonyms)

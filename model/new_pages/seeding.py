"""The seed types that loading a page would give it, and the types that those leave open."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from kg.core import ids
from kg.core.snapshot import LABEL_SOURCES, Bools, Ints, binary, columns
from kg.derive.naming import Naming
from kg.ingest.labels import head_phrases
from kg.model.candidates.stated import KnownTypes
from kg.model.new_pages.placing import Placed


class Seeds(NamedTuple):
    """Types are positions in the snapshot."""

    types: list[int]
    given: list[int]  # those of them that the user gave
    unknown: list[str]  # given types that the graph does not have


class Seeder:
    def __init__(self, known: KnownTypes, naming: Naming) -> None:
        labels = known.snapshot.labels
        self._above, self._naming = known.above, naming
        self._positions = {id: type_ for type_, id in enumerate(known.snapshot.types.ids)}
        self._seeded = set(np.unique(labels.indices).tolist())
        # For each type, the user's types that some of its members have too.
        self._beside = binary(binary(labels).T @ binary(labels == 1 + LABEL_SOURCES.index("given")))

    def __call__(self, placed: Placed) -> Seeds:
        """A weak label counts if pages in the graph have it, or else its head word may."""
        given = {name: self._named(name) for name, source, _ in placed.seeds if source == "given"}
        weak = [name for name, source, _ in placed.seeds if source in ("title", "infobox")]
        types = [self._first_seeded([name]) for name in weak]
        if not given and all(type_ is None for type_ in types):
            types = [self._first_seeded(head_phrases(name)) for name in weak]
        own = [type_ for type_ in given.values() if type_ is not None]
        unknown = [name for name, type_ in given.items() if type_ is None]
        return Seeds([*dict.fromkeys(own + [t for t in types if t is not None])], own, unknown)

    def leaves_open(self, seeds: Seeds, types: Ints) -> Bools:
        """A typed page may gain finer or coarser types, and the user's beside its weak labels."""
        if not (own := set(seeds.types)):
            return np.ones(len(types), dtype=bool)
        related = (self._above,) if seeds.given else (self._above, self._beside)
        fitting = {t for matrix in related for seed in own for t in columns(matrix, seed).tolist()}
        is_open = (
            type_ not in own
            and (type_ in fitting or own < set(columns(self._above, type_).tolist()))
            for type_ in types.tolist()
        )
        return np.fromiter(is_open, dtype=bool)

    def position(self, key: str) -> int | None:
        return self._positions.get(ids.type_id(key))

    def _named(self, name: str) -> int | None:
        return self.position(self._naming.key(name))

    def _first_seeded(self, names: Iterable[str]) -> int | None:
        return next((type_ for type_ in map(self._named, names) if type_ in self._seeded), None)

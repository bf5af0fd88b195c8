"""The entities that mentions are linked to."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, Field
from scipy.sparse import csr_array

from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.snapshot import Floats, Ints, binary, columns, edge_matrix
from kg.core.texts import Texts
from kg.extract.files import read_records
from kg.extract.text import words_of
from kg.ingest.normalise.text import lookup_key, split_title

MOST_CANDIDATES = 100
_DESCRIPTION_CHARS = 1000
_LINKS_DESCRIBED = 40


class EntityRecord(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    entity: str = Field(min_length=1)
    title: str = ""
    aliases: list[str] = []
    description: str = ""
    in_links: float = Field(default=0, ge=0, allow_inf_nan=False)
    links: list[str] = []


def bare_name(title: str) -> str:
    """Without a label in brackets or, as Wikipedia writes places, after a comma."""
    return re.split(r",[ _]", split_title(title)[0])[0] or title


@dataclass(frozen=True, kw_only=True)
class Catalogue:
    ids: Texts
    titles: Texts
    descriptions: Texts
    in_links: Floats
    links: csr_array
    alias_keys: Texts
    alias_owners: Ints

    @classmethod
    def read(cls, path: Path) -> "Catalogue":
        by_id = {record.entity: record for _, record in read_records(path, EntityRecord)}
        if not by_id:
            raise KgError(f'{path} has no entities. Write one a line, as {{"entity": "..."}}.')
        return cls.of(by_id.values())

    @classmethod
    def of(cls, entities: Iterable[EntityRecord]) -> "Catalogue":
        records = sorted(entities, key=lambda record: record.entity)
        ids, everyone = Texts.of(r.entity for r in records), np.arange(len(records))
        starts = np.repeat(everyone, [len(record.links) for record in records])
        ends = ids.find(link for record in records for link in record.links)
        known = (ends >= 0) & (ends != starts)
        return cls(
            ids=ids,
            titles=Texts.of(r.title or r.entity.replace("_", " ") for r in records),
            descriptions=Texts.of(record.description for record in records),
            in_links=np.array([record.in_links for record in records], dtype=np.float32),
            links=binary(edge_matrix(starts[known], ends[known], (len(ids), len(ids)))),
            alias_keys=Texts.of(lookup_key(alias) for r in records for alias in r.aliases),
            alias_owners=np.repeat(everyone, [len(record.aliases) for record in records]),
        )

    def state(self) -> State:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {id: position for position, id in enumerate(self.ids)}

    @cached_property
    def by_name(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = defaultdict(list)
        for entity, title in enumerate(self.titles):
            for key in {
                lookup_key(name) for name in (title, split_title(title)[0], bare_name(title))
            }:
                found[key].append(entity)
        for key, entity in zip(self.alias_keys, self.alias_owners.tolist(), strict=True):
            found[key].append(entity)
        return dict(found)

    def named(self, name: str) -> list[int]:
        found = set(self.by_name.get(lookup_key(name.strip("《》") or name), ()))
        return sorted(sorted(found, key=lambda e: (-self.in_links[e], e))[:MOST_CANDIDATES])

    def description(self, entity: int) -> str:
        """An entity with no description of its own is described by the titles that it links to."""
        own = self.descriptions[entity][:_DESCRIPTION_CHARS]
        return own or ", ".join(
            self.titles[e] for e in columns(self.links, entity)[:_LINKS_DESCRIBED]
        )

    def words(self, entity: int) -> list[str]:
        return words_of(f"{self.titles[entity]} {self.description(entity)}")

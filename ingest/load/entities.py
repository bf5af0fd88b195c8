"""An entity as the graph stores it: the facts, tags and abstracts of all its records."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from kg.core import ids
from kg.ingest.load.aliases import infobox_aliases
from kg.ingest.load.records import Record
from kg.ingest.normalise.text import lookup_key, split_title


class Fact(NamedTuple):
    value: str  # its id
    attribute: str
    text: str
    link: str | None
    # Whether a seed type was read from it.
    seed: bool | None
    # None if all of the entity's sources give it, which saves a list on nearly every edge.
    sources: list[str] | None


def in_order(records: Iterable[Record]) -> list[Record]:
    """The first gives the entity its title and id. A path only breaks ties between copies."""

    def rank(record: Record) -> tuple[object, ...]:
        labelled = split_title(record.title)[1] != ""
        return (
            record.is_bare,
            not labelled,
            not record.has_address,
            -len(record.text),
            record.digest,
            record.source,
        )

    records = list(records)
    return sorted(records, key=rank) if len(records) > 1 else records


@dataclass(eq=False)
class Entity:
    id: str
    records: list[Record]  # those that are shown, as `in_order` gives them
    title: str

    @cached_property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(record.source for record in self.records))

    @property
    def is_merged(self) -> bool:
        """Whether it has records that are not just copies of one another."""
        return any(record.digest != self.records[0].digest for record in self.records)

    @cached_property
    def digest(self) -> str:
        """Changes whenever the entity has to be written again."""
        return ids.text_digest("\0".join([self.title, *(r.stamp + r.source for r in self.records)]))

    def properties(self) -> dict[str, Any]:
        name, _ = split_title(self.title)
        seeds = list(dict.fromkeys(seed[:2] for record in self.records for seed in record.seeds))
        titles, urls = self._all("title"), self._all("url")
        return {
            "name": name,
            "title": self.title,
            "key": lookup_key(name),
            "abstract": "\n".join(self._all("abstract")) or None,
            "url": urls[0] if urls else None,
            "template": next(iter(self._all("template")), None),
            "source": self.sources[0],
            "digest": self.digest,
            "tags": self._items("tags") or None,
            "sources": self.sources,
            # Whether a seed passes the filters depends on other pages, so all are kept here.
            "seed_types": [type_ for type_, _ in seeds] or None,
            "seed_sources": [source for _, source in seeds] or None,
            # Links find the entity by these too.
            "other_titles": [title for title in titles if title != self.title] or None,
            "other_urls": urls[1:] or None,
        }

    def aliases(self) -> list[dict[str, Any]]:
        names, own = self._items("aliases"), split_title(self.title)[0]
        for title in self._all("title"):
            if title != self.title:
                names += [name for name in (title, split_title(title)[0]) if name != own]
        sources: dict[str, str | None] = dict.fromkeys(names)
        for record in self.records:
            for name in infobox_aliases(record.fields.get("infobox", {})):
                if lookup_key(name) != lookup_key(own):
                    sources.setdefault(name, "infobox")
        return [alias_properties(self.id, name) | {"source": s} for name, s in sources.items()]

    def facts(self) -> list[Fact]:
        if len(self.records) == 1:
            return _facts(self.records[0])
        facts: dict[str, Fact] = {}
        givers: dict[str, dict[str, None]] = {}
        for record in self.records:
            for fact in _facts(record):
                first = facts.get(fact.value, fact)
                facts[fact.value] = first._replace(
                    link=first.link or fact.link, seed=first.seed or fact.seed
                )
                givers.setdefault(fact.value, {})[record.source] = None
        return [
            fact._replace(sources=list(givers[value]))
            if len(givers[value]) < len(self.sources)
            else fact
            for value, fact in facts.items()
        ]

    def _all(self, field: str) -> list[str]:
        return list(dict.fromkeys(r.fields[field] for r in self.records if field in r.fields))

    def _items(self, field: str) -> list[str]:
        return list(
            dict.fromkeys(i for record in self.records for i in record.fields.get(field, ()))
        )


def _facts(record: Record) -> list[Fact]:
    seeded, links = {attribute for _, _, attribute in record.seeds}, record.fields.get("links", {})
    values = iter(record.values)
    return [
        Fact(
            next(values),
            name,
            text,
            links[name].get(text) if name in links else None,
            name in seeded or None,
            None,
        )
        for name, texts in record.fields.get("infobox", {}).items()
        for text in texts
    ]


def alias_properties(owner: str, name: str) -> dict[str, str]:
    return {"kg_id": ids.digest("alias", owner, name), "name": name, "key": lookup_key(name)}


def redirect_aliases(records: Iterable[Record]) -> dict[str, dict[str, str]]:
    """The Alias node of each redirect, by id. It is the same whichever sources give it."""
    aliases = (
        alias_properties(record.digest, record.title)
        | {"target": record.target, "source": record.source}
        for record in sorted(records, key=lambda record: record.source, reverse=True)
        if record.target
    )
    return {alias["kg_id"]: alias for alias in aliases}

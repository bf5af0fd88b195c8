"""Gather triples into pages, wherever in the source each one stands."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby, islice
from typing import Any, TypeVar

from kg.core.errors import KgError
from kg.ingest.limits import MAX_VALUES_PER_PAGE
from kg.ingest.normalise.text import normalised, reject
from kg.ingest.normalise.urls import SCHEME
from kg.ingest.page import Note, Outcome, Page, Skip
from kg.ingest.readers.graphs.neo4j_import import NODE_ID
from kg.ingest.readers.graphs.nodes import W3C, NodeNames, class_name, is_any_class, language_rank
from kg.ingest.readers.graphs.triples import Kind, Triple

_FIELD_OF = {
    **dict.fromkeys(["baiducard", "描述", "desc", "abstract", "摘要"], "abstract"),
    **dict.fromkeys(["baidutag", "标签", "category_zh", "tags"], "tags"),
    **{field: field for field in ("types", "aliases", "url")},
}
_POPULARITY = "歧义权重"  # OwnThink's, of each namesake
_LINK = re.compile(r"<a(?:\s[^<>]*+)?>([^<>]*+)</a>", re.IGNORECASE)
_LINK_MARK = re.compile(r"</?a(?:\s[^<>]*+)?>", re.IGNORECASE)
_VOCABULARY = re.compile(rf"{W3C}.*#(?:\w*Class|\w*Property|Ontology|Restriction|Datatype)")
_UNNAMED = Note("nodes titled by their ID", "load the folder that has their node file too")
_BATCH_ROWS = 10_000

Other = TypeVar("Other")


def with_triples_grouped(
    items: Iterable[Other | Triple],
    finish: Callable[[Iterator[Outcome | Note]], Iterator[Other | Triple]],
) -> Iterator[Other]:
    """Pass other items on, then `finish` a page for each entity that the triples are about."""
    # An unnamed database is a temporary file that SQLite deletes, even if the process is killed.
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        try:
            database.execute(f"CREATE TABLE triple ({', '.join(Triple._fields)})")
            insert = "INSERT INTO triple VALUES (?, ?, ?, ?, ?, ?)"
            batch: list[Triple] = []
            for item in items:
                if not isinstance(item, Triple):
                    yield item
                    continue
                batch.append(item)
                if len(batch) == _BATCH_ROWS:
                    database.executemany(insert, batch)
                    batch.clear()
            database.executemany(insert, batch)
            yield from (item for item in finish(_pages(database)) if not isinstance(item, Triple))
        except sqlite3.OperationalError as error:
            raise KgError(
                f"Cannot sort the triples in a temporary file ({error}). "
                "Set TMPDIR to a folder with free space of four times their unpacked size."
            ) from error


def _pages(database: sqlite3.Connection) -> Iterator[Outcome | Note]:
    database.execute(f"CREATE INDEX label ON triple (entity) WHERE kind = {Kind.LABEL}")
    names = NodeNames(database)
    in_use = database.execute(
        f"SELECT attribute FROM triple WHERE kind IN ({Kind.LITERAL}, {Kind.EDGE}) UNION "
        f"SELECT value FROM triple WHERE kind = {Kind.EDGE} AND attribute = 'types'"
    )
    vocabulary = {term for (term,) in in_use}
    rows = database.execute(f"SELECT * FROM triple ORDER BY entity, kind = {Kind.NAMED}, rowid")
    # A name is never the same thing as an id that is spelled alike.
    for (entity, _), about in groupby(rows, key=lambda row: (row[0], row[4] == Kind.NAMED)):
        facts = list(islice(_distinct(about), MAX_VALUES_PER_PAGE + 1))
        place = facts[0].place
        if len(facts) > MAX_VALUES_PER_PAGE:
            yield reject(place, f"has more than {MAX_VALUES_PER_PAGE:,} rows; remove some", entity)
        elif facts[0].kind == Kind.NAMED:
            yield from _named_page(facts)
        elif entity in vocabulary or any(map(_defines_a_term, facts)):
            yield Skip(place=place, reason="class or property, which is no entity")
        elif not names.name(entity):
            yield Skip(place=place, reason="blank node with no label")
        else:
            yield from _node_page(facts, names)


def _distinct(rows: Iterable[Any]) -> Iterator[Triple]:
    seen = set()
    for row in rows:
        if (key := (row[1], row[2], row[5])) not in seen:
            seen.add(key)
            yield Triple._make(row)


def _defines_a_term(fact: Triple) -> bool:
    is_class = fact.attribute == "types" and _VOCABULARY.fullmatch(fact.value)
    return bool(is_class) or fact.attribute.endswith(("#subClassOf", "#subPropertyOf"))


class _Draft:
    """The fields of a page, filled fact by fact."""

    def __init__(self) -> None:
        self.fields: dict[str, list[str]] = {field: [] for field in _FIELD_OF.values()}
        self.infobox: dict[str, list[str]] = {}
        self.links: dict[str, dict[str, str]] = {}

    def add(self, attribute: str, value: str, links: dict[str, str]) -> None:
        field = _FIELD_OF.get(attribute.lower())
        if field and not (field == "url" and self.fields["url"]):
            self.fields[field].append(value)
        else:
            self.infobox.setdefault(attribute, []).append(value)
            if links:
                self.links.setdefault(attribute, {}).update(links)

    def add_record(self, record: dict[str, Any]) -> None:
        for field, texts in self.fields.items():
            value = record.get(field, [])
            texts += [value] if isinstance(value, str) else value
        for attribute, values in record.get("infobox", {}).items():
            self.infobox.setdefault(attribute, []).extend(values)

    def page(self, title: str, place: str) -> Outcome:
        page = Page(
            title=title,
            url="".join(self.fields["url"][:1]),
            abstract="\n".join(self.fields["abstract"]),
            infobox=self.infobox,
            links=self.links,
            tags=self.fields["tags"],
            types=self.fields["types"],
            aliases=self.fields["aliases"],
        )
        return normalised(page, place)


def _named_page(facts: list[Triple]) -> Iterator[Outcome]:
    draft = _Draft()
    for _, attribute, marked, place, _, _ in facts:
        if attribute == _POPULARITY:
            yield Skip(place=place, reason=f"{_POPULARITY}, which is no fact about the entity")
        elif "<" in marked:
            draft.add(attribute, _LINK_MARK.sub("", marked), {t: t for t in _LINK.findall(marked)})
        else:
            draft.add(attribute, marked, {})
    yield draft.page(facts[0].entity, facts[0].place)


def _node_page(facts: list[Triple], names: NodeNames) -> Iterator[Outcome | Note]:
    draft, node = _Draft(), facts[0].entity
    label, own_language = names.label(node)
    if SCHEME.match(node):
        draft.add("url", node, {})
    elif node.startswith(NODE_ID) and not label:
        yield _UNNAMED
    languages = {fact.language for fact in facts if fact.attribute == "abstract"}
    best = min(languages, key=lambda it: (it != own_language, language_rank(it), it), default="")
    for _, attribute, value, place, kind, language in facts:
        if kind == Kind.RECORD:
            draft.add_record(json.loads(value))
        elif kind == Kind.LABEL:
            draft.add("aliases", value, {})
        elif attribute == "abstract" and language != best:
            yield Skip(place=place, reason="abstract in a further language")
        elif kind == Kind.LITERAL:
            draft.add(names.name(attribute), value, {})
        elif not (name := names.name(value)):
            yield Skip(place=place, reason="fact whose value is a blank node with no label")
        elif attribute == "types":
            if not is_any_class(value):
                draft.add(attribute, names.label(value)[0] or class_name(value), {})
        elif attribute == "tags":
            draft.add(attribute, name.removeprefix("Category:"), {})
        else:
            # Its IRI tells a labelled node from its namesakes.
            target = value if SCHEME.match(value) and names.label(value)[0] else name
            draft.add(names.name(attribute), name, {name: target})
    yield draft.page(names.name(node), facts[0].place)

"""Page records: the JSON form of a page, which `kg parse` prints and `kg ingest` reads."""

from dataclasses import fields
from typing import Any

from kg.ingest.page import Page, Redirect

FIELDS = frozenset({"redirect", *(field.name for field in fields(Page))})


class RecordError(ValueError):
    """A record of the wrong shape. The message names the field and the shape it needs."""


def to_record(item: Page | Redirect) -> dict[str, Any]:
    """The record of a page or redirect, without its empty fields."""
    if isinstance(item, Redirect):
        return {"title": item.title, "redirect": item.target}
    return {name: value for name, value in vars(item).items() if value}


def from_record(record: dict[str, Any]) -> Page | Redirect:
    """The page that a record describes, not yet normalised. Only FIELDS are read."""
    title = as_text(record.get("title"), "title")
    if not title.strip():
        raise RecordError("has no title; every page needs one")
    if target := as_text(record.get("redirect") or None, "redirect"):
        return Redirect(title=title, target=target)
    return Page(
        title=title,
        url=as_text(record.get("url"), "url"),
        abstract=as_text(record.get("abstract"), "abstract"),
        infobox={
            name: as_texts(values, f"infobox.{name}")
            for name, values in _as_object(record.get("infobox"), "infobox").items()
        },
        links={
            name: {
                value: as_text(target, f"links.{name}")
                for value, target in _as_object(targets, f"links.{name}").items()
            }
            for name, targets in _as_object(record.get("links"), "links").items()
        },
        tags=as_texts(record.get("tags"), "tags"),
        types=as_texts(record.get("types"), "types"),
        aliases=as_texts(record.get("aliases"), "aliases"),
        template=as_text(record.get("template"), "template"),
        revision=as_revision(record.get("revision")),
    )


def as_revision(value: object) -> int:
    """A revision id, or 0 for anything else."""
    text = str(value).strip()
    return int(text) if text.isdecimal() and len(text) < 19 else 0


def as_text(value: object, field: str) -> str:
    """A JSON scalar as text; null is empty."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if value is None:
        return ""
    raise RecordError(f'"{field}" holds a list or an object; write text there')


def as_texts(value: object, field: str) -> list[str]:
    """A JSON list of scalars as texts; a lone scalar is a list of one."""
    items = value if isinstance(value, list) else [value]
    return [item if isinstance(item, str) else as_text(item, field) for item in items]


def _as_object(value: object, field: str) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    if not value:
        return {}
    raise RecordError(f'"{field}" is not an object; write it as {{"name": ...}}')

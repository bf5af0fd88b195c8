"""The records that readers yield."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Page:
    """One encyclopedia entry. `title` is as the source gave it, bracket label included."""

    title: str
    url: str = ""
    abstract: str = ""
    infobox: dict[str, list[str]] = field(default_factory=dict)
    # attribute -> value -> the title or absolute URL of the page that the value links to
    links: dict[str, dict[str, str]] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    # The name of the wiki template that made the infobox, such as "Infobox river" or "藝人".
    template: str = ""
    # The wiki's id for this version of the page, which grows with each edit; 0 if unknown.
    revision: int = 0


@dataclass(frozen=True, kw_only=True)
class Redirect:
    """Another name for the page titled `target`."""

    title: str
    target: str


@dataclass(frozen=True, kw_only=True)
class Skip:
    """Sound input that is no entry, such as a talk page or an image. Counted by reason."""

    place: str
    reason: str
    # True of the whole file, however many of its records say so.
    once: bool = field(default=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class Reject:
    """A record that could not be read. `place` is the file and line; `reason` says what to do."""

    place: str
    reason: str
    excerpt: str = ""


@dataclass(frozen=True)
class Note:
    """How a source was read, for its summary: a column's meaning, or an unknown template."""

    topic: str
    item: str
    # Whether the summary says how often it came.
    counted: bool = False


Outcome = Page | Redirect | Skip | Reject

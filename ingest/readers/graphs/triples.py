"""One fact of a graph, as the readers of edge lists, RDF and Neo4j's files pass it on."""

from typing import NamedTuple

from kg.core.terminal import printable
from kg.ingest.normalise.text import reject
from kg.ingest.page import Reject

# OwnThink links a bare name to each of its namesakes.
_NAMESAKE = "歧义关系"


class Kind:
    """What a triple's parts are. In all but NAMED, the entity is a node's id."""

    # Plain numbers, which SQLite stores several times faster than an enum's members.
    NAMED = 0  # all three are text
    LITERAL = 1  # the attribute is an id too, and the value is text
    EDGE = 2  # all three are ids
    LABEL = 3  # the value is a name of the node
    RECORD = 4  # the value is the node's page record, as JSON


class Triple(NamedTuple):
    entity: str
    attribute: str
    value: str
    place: str
    kind: int = Kind.NAMED
    language: str = ""


def triple(cells: list[str], place: str) -> Triple | Reject:
    """A row as a triple, if it is one."""
    if len(cells) < 3 or any(cell.strip() for cell in cells[3:]):
        reason = (
            f"has {len(cells)} fields; a triple has three: entity, attribute and value. "
            "If the file has more columns, name those three with --triple-columns"
        )
        return reject(place, reason, " | ".join(cells))
    entity, attribute, value = (cell.strip() for cell in cells[:3])
    if not entity or not attribute:
        return reject(place, "has no entity or no attribute; fill it in", " | ".join(cells))
    if printable(text := entity + attribute + value) != text:
        return reject(place, "holds escapes that are not text; repair them", text)
    if attribute == _NAMESAKE and value:
        return Triple(value, "aliases", entity, place)
    return Triple(entity, attribute, value, place)

"""What drove a score: take each piece of a page away, and see how far the score falls.

That works for every model, and the pieces are things that a reader can find on the page.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import rjieba

from kg.core.snapshot import Floats, Ints, Snapshot, columns
from kg.model.candidates.stated import pages_of
from kg.model.confidence.calibration import log_odds
from kg.model.data.features import ABSTRACT_CHARS
from kg.model.data.pages import Pages
from kg.model.data.task import Task
from kg.model.new_pages.placing import NEW, Placed, PlacedFact

_MOST_OF_A_KIND = 200
_LEAST_WEIGHT = 0.02
_LATIN = "A-Za-z0-9À-ɏ"


@dataclass(frozen=True)
class Piece:
    kind: str  # fact, link (another page's value that refers to this one), tag, word or name
    text: str
    value: int = -1


@dataclass(frozen=True)
class Reason:
    piece: Piece
    weight: float  # how far the log-odds fall without the piece


def as_placed(pages: Pages, entity: int) -> Placed:
    """A page of the graph, as a new one that is to take its place."""
    snapshot, facts = pages.snapshot, []
    for value in columns(pages.facts, entity).tolist():
        attribute = snapshot.value_attribute.item(value)
        targets = [NEW if e == entity else e for e in columns(snapshot.refers_to, value).tolist()]
        names = snapshot.attributes.names[attribute], snapshot.values.names[value]
        facts.append(PlacedFact(*names, attribute, value, False, targets))
    (page,) = pages_of(snapshot, np.array([entity]))
    return Placed(page, [], facts, columns(pages.referring, entity).tolist(), entity)


def pieces_of(snapshot: Snapshot, placed: Placed) -> list[Piece]:
    def valued(kind: str, values: list[int]) -> list[Piece]:
        return [Piece(kind, snapshot.fact_name(value), value) for value in values[:_MOST_OF_A_KIND]]

    words = rjieba.cut(placed.page.abstract[:ABSTRACT_CHARS])
    kinds = [
        valued("fact", [fact.value for fact in placed.facts]),
        valued("link", placed.cited_by),
        [Piece("tag", tag) for tag in placed.page.tags],
        [Piece("word", word) for word in dict.fromkeys(words) if any(map(str.isalnum, word))],
        [Piece("name", snapshot.bare_names[placed.earlier])],
    ]
    return [piece for pieces in kinds for piece in pieces[:_MOST_OF_A_KIND]]


def without(placed: Placed, piece: Piece) -> Placed:
    page = placed.page
    match piece.kind:
        case "fact":
            return replace(placed, facts=[f for f in placed.facts if f.value != piece.value])
        case "link":
            # The page's own name is among its facts too, and would still refer to it.
            facts = [
                f._replace(refers_to=[]) if f.value == piece.value else f for f in placed.facts
            ]
            cited_by = [value for value in placed.cited_by if value != piece.value]
            return replace(placed, facts=facts, cited_by=cited_by)
        case "tag":
            page = replace(page, tags=[tag for tag in page.tags if tag != piece.text])
        case "word":
            page = replace(page, abstract=_without_word(page.abstract, piece.text))
        case _:
            page = replace(page, title="")
    return replace(placed, page=page)


def _without_word(text: str, word: str) -> str:
    """武侠 goes wherever it stands, but "war" stays in "award"."""
    if re.fullmatch(f"[{_LATIN}]+", word):
        return re.sub(f"(?<![{_LATIN}]){word}(?![{_LATIN}])", "", text)
    return text.replace(word, "")


def reasons(
    pages: Pages, entity: int, score: Callable[[Sequence[Placed]], Floats]
) -> tuple[float, list[Reason]]:
    """The score of the page as if it were untyped, and the pieces that matter, those that help
    most first. `score` rates new pages for the type."""
    placed = as_placed(pages, entity)
    pieces = pieces_of(pages.snapshot, placed)
    scores = score([placed, *(without(placed, piece) for piece in pieces)])
    odds = log_odds(scores)
    found = [Reason(p, float(w)) for p, w in zip(pieces, odds[0] - odds[1:], strict=True)]
    weighty = (reason for reason in found if abs(reason.weight) >= _LEAST_WEIGHT)
    return float(scores[0]), sorted(weighty, key=lambda reason: -reason.weight)


def fellow_members(task: Task, entity: int, value: int, column: int) -> tuple[Ints, int]:
    """The other members of a type that have a value, and how many other typed pages have it."""
    holders = columns(task.pages.holders, value)
    holders = holders[holders != entity]
    types = np.full(len(holders), column)
    return holders[task.labels.truth(holders, types)], int(task.labels.known(holders, types).sum())

"""What drove a score: take each piece of a page away, and see how far the score falls.

That works for every model, and the pieces are things that a reader can find on the page.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import rjieba
from scipy.sparse import csr_array, hstack, vstack

from kg.core.snapshot import Floats, Ints, Nodes, Snapshot, columns, edge_matrix
from kg.core.texts import Texts
from kg.model.confidence.calibration import log_odds
from kg.model.data.features import ABSTRACT_CHARS
from kg.model.data.task import Task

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


def pieces_of(snapshot: Snapshot, entity: int) -> list[Piece]:
    def valued(kind: str, values: Ints) -> list[Piece]:
        return [Piece(kind, snapshot.fact_name(value), int(value)) for value in values]

    words = rjieba.cut(snapshot.abstracts[entity][:ABSTRACT_CHARS])
    kinds = [
        valued(
            "fact",
            np.setdiff1d(columns(snapshot.facts, entity), columns(snapshot.seed_facts, entity)),
        ),
        valued("link", snapshot.refers_to[:, [entity]].nonzero()[0]),
        [Piece("tag", tag) for tag in snapshot.tags(entity)],
        [Piece("word", word) for word in dict.fromkeys(words) if any(map(str.isalnum, word))],
        [Piece("name", snapshot.bare_names[entity])],
    ]
    return [piece for pieces in kinds for piece in pieces[:_MOST_OF_A_KIND]]


def with_copies(snapshot: Snapshot, entity: int, removals: Sequence[Sequence[Piece]]) -> Snapshot:
    """`snapshot` with a copy of `entity` for each removal. It and its copies are untyped."""
    count = len(removals)

    def kept(values: Ints, kind: str) -> csr_array:
        gone = [{piece.value for piece in pieces if piece.kind == kind} for pieces in removals]
        edges = [(copy, v) for copy in range(count) for v in values if v not in gone[copy]]
        copies, found = np.array(edges, dtype=np.int64).reshape(-1, 2).T
        return edge_matrix(copies, found, (count, len(snapshot.values)))

    def texts(kind: str) -> list[list[str]]:
        return [[piece.text for piece in pieces if piece.kind == kind] for pieces in removals]

    def with_rows(matrix: csr_array, rows: csr_array) -> csr_array:
        return csr_array(vstack([matrix, rows], format="csr"))

    def untyped(matrix: csr_array) -> csr_array:
        hidden = with_rows(matrix, csr_array((count, matrix.shape[1]), dtype=np.float32))
        hidden.data[hidden.indptr[entity] : hidden.indptr[entity + 1]] = 0
        hidden.eliminate_zeros()
        return hidden

    incoming = kept(snapshot.refers_to[:, [entity]].nonzero()[0], "link")
    name, tags = snapshot.bare_names[entity], snapshot.tags(entity)
    kept_tags = [[tag for tag in tags if tag not in gone] for gone in texts("tag")]
    tag_ends = snapshot.tag_offsets[-1] + np.cumsum([len(found) for found in kept_tags])
    abstracts = [_without_words(snapshot.abstracts[entity], gone) for gone in texts("word")]
    return replace(
        snapshot,
        entities=Nodes(
            Texts.join([snapshot.entities.ids, [f"copy-{copy}" for copy in range(count)]]),
            Texts.join([snapshot.entities.names, [snapshot.entities.names[entity]] * count]),
        ),
        bare_names=Texts.join(
            [snapshot.bare_names, ["" if gone else name for gone in texts("name")]]
        ),
        abstracts=Texts.join([snapshot.abstracts, abstracts]),
        templates=Texts.join([snapshot.templates, [snapshot.templates[entity]] * count]),
        tag_names=Texts.join([snapshot.tag_names, *kept_tags]),
        tag_offsets=np.append(snapshot.tag_offsets, tag_ends),
        facts=with_rows(snapshot.facts, kept(columns(snapshot.facts, entity), "fact")),
        seed_facts=with_rows(
            snapshot.seed_facts, kept(columns(snapshot.seed_facts, entity), "fact")
        ),
        labels=untyped(snapshot.labels),
        rejected=untyped(snapshot.rejected),
        refers_to=csr_array(hstack([snapshot.refers_to, incoming.T], format="csr")),
    )


def _without_words(text: str, words: Sequence[str]) -> str:
    for word in words:
        # 武侠 goes wherever it stands, but "war" stays in "award".
        edge = _LATIN if re.fullmatch(f"[{_LATIN}]+", word) else None
        pattern = f"(?<![{edge}]){word}(?![{edge}])" if edge else re.escape(word)
        text = re.sub(pattern, "", text)
    return text


def reasons(
    snapshot: Snapshot, entity: int, score: Callable[[Snapshot, Ints], Floats]
) -> tuple[float, list[Reason]]:
    """The score of the page as if it were untyped, and the pieces that matter, those that help
    most first. `score` rates pages for the type."""
    pieces = pieces_of(snapshot, entity)
    copies = with_copies(snapshot, entity, [[], *([piece] for piece in pieces)])
    scores = score(copies, np.arange(len(snapshot.entities), len(copies.entities)))
    odds = log_odds(scores)
    found = [Reason(p, float(w)) for p, w in zip(pieces, odds[0] - odds[1:], strict=True)]
    weighty = (reason for reason in found if abs(reason.weight) >= _LEAST_WEIGHT)
    return float(scores[0]), sorted(weighty, key=lambda reason: -reason.weight)


def fellow_members(task: Task, entity: int, value: int, column: int) -> tuple[Ints, int]:
    """The other members of a type that have a value, and how many other typed pages have it."""
    holders = task.snapshot.facts[:, [value]].nonzero()[0]
    holders = holders[holders != entity]
    types = np.full(len(holders), column)
    return holders[task.labels.truth(holders, types)], int(task.labels.known(holders, types).sum())

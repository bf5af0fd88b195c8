"""Draw edges for judges, and keep what they decide."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from neo4j import Record

from kg.core.errors import KgError
from kg.core.progress import say, warn
from kg.cypher.graph import Graph
from kg.cypher.predictions import read_is_a
from kg.cypher.schema import require_state
from kg.ingest.load.subjects import present_ids
from kg.model.confidence.uncertain import most_uncertain
from kg.model.evaluation.intervals import wilson
from kg.pipelines.explore.lookup import Types
from kg.pipelines.graph.edit import Judgement, keep_judgements
from kg.pipelines.graph.review_sheet import Question, Vote, read_votes, write_sheet
from kg.workspace.home import Home

# Such a draw says nothing of its sources' precision, so its votes are counted apart.
_UNCERTAIN = "uncertain"


def draw_sample(
    graph: Graph,
    path: Path,
    *,
    size: int,
    judges: Sequence[str],
    sources: Sequence[str],
    seed: int,
    uncertain: bool,
) -> None:
    """Up to `size` edges of each source that has not been judged, in shuffled order.

    With `uncertain`, they are the `size` predicted edges that are least certain instead.
    """
    require_state(graph)
    by_source: dict[str, list[tuple[str, Record]]] = defaultdict(list)
    for edge in read_is_a(graph):
        source = "/".join(filter(None, (edge["source"], edge["candidate"])))
        if source != "review" and (not sources or {source, edge["source"]} & set(sources)):
            by_source[source].append((source, edge))
    if uncertain:
        by_source = _uncertain([edge for found in by_source.values() for _, edge in found], size)
    if not by_source:
        raise KgError("The graph has no such IS_A edges to judge.")
    chance = random.Random(seed)
    drawn = [
        e for _, es in sorted(by_source.items()) for e in chance.sample(es, min(size, len(es)))
    ]
    chance.shuffle(drawn)
    wanted = [edge["entity_id"] for _, edge in drawn]
    pages = {id: (abstract, url) for id, abstract, url in graph.read("lookup/pages", ids=wanted)}
    rows = [
        (
            Question(source, e["entity_id"], e["type_id"]),
            e["entity"],
            e["type"],
            *pages[e["entity_id"]],
        )
        for source, e in drawn
    ]
    write_sheet(path, rows, judges)
    counts = ", ".join(
        f"{n} {source}" for source, n in sorted(Counter(s for s, _ in drawn).items())
    )
    say(f"Wrote {len(rows)} edges to {path}: {counts}.")


def _uncertain(edges: list[Record], size: int) -> dict[str, list[tuple[str, Record]]]:
    edges = [edge for edge in edges if edge["source"] == "predicted"]
    if not edges:
        raise KgError("--uncertain draws predicted edges, and there are none. Run `kg build`.")
    entities, confidences = ([edge[name] for edge in edges] for name in ("entity_id", "confidence"))
    return {
        _UNCERTAIN: [(_UNCERTAIN, edges[n]) for n in most_uncertain(entities, confidences, size)]
    }


def collect_votes(paths: Sequence[Path]) -> dict[Question, list[Vote]]:
    """A judge is a column of a file, so judges may share one sheet or each fill in a copy."""
    votes: dict[Question, dict[tuple[Path, str], Vote]] = defaultdict(dict)
    for path in paths:
        for vote in read_votes(path):
            votes[vote.question][path.resolve(), vote.judge] = vote
    if not votes:
        raise KgError("No votes found. Write right, wrong or unsure in a judge's column.")
    return {question: list(cast.values()) for question, cast in votes.items()}


def majority(votes: Sequence[Vote]) -> str:
    vote, count = Counter(vote.vote for vote in votes).most_common(1)[0]
    return vote if 2 * count > len(votes) else "unsure"


def keep_verdicts(graph: Graph, home: Home, votes: dict[Question, list[Vote]]) -> None:
    types = Types(graph).by_id
    entities = present_ids(graph, {question.entity_id for question in votes})
    if not entities:
        raise KgError("None of the judged entities is in this graph. Check --home or --uri.")
    judgements = [
        Judgement(
            entities[question.entity_id],
            types[question.type_id].name if question.type_id in types else cast[0].type,
            verdict == "right",
        )
        for question, cast in votes.items()
        if (verdict := majority(cast)) != "unsure" and question.entity_id in entities
    ]
    keep_judgements(graph, home, judgements)
    right = sum(judgement.right for judgement in judgements)
    say(
        f"Kept {right} edges as right and removed {len(judgements) - right}. "
        "`kg train` learns from both."
    )
    if missing := sum(question.entity_id not in entities for question in votes):
        warn(
            f"Left out {missing} edges whose entities have gone, or cannot be told from a namesake."
        )


def precision_by_source(votes: dict[Question, list[Vote]]) -> list[dict[str, Any]]:
    """There is no total: each source was drawn in equal number, whatever its size."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for question, cast in votes.items():
        tallies[question.source][majority(cast)] += 1
    table = []
    for source, tally in sorted(tallies.items()):
        right, decided = tally["right"], tally["right"] + tally["wrong"]
        low, high = map(float, wilson(right, decided)) if decided else (None, None)
        counts = {vote: tally[vote] for vote in ("right", "wrong", "unsure")}
        precision = right / decided if decided else None
        table.append({"source": source, **counts, "precision": precision, "low": low, "high": high})
    return table
